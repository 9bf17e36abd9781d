export * from "./alarm.ts";
export * from "./odds.ts";
export * from "./pool.ts";
