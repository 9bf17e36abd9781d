export * from "./convert.ts";
export * from "./parse.ts";
export type * from "./types.ts";
