import { encumbrance, loadOf } from "../../../rules/errant/inventory.ts";
import { movementDice, speed } from "../../../rules/errant/movement.ts";
import { sum } from "../../../rules/numbers.ts";
import { hasMastery } from "../archetypes/resource.ts";
import { errantOf, type ErrantModel } from "../models/errant.ts";
import { gearOf } from "../models/gear.ts";
import { NpcModel } from "../models/npc.ts";

export interface Load {
  readonly slots: number;
  readonly encumbrance: number;
  readonly speed: number;
  readonly movementDice: number;
}

export const coinCount = ({ coins }: ErrantModel): number => sum(Object.values(coins));

/** What an Errant carries and what it costs them, with the pack as it is unless told otherwise. */
export function loadFor(errant: ErrantModel, packOff = errant.packOff): Load {
  const { phys, skill } = errant.attributes;
  const both = loadOf({ items: gearOf(errant.parent), coins: coinCount(errant), exhaustion: errant.exhaustion });
  const slots = packOff ? both.packOff : both.packOn;
  const points = encumbrance({ phys, load: slots });
  const spd = speed({ skill, encumbrance: points, fitness: hasMastery(errant.parent, "fitness") });
  return { slots, encumbrance: points, speed: spd, movementDice: movementDice(spd) };
}

function figureOf(actor: Actor.Implementation, figure: keyof Load): number {
  const errant = errantOf(actor);
  return errant ? loadFor(errant)[figure] : 0;
}

/** 0 for anyone but an Errant. */
export const encumbranceOf = (actor: Actor.Implementation): number => figureOf(actor, "encumbrance");

export function movementDiceOf(actor: Actor.Implementation): number {
  const system: unknown = actor.system;
  return system instanceof NpcModel ? system.movement : figureOf(actor, "movementDice");
}
