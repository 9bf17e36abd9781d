import type { Format } from "../../table/migration/on-load.ts";
import type { Step } from "../../table/migration/steps.ts";
import { roundsInSeconds, withdrawUndoneCards } from "./runs.ts";
import { keyUndoRecords } from "./undo-records.ts";

/** A new scene shows nothing to a player whose token has no sight. */
const giveSight: Step = {
  once: true,
  Token(token, { type = "" }) {
    if (["errant", "runner", "drifter"].includes(type)) foundry.utils.setProperty(token, "sight.enabled", true);
  },
};

/** Oldest first. A released format's steps never change, so they spell out names and import none from the models. */
export const FORMATS: readonly Format[] = [
  { number: 1, steps: [] },
  { number: 2, steps: [keyUndoRecords, giveSight, roundsInSeconds, withdrawUndoneCards] },
];
