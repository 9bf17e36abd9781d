// The public names. Each is supported for good, and loads with the system.
export { damageTaken, threatLevel } from "./battle.ts";
export {
  checkOdds,
  DIFFICULTY_BONUS,
  judgeCheck,
  PRIMARIES,
  RANK_BONUS,
  SECONDARIES,
  targetNumber,
  type Check,
  type CheckResult,
} from "./check.ts";
