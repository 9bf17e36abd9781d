// A Grimoire is gear, and names the id that its Sorcery has on a sheet. So the link lasts when it changes hands.
import type { Edit } from "../../../table/changes/edits.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { gearOf, type ErrantGearModel } from "./gear.ts";
import { SorceryModel } from "./powers.ts";

/** Its Sorcery, if its bearer has learned that. */
export function sorceryIn({ parent: { actor }, grimoire }: ErrantGearModel): SorceryModel | undefined {
  return actor ? itemsOf(actor, SorceryModel).find(({ id }) => id === grimoire.sorcery) : undefined;
}

/** Its Grimoire, if its caster carries that. */
export function grimoireOf({ id, parent: { actor } }: SorceryModel): ErrantGearModel | undefined {
  return actor
    ? gearOf(actor, "grimoire").find(({ grimoire, quantity }) => quantity > 0 && grimoire.sorcery === id)
    : undefined;
}

/** Whether its bearer has met its condition, and has yet to write the Sorcery. */
export const isSolved = ({ parent, grimoire }: ErrantGearModel): boolean => grimoire.solvedBy === parent.actor?.uuid;

/** A stack has one record for all, so each is split off before it is learned. */
export const canBeLearned = (gear: ErrantGearModel): boolean =>
  gear.kind === "grimoire" && gear.quantity === 1 && !sorceryIn(gear);

export const unsolvedGrimoires = (actor: Actor.Implementation): ErrantGearModel[] =>
  gearOf(actor).filter((gear) => canBeLearned(gear) && !isSolved(gear));

/** The edits by which its bearer has met its condition. */
export const solving = ({ id: item, parent, grimoire }: ErrantGearModel): Edit[] => [
  { item, path: "grimoire.solvedBy", expect: grimoire.solvedBy },
  { item, path: "grimoire.solvedBy", set: parent.actor?.uuid ?? "" },
];
