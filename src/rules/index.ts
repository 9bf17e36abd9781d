export * as assets from "./assets/index.ts";
export * as errant from "./errant/index.ts";
export * as falchion from "./falchion/index.ts";
export * as stakes from "./stakes.ts";
