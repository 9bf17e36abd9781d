// What an outcome can do to a drifter or a creature.
import { signed, t } from "../../../foundry/i18n.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { HARM, hurting, losing, namesAny, nextRollEffect, pickFor } from "../../../table/outcomes/common-effects.ts";
import type { EffectType } from "../../../table/outcomes/effects.ts";
import { FalchionArmourModel } from "../models/armour.ts";
import { CreatureModel } from "../models/creature.ts";
import { DrifterModel } from "../models/drifter.ts";
import { FalchionGearModel } from "../models/gear.ts";
import { FalchionWeaponModel } from "../models/weapon.ts";

const hpOf = ({ system }: Actor.Implementation): { value: number; max: number } | null =>
  system instanceof DrifterModel || system instanceof CreatureModel ? system.hp : null;

/** A creature never rolls. */
const isDrifter = ({ system }: Actor.Implementation): boolean => system instanceof DrifterModel;

const types: readonly EffectType[] = [
  {
    type: "damage",
    amount: HARM,
    plan({ amount }, { actor }) {
      const hp = hpOf(actor);
      return hp && hurting(hp, amount);
    },
  },
  {
    type: "heal",
    amount: HARM,
    plan({ amount }, { actor }) {
      const hp = hpOf(actor);
      if (!hp?.value || hp.value >= hp.max) return null;
      const add = Math.min(amount, hp.max - hp.value);
      return { text: t("Outcomes.heals", { amount: add }), edits: [{ path: "hp.value", add, range: { max: hp.max } }] };
    },
  },
  {
    type: "wear",
    what: "words",
    amount: { min: 1, max: 9 },
    plan({ what, amount }, now) {
      const names = namesAny(what);
      const worn = itemsOf(now.actor, FalchionArmourModel).filter(
        ({ worn, armour, parent }) => worn && armour >= amount && names(`${parent.name} armour`),
      );
      const piece = pickFor(now, worn);
      if (!piece) return null;
      const { armour: from, parent } = piece;
      return {
        text: t("Outcomes.armour", { name: parent.name, from, to: from - amount }),
        edits: [{ item: parent.id ?? "", path: "armour", add: -amount }],
      };
    },
  },
  {
    type: "loseGear",
    what: "words",
    plan({ what }, now) {
      const names = namesAny(what);
      const gear = itemsOf(now.actor, FalchionGearModel).filter(
        ({ quantity, parent }) => quantity > 0 && names(`${parent.name} gear`),
      );
      // Only by its name, since fists are a weapon too.
      const weapons = itemsOf(now.actor, FalchionWeaponModel).filter(({ parent }) => names(parent.name));
      const lost = pickFor(now, [...gear, ...weapons]);
      return lost ? losing(lost) : null;
    },
  },
  nextRollEffect("falchion.check", isDrifter, (value) => ({
    value,
    text: t("Outcomes.nextTarget", { by: signed(value) }),
  })),
];

export const effectTypes = types.map((type) => ({ ...type, game: "falchion" }));
