import { TRACKER } from "../../../rules/assets/trackers.ts";
import { clamp } from "../../../rules/numbers.ts";
import { recorderOf, type AmountRule } from "../../../table/amounts.ts";
import { LocationModel } from "../models/location.ts";
import { TrackerModel } from "../models/tracker.ts";
import { meterOf } from "./meters.ts";
import { moveBy } from "./moves.ts";

/** A14: a step that is typed over heat or a tracker is a move like any other, so it spills over. */
export const meterAmounts: AmountRule = (document, path, usual) => {
  const system: unknown = document.system;
  const isMeter =
    (system instanceof LocationModel && path === "heat") || (system instanceof TrackerModel && path === "value");
  if (!isMeter || !usual) return null;
  const actor = recorderOf(document);
  const add = async (by: number): Promise<unknown> =>
    actor && moveBy(actor, meterOf(system).id, clamp(by, { min: -TRACKER.max, max: TRACKER.max }));
  return { ...usual, add };
};
