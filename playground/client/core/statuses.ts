import type { Data } from "../../protocol.ts";

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  /** False keeps it out of a token's HUD. */
  hud?: boolean;
}

/** Some of Foundry's own statuses: its id, our word for it and its icon. */
const CORE = [
  ["dead", "Dead", "skull"],
  ["unconscious", "Unconscious", "unconscious"],
  ["sleep", "Asleep", "sleep"],
  ["stun", "Stunned", "daze"],
  ["prone", "Prone", "falling"],
  ["restrain", "Restrained", "net"],
  ["blind", "Blind", "blind"],
  ["fear", "Frightened", "terror"],
  ["burning", "Burning", "fire"],
  ["bleeding", "Bleeding", "blood"],
  ["poison", "Poisoned", "poison"],
] as const;

export const STATUS_NAMES = Object.fromEntries(CORE.map(([id, name]) => [id, name]));

/** As in Foundry, each name is a language key. */
export const STATUS_EFFECTS: StatusEffect[] = CORE.map(([id, , icon]) => ({
  id,
  name: `EFFECT.${id}`,
  img: `icons/svg/${icon}.svg`,
}));
