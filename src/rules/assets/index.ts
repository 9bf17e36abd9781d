// The public names. Each is supported for good, and loads with the system.
export { alarmOdds, heatFrom } from "./alarm.ts";
export { judgeContest } from "./contest.ts";
export { poolOdds } from "./odds.ts";
export { buildPool, judgePool } from "./pool.ts";
