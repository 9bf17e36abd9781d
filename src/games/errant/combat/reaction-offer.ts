import { targetedActors } from "../../../table/actors.ts";
import type { RollAddon } from "../../../table/rolls/roller.ts";
import { errantOf } from "../models/errant.ts";
import { seenReactions } from "./reactions.ts";

/** A targeted NPC's latest reaction is switched on. With none, the latest of all is there to be switched on. */
export const reactionInChecks: RollAddon = {
  terms(ask, tags) {
    if (!tags.includes("errant.pres") || tags.includes("errant.save") || !errantOf(ask.actor)) return [];
    const seen = seenReactions();
    const targeted = targetedActors().map(({ uuid }) => uuid);
    const theirs = seen.findLast(({ uuid }) => targeted.includes(uuid));
    const { label = "", value } = theirs ?? seen.at(-1) ?? {};
    return value ? ask.offers([{ id: "reaction", label, value, on: Boolean(theirs) }]) : [];
  },
};
