import { oneOf, whole, type Range } from "../arguments.ts";

/** F6: whatever happens, it is the drifter who rolls. */
export const ACTIONS = ["check", "attack", "defence", "save"] as const;
export const NATURAL_EFFECTS = ["critical", "counterattack", "fumble", "equipment"] as const;

export type Action = (typeof ACTIONS)[number];
export type NaturalEffect = (typeof NATURAL_EFFECTS)[number];

export const DAMAGE: Range = { min: 0, max: 9999 };

/** F7: it is taken off the target, so a weaker foe helps. */
export const threatLevel = ({ hd, level }: { hd: number; level: number }): number =>
  whole("hd", hd) - whole("level", level);

/** F8: who is hurt, if anyone. */
export function whoIsHurt({ action, success }: { action: Action; success: boolean }): "creature" | "drifter" | null {
  if (oneOf("action", action, ACTIONS) === "attack") return success ? "creature" : null;
  return action === "defence" && !success ? "drifter" : null;
}

/** F8, house: a blow that lands always hurts. */
export const damageTaken = ({ damage, armour }: { damage: number; armour: number }): number =>
  Math.max(1, whole("damage", damage, DAMAGE) - whole("armour", armour, DAMAGE));

/** F5, ruling: what a natural 1 or 20 offers the GM in battle. */
export function naturalEffects({ action, natural }: { action: Action; natural: 1 | 20 | null }): NaturalEffect[] {
  if (oneOf("action", action, ACTIONS) === "check" || !natural) return [];
  if (natural === 20) return ["fumble", "equipment"];
  if (action === "save") return [];
  return [action === "attack" ? "critical" : "counterattack"];
}

/** F9, house: a creature's nerve is tested by the wound that leaves it standing with half its HP or less. */
export const testsMorale = ({ from, to, max }: { from: number; to: number; max: number }): boolean =>
  from * 2 > max && to * 2 <= max && to > 0;

/** F11, house: what a drifter who was down gets up with. */
export const hpOnRising = (max: number): number => Math.ceil(whole("max", max, DAMAGE) / 4);
