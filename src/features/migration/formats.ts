import type { Format } from "../../table/migration/on-load.ts";
import { valueAt, type Step } from "../../table/migration/steps.ts";
import { roundsInSeconds, withdrawUndoneCards } from "./runs.ts";
import { keyUndoRecords } from "./undo-records.ts";

/** A new scene shows nothing to a player whose token has no sight. */
const giveSight: Step = {
  once: true,
  Token(token, { type = "" }) {
    if (["errant", "runner", "drifter"].includes(type)) foundry.utils.setProperty(token, "sight.enabled", true);
  },
};

const TOOLS = new Map<unknown, string>([
  ["Tools, burglar's", "burglarsTools"],
  ["Pry bar", "pryBar"],
]);

/** Locks and doors find their tools by kind. In format 1 these were plain gear, and only their names tell them. */
const knowTools: Step = {
  once: true,
  Item(item, { type }) {
    const kind = type === "errantGear" && valueAt(item, "system.kind") === "gear" && TOOLS.get(item.name);
    if (kind) foundry.utils.setProperty(item, "system.kind", kind);
  },
};

/** In format 1, heat cost nothing at a location with no tiers of its own. */
const keepHeatHarmless: Step = {
  once: true,
  Actor(actor) {
    if (actor.type === "location") foundry.utils.setProperty(actor, "system.houseTiers", false);
  },
};

/** Oldest first. A released format's steps never change, so they spell out names and import none from the models. */
export const FORMATS: readonly Format[] = [
  { number: 1, steps: [] },
  { number: 2, steps: [keyUndoRecords, giveSight, roundsInSeconds, withdrawUndoneCards, knowTools, keepHeatHarmless] },
];
