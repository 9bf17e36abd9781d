export * from "./battle.ts";
export * from "./check.ts";
