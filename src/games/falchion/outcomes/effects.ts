// What an outcome can do to a drifter or a creature.
import { plural, signed, t } from "../../../foundry/i18n.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { HARM, hurting, losing, namesAny, nextRollEffect, pickFor } from "../../../table/outcomes/common-effects.ts";
import type { Circumstances, Consequence, EffectType } from "../../../table/outcomes/effects.ts";
import { FalchionArmourModel } from "../models/armour.ts";
import { COINS, DrifterModel } from "../models/drifter.ts";
import { fighterOf, isDrifter } from "../models/fighter.ts";
import { FalchionGearModel } from "../models/gear.ts";
import { FalchionWeaponModel, NOTCHES } from "../models/weapon.ts";
import { FalchionCheckCard } from "../rolls/card.ts";
import { ownDamageOf } from "../rolls/damage.ts";

const hpOf = (actor: Actor.Implementation): { value: number; max: number } | null => fighterOf(actor)?.hp ?? null;

function dentArmour(what: string, amount: number, now: Circumstances): Consequence | null {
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
}

/** An attack can notch only the weapon that it was made with. An older card has that in its title alone. */
function mayNotch(card: Circumstances["card"], { id, name }: Item.Implementation): boolean {
  if (!(card instanceof FalchionCheckCard) || card.special !== "attack") return true;
  return card.weapon ? id === card.weapon : card.title.startsWith(`${name} · `);
}

function notchWeapon(what: string, amount: number, { actor, card }: Circumstances): Consequence | null {
  const names = namesAny(what);
  const weapon = itemsOf(actor, FalchionWeaponModel).find(
    ({ parent }) => mayNotch(card, parent) && names(`${parent.name} weapon`),
  );
  if (!weapon || weapon.notches + amount > NOTCHES.max) return null;
  const { id, name } = weapon.parent;
  return {
    text: t("Outcomes.notched", { name, by: signed(-amount) }),
    edits: [{ item: id ?? "", path: "notches", add: amount, range: NOTCHES }],
  };
}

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
      const [armour, weapon] = [dentArmour(what, amount, now), notchWeapon(what, amount, now)];
      return now.card.special === "attack" ? (weapon ?? armour) : (armour ?? weapon);
    },
  },
  {
    // Unlike `damage`, this is the battle's own, and so can take the last HP.
    type: "blow",
    plan(_effect, { actor, card }) {
      const [hp, damage] = [hpOf(actor), card instanceof FalchionCheckCard && ownDamageOf(card)];
      if (!hp?.value || !damage) return null;
      return {
        text: t("Outcomes.damage", { damage }),
        edits: [{ path: "hp.value", add: -damage, range: { max: hp.max } }],
      };
    },
  },
  {
    type: "coins",
    amount: { min: -9999, max: 9999 },
    plan({ amount }, { actor }) {
      const drifter = fighterOf(actor);
      if (!(drifter instanceof DrifterModel) || drifter.coins < -amount) return null;
      const orRefuse = t("Outcomes.cannotNow");
      return {
        text: plural("Outcomes.coins", Math.abs(amount), { amount: signed(amount) }),
        edits: [{ path: "coins", add: amount, range: COINS, orRefuse }],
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
