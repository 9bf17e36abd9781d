import { ANY_COUNT, oneOf, whole, type Range } from "../arguments.ts";
import { sum } from "../numbers.ts";
import { POSITIONS, type Position } from "../stakes.ts";

export const WEAPON_SIZES = ["light", "medium", "heavy"] as const;
export type WeaponSize = (typeof WEAPON_SIZES)[number];

/** Normal and long range, in feet. */
export const RANGES = { thrown: [20, 40], light: [30, 60], medium: [80, 160], heavy: [150, 300] } as const;

export function weaponBonus({ size, dualWielding = false }: { size: WeaponSize; dualWielding?: boolean }): number {
  const bonus = WEAPON_SIZES.indexOf(oneOf("size", size, WEAPON_SIZES)) - 1;
  return dualWielding ? Math.max(0, bonus) : bonus;
}

const BONUS: Range = { min: -99_999, max: 99_999 };

export interface AttackRoll {
  /** The dice as rolled, after enhancing and impairing. */
  readonly dice: readonly { readonly size: number; readonly face: number }[];
  readonly bonus?: number;
  readonly missile?: boolean;
}

export interface AttackResult {
  readonly damage: number;
  /** The damage with every die at its maximum, which a True Strike deals. */
  readonly most: number;
  /** Whether a 1 gives the target an action. */
  readonly opening: boolean;
  /** The Quality that the attacker's weapon and the target's armour lose. */
  readonly weaponWear: number;
  readonly armourWear: number;
  /** The Depletion that the ammunition loses. */
  readonly ammunition: number;
}

export function judgeAttack({ dice, bonus = 0, missile = false }: AttackRoll): AttackResult {
  const faces = dice.map(({ size, face }, index) => {
    const max = whole(`dice[${index}].size`, size, { min: 1, max: ANY_COUNT.max });
    return whole(`dice[${index}].face`, face, { min: 1, max });
  });
  const ones = faces.filter((face) => face === 1).length;
  const maximums = dice.filter(({ size, face }) => face === size).length;
  return {
    damage: Math.max(dice.length ? 1 : 0, sum(faces) + whole("bonus", bonus, BONUS)),
    most: Math.max(dice.length ? 1 : 0, sum(dice.map(({ size }) => size)) + bonus),
    opening: ones > 0,
    weaponWear: ones,
    armourWear: maximums,
    ammunition: missile && maximums ? 1 : 0,
  };
}

/** The damage given up is the DV of the target's save. `bonus` is what Strategise adds. */
export function gambit(offer: { damage: number; giveUp: number; bonus?: number }): { damage: number; dv: number } {
  const giveUp = whole("giveUp", offer.giveUp, { min: 0, max: whole("damage", offer.damage, BONUS) });
  return { damage: offer.damage - giveUp, dv: giveUp + whole("bonus", offer.bonus ?? 0) };
}

/** A target who saves against a gambit gets an action, unless the save was dire. */
export const gambitBackfires = ({ saved, position }: { saved: boolean; position: Position }): boolean =>
  oneOf("position", position, POSITIONS) !== "dire" && saved;
