export * from "./alarm.ts";
export * from "./contest.ts";
export * from "./extended.ts";
export * from "./odds.ts";
export * from "./pool.ts";
export * from "./savvy.ts";
export * from "./standing.ts";
export * from "./trackers.ts";
