// Who runs in a chase, and how fast.
import { FOURS_TO_END } from "../../../rules/errant/chases.ts";
import { movementDice } from "../../../rules/errant/movement.ts";
import { actorByUuid, nameOf } from "../../../table/actors.ts";
import { choiceField, groupField, lineField, rowsField, wholeField } from "../../../table/models/fields.ts";
import type { Choice, Group, Line, Rows, Whole } from "../../../table/models/fields.ts";
import { bestOf, scoreOf } from "../hazards/group.ts";
import { loadFor, movementDiceOf } from "../inventory/load.ts";
import { errantOf } from "../models/errant.ts";
import { isDown } from "../models/harm.ts";
import { ridingSpeed } from "../retainers/riding.ts";

export const CHASE_SIDES = ["company", "others"] as const;
export type ChaseSide = (typeof CHASE_SIDES)[number];

/** The SPD that gives one movement die, by which an NPC's dice are compared with an Errant's SPD. */
export const SPEED_PER_DIE = 4;

export interface Runner {
  /** "" for a side that is only a name and some dice. */
  readonly uuid: string;
  readonly name: string;
  /** How many of this actor there are. They run, and make a Check, as one. */
  readonly count: number;
  readonly speed: number;
  /** For a sprint. 0 for someone who has no such score. */
  readonly phys: number;
}

/** How a side moved on one card. A stumble is a sprint that failed, and a side is still while the other gains. */
const GAITS = ["still", "run", "sprint", "stumble"] as const;
export type Gait = (typeof GAITS)[number];

type SideField = Group<{
  name: Line;
  runners: Rows<{ uuid: Line; name: Line; count: Whole; speed: Whole; phys: Whole }>;
  gait: Choice<Gait>;
}>;

export const sideField = (): SideField =>
  groupField({
    name: lineField(),
    runners: rowsField({
      uuid: lineField(),
      name: lineField(),
      count: wholeField({ initial: 1 }),
      speed: wholeField(),
      phys: wholeField(),
    }),
    gait: choiceField(GAITS, "still"),
  });

function speedOf(actor: Actor.Implementation): number {
  const errant = errantOf(actor);
  return ridingSpeed(actor) ?? (errant ? loadFor(errant).speed : movementDiceOf(actor) * SPEED_PER_DIE);
}

export const runnerOf = (actor: Actor.Implementation): Runner => ({
  uuid: actor.uuid,
  name: nameOf(actor),
  count: 1,
  speed: speedOf(actor),
  phys: scoreOf(actor, "phys"),
});

/**
 * Those who still stand, or all of them if none does. The Company's figures are read afresh, since a dropped pack tells
 * at once. The others keep those that they began with, since they may be a compendium's, or the GM's own.
 */
export function asTheyAre(side: ChaseSide, runners: readonly Runner[]): Runner[] {
  const standing = runners.flatMap((runner) => {
    const actor = actorByUuid(runner.uuid);
    if (actor && isDown(actor)) return [];
    return side === "others" ? runner : actor ? runnerOf(actor) : [];
  });
  return standing.length ? standing : [...runners];
}

export const slowestOf = (runners: readonly Runner[]): Runner | undefined => bestOf(runners, ({ speed }) => -speed);

export const diceOf = (runners: readonly Runner[]): number => movementDice(slowestOf(runners)?.speed ?? 0);

export const canEndIt = (runners: readonly Runner[]): boolean => diceOf(runners) >= FOURS_TO_END;

/** Those that are in this world. */
export const actorsOf = (runners: readonly Runner[]): Actor.Implementation[] =>
  runners.flatMap(({ uuid }) => actorByUuid(uuid) ?? []).filter(({ pack }) => !pack);
