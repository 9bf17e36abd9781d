import { ANY_COUNT, oneOf, whole } from "../arguments.ts";
import { ARCHETYPES, type Archetype } from "./archetypes.ts";
import { ATTRIBUTES, type Attribute } from "./check.ts";
import { D4, totalOf } from "./dice.ts";
import type { Place } from "./inventory.ts";

export type Attributes = Readonly<Record<Attribute, number>>;

export const ALIGNMENTS = ["L3", "L2", "L1", "N", "C1", "C2", "C3"] as const;
export const ATTRIBUTE_FORMULA = "4d4";

export const attributeFrom = (faces: readonly number[]): number => totalOf(faces, 4, D4);

export function swapAttributes(attributes: Attributes, first: Attribute, second: Attribute): Attributes {
  oneOf("first", first, ATTRIBUTES);
  oneOf("second", second, ATTRIBUTES);
  return { ...attributes, [first]: attributes[second], [second]: attributes[first] };
}

export const extraLanguages = (mind: number): number => Math.max(0, whole("mind", mind, ANY_COUNT) - 10);

/** A piece of the starting kit, by its name in the gear list. The kit's bedroll and mess kit are not the shop's size. */
export interface KitItem {
  readonly name: string;
  readonly quarters: number;
  readonly quantity: number;
  readonly place: Place;
}

const item = (name: string, quarters: number, place: Place = "pack", quantity = 1): KitItem => ({
  name,
  quarters,
  quantity,
  place,
});

const KIT = [
  item("Backpack", 0, "worn"),
  item("Weapon, medium", 4, "hand"),
  item("Bedroll", 4),
  item("Torch", 2, "handy"),
  item("Rope, 50'", 2),
  item("Kit, mess", 1),
  item("Tinderbox", 1),
  item("Rations", 1),
  item("Waterskin", 1),
  item("Supply", 1, "pack", 4),
];

/** Each archetype adds one of these to the kit. */
export const KIT_CHOICES: Readonly<Record<Archetype, readonly KitItem[]>> = {
  violent: [item("Weapon, heavy", 8, "handy"), item("Shield, small", 4, "hand"), item("Shield, large", 8, "handy")],
  deviant: [item("Tools, burglar's", 4), item("Kit, alchemist's", 4)],
  occult: [item("Grimoire", 1, "handy", 4)],
  zealot: [item("Relic", 4, "handy")],
};

/** `choice` is an index into the archetype's `KIT_CHOICES`. */
export function startingKit(kit: { archetype: Archetype; choice?: number; quiver?: boolean }): KitItem[] {
  const choices = KIT_CHOICES[oneOf("archetype", kit.archetype, ARCHETYPES)];
  const choice = whole("choice", kit.choice ?? 0, { min: 0, max: choices.length - 1 });
  const quiver = kit.quiver ? [item("Ammunition and quiver", 4, "worn")] : [];
  return [...KIT, ...choices.slice(choice, choice + 1), ...quiver];
}
