import { t } from "../../../foundry/i18n.ts";
import { encumbrance, loadOf, type Carried } from "../../../rules/errant/inventory.ts";
import { movementDice, speed } from "../../../rules/errant/movement.ts";
import { sum } from "../../../rules/numbers.ts";
import { MODIFIER } from "../../../table/input.ts";
import type { RollAddon } from "../../../table/rolls/roller.ts";
import { errantOf, type ErrantModel } from "../models/errant.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import { NpcModel } from "../models/npc.ts";
import { hasMastery } from "../models/resource.ts";

export interface Load {
  readonly slots: number;
  readonly encumbrance: number;
  readonly speed: number;
  readonly movementDice: number;
}

export const coinCount = ({ coins }: ErrantModel): number => sum(Object.values(coins));

/**
 * What an Errant carries and what it costs them, with the pack as it is unless told otherwise. `shopping` adds items,
 * and gives the count of coins that would be left.
 */
export function loadFor(
  errant: ErrantModel,
  packOff = errant.packOff,
  shopping?: { items: readonly Carried[]; coins: number },
): Load {
  const { skill } = errant.attributes;
  const items = [...gearOf(errant.parent), ...(shopping?.items ?? [])];
  const both = loadOf({ items, coins: shopping?.coins ?? coinCount(errant), exhaustion: errant.exhaustion });
  const slots = packOff ? both.packOff : both.packOn;
  const points = encumbrance({ phys: errant.slots, load: slots });
  const spd = speed({ skill, encumbrance: points, fitness: hasMastery(errant.parent, "fitness") });
  return { slots, encumbrance: points, speed: spd, movementDice: movementDice(spd) };
}

export const isLeftBehind = ({ place, parent }: ErrantGearModel): boolean =>
  place === "pack" && Boolean(errantOf(parent.actor)?.packOff);

/** The pack may lie at the Errant's feet, so using what is in it is the table's call. */
export const packWarnings = (...used: (ErrantGearModel | undefined)[]): string[] =>
  used.flatMap((gear) => (gear && isLeftBehind(gear) ? t("Inventory.leftBehind", { name: gear.parent.name }) : []));

function figureOf(actor: Actor.Implementation, figure: keyof Load): number {
  const errant = errantOf(actor);
  return errant ? loadFor(errant)[figure] : 0;
}

/** 0 for anyone but an Errant. */
export const encumbranceOf = (actor: Actor.Implementation): number => figureOf(actor, "encumbrance");

export function movementDiceOf(actor: Actor.Implementation): number {
  const { system } = actor;
  return system instanceof NpcModel ? system.movement : figureOf(actor, "movementDice");
}

/** The table decides whether a phys or skill Check is bodily work. A stabilise Check always counts the load. */
export const encumbranceInChecks: RollAddon = {
  terms(form, tags) {
    const on = tags.includes("errant.stabilise");
    if (!on && !tags.includes("errant.phys") && !tags.includes("errant.skill")) return [];
    const value = Math.min(encumbranceOf(form.actor), MODIFIER.max);
    const offer = { id: "encumbrance", label: t("Inventory.encumbrance"), value, on };
    // A macro that asks for it still works on a day when there is none.
    return value || form.wasGiven("use") ? form.offers([offer]) : [];
  },
};
