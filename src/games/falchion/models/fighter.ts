import { CreatureModel } from "./creature.ts";
import { DrifterModel } from "./drifter.ts";

/** Null for an actor of another game. */
export function fighterOf(actor: Actor.Implementation | null): DrifterModel | CreatureModel | null {
  const system: unknown = actor?.system;
  return system instanceof DrifterModel || system instanceof CreatureModel ? system : null;
}

export const isDrifter = ({ system }: Actor.Implementation): boolean => system instanceof DrifterModel;

/** A pasted creature whose HP could not be read has a maximum of 0, and has not fallen. */
export function hasFallen(actor: Actor.Implementation | null): boolean {
  const fighter = fighterOf(actor);
  return fighter?.hp.value === 0 && fighter._source.hp.max > 0;
}
