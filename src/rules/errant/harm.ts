import { ANY_COUNT, whole, type Range } from "../arguments.ts";
import { ATTRIBUTES } from "./check.ts";
import type { Attributes } from "./creation.ts";

const POINTS: Range = { min: 0, max: 99_999 };

/** Damage after what Grit or Protect takes off, and halved by a save where one applies. */
export const reduceDamage = (hit: { damage: number; less?: number; halved?: boolean }): number =>
  Math.max(
    0,
    Math.floor(whole("damage", hit.damage, POINTS) / (hit.halved ? 2 : 1)) - whole("less", hit.less ?? 0, POINTS),
  );

export interface Harm {
  readonly hp: number;
  /** The DV of the phys save against being out of action, or null if there is none. */
  readonly saveDv: number | null;
  /** The damage beyond 0 HP, which picks the wound. 0 is no wound. */
  readonly woundRow: number;
  readonly toughUsed: boolean;
}

/** `tough` spends that ancestry's power if the hit would be a drop to 0 HP. */
export function takeDamage({ hp, damage, tough = false }: { hp: number; damage: number; tough?: boolean }): Harm {
  const left = whole("hp", hp, POINTS) - whole("damage", damage, POINTS);
  if (left > 0 || !damage) return { hp: left, saveDv: null, woundRow: 0, toughUsed: false };
  if (tough && hp > 0) return { hp: 1, saveDv: null, woundRow: 0, toughUsed: true };
  return { hp: 0, saveDv: damage, woundRow: damage - hp, toughUsed: false };
}

/** Healing stops at the maximum, and never lowers HP. */
export const heal = ({ hp, max, healing }: { hp: number; max: number; healing: number }): number =>
  Math.max(hp, Math.min(whole("max", max, POINTS), whole("hp", hp, POINTS) + whole("healing", healing, POINTS)));

/** An attribute at 0 is death, and so is as much Exhaustion as phys. */
export const isSpent = ({ attributes, exhaustion }: { attributes: Attributes; exhaustion: number }): boolean =>
  ATTRIBUTES.some((attribute) => whole(attribute, attributes[attribute]) <= 0) ||
  whole("exhaustion", exhaustion, ANY_COUNT) >= attributes.phys;
