import { clamp } from "../numbers.ts";
import { parseStatBlocks } from "./parse.ts";
import type { ErrantNpc, FalchionCreature, StatBlock } from "./types.ts";

const THREAT = { min: 1, max: 10 };

/** Errant's conversion from other old-school games. A figure that rests on an unknown one is null. */
export function toErrantNpc(block: StatBlock): ErrantNpc {
  if (block.form === "errant") {
    const { form, ...npc } = block;
    return npc;
  }
  const { form, ascendingAc, hd, speed, ...creature } = block;
  const hp = ascendingAc === null || hd === null ? null : Math.floor(ascendingAc / 2) * hd;
  const fromHp = hp === null ? null : clamp(Math.floor(hp / 12), THREAT);
  const threat = hd !== null && hd > THREAT.max ? fromHp : hd;
  return { ...creature, threat, hp, movement: speed === null ? null : Math.floor(speed / 20) };
}

/** Hit Dice, hit points, attacks and morale as written. Errant's own lines give no Hit Dice, so their Threat is a note. */
export function toFalchionCreature(block: StatBlock): FalchionCreature {
  const { name, description, specials, hp, morale, alignment, notes, unread } = block;
  // Falchion has no kinds of damage, so the word goes with the rider.
  const attacks = block.attacks.map(({ damageType, ...attack }) => ({
    ...attack,
    effect: [damageType, attack.effect].filter(Boolean).join(" + "),
  }));
  const creature = { name, description, specials, hp, morale, alignment, attacks, unread };
  if (block.form === "oldSchool") return { ...creature, hd: block.hd, notes };
  const spare = (["threat", "movement"] as const)
    .filter((field) => block[field] !== null && !notes.some((note) => note.field === field))
    .map((field) => ({ field, text: String(block[field]) }));
  return { ...creature, hd: null, notes: [...spare, ...notes] };
}

/** The first creature in the text, as an Errant NPC. */
export function parseStatLine(text: string): ErrantNpc {
  const [block] = parseStatBlocks(text);
  if (!block) throw new RangeError('text must hold a stat line, such as "Threat 1, HP 6, ATT 1 × club (D6), ML 7".');
  return toErrantNpc(block);
}
