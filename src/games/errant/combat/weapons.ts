import { numeral, t } from "../../../foundry/i18n.ts";
import { weaponBonus } from "../../../rules/errant/attack.ts";
import type { Situation } from "../../../rules/errant/ladder.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import { damageDieOf } from "../models/harm.ts";
import { NpcAttackModel } from "../models/npc-attack.ts";

/** Anything that a character can attack with. */
export interface Weapon {
  readonly id: string;
  readonly name: string;
  readonly gear?: ErrantGearModel;
  readonly attack?: NpcAttackModel;
  readonly makeshift?: Situation;
}

/** An NPC's own attacks, then weapons, then bare hands and whatever lies about. */
export const weaponsOf = (actor: Actor.Implementation): Weapon[] => [
  ...itemsOf(actor, NpcAttackModel).map((attack) => ({ id: attack.parent.id ?? "", name: attack.parent.name, attack })),
  ...gearOf(actor, "weapon").map((gear) => ({ id: gear.id, name: gear.parent.name, gear })),
  ...(["unarmed", "improvised"] as const).map((id) => ({ id, name: t(`Combat.Situation.${id}`), makeshift: id })),
];

export const plus = (formula: string, bonus: number): string =>
  bonus ? `${formula || 0}${bonus > 0 ? "+" : ""}${bonus}` : formula;

/** The character's damage dice, with the weapon's size. */
export const weaponFormula = (
  actor: Actor.Implementation,
  { gear }: Weapon,
  { dice = 1, dualWielding = false } = {},
): string => plus(`${dice}d${damageDieOf(actor)}`, gear ? weaponBonus({ size: gear.size, dualWielding }) : 0);

/** As the book writes it: "d8+1", and "1" for a die that is impaired to nothing. */
export const formatDice = (formula: string): string =>
  formula
    .replace(/d1(?!\d)/g, "")
    .replace(/(?<!\d)1d/g, "d")
    .replace(/-\d+/g, (negative) => numeral(Number(negative)));

export const stepsLabel = (steps: number): string => t(steps > 0 ? "Combat.enhanced" : "Combat.impaired");
