import { tallyMeasures } from "../../../rules/assets/measures.ts";
import { locationOf } from "./location.ts";
import { currentRun, runLocation } from "./run.ts";

/** What the alarm now adds to the crew's thresholds. */
export const surcharge = (): number => tallyMeasures(currentRun().entries).threshold;

export const arrivedGuards = (): number => tallyMeasures(currentRun().entries).guards;

/** Those whom the run's location has hired since an earlier visit. */
export function hiredGuards(): number {
  const location = runLocation();
  return location ? locationOf(location).extraGuards : 0;
}
