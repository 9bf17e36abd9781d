import { ANY_COUNT, oneOf, whole } from "../arguments.ts";
import { ARCHETYPES, type Archetype } from "./archetypes.ts";
import { ATTRIBUTES, type Attribute } from "./check.ts";
import { totalOf } from "../dice.ts";
import { D4 } from "./dice.ts";
import type { Place } from "./inventory.ts";

export type Attributes = Readonly<Record<Attribute, number>>;

export const ALIGNMENTS = ["L3", "L2", "L1", "N", "C1", "C2", "C3"] as const;
/** Only a Zealot starts off Neutral, and by one step, toward their Covenant. */
export const STARTING_ALIGNMENTS = ["L1", "N", "C1"] as const;
export const ATTRIBUTE_FORMULA = "4d4";

export const attributeFrom = (faces: readonly number[]): number => totalOf(faces, 4, D4);

export function swapAttributes<Scores extends Record<Attribute, unknown>>(
  attributes: Scores,
  first: Attribute,
  second: Attribute,
): Scores {
  oneOf("first", first, ATTRIBUTES);
  oneOf("second", second, ATTRIBUTES);
  return { ...attributes, [first]: attributes[second], [second]: attributes[first] };
}

export const extraLanguages = (mind: number): number => Math.max(0, whole("mind", mind, ANY_COUNT) - 10);

/** A piece of the starting kit: its id in the gear compendium, and how it differs from what the shop sells. */
export interface KitItem {
  readonly id: string;
  readonly place?: Place;
  readonly quarters?: number;
  readonly quantity?: number;
  readonly missile?: boolean;
}

const KIT: readonly KitItem[] = [
  { id: "backpack" },
  { id: "bedroll", quarters: 4 },
  { id: "torch", place: "handy" },
  { id: "rope" },
  { id: "messKit", quarters: 1 },
  { id: "tinderbox" },
  { id: "rations" },
  { id: "waterskin" },
  { id: "supply", quantity: 4 },
];

/** Each archetype adds one of these to the kit. */
export const KIT_CHOICES: Readonly<Record<Archetype, readonly KitItem[]>> = {
  violent: [
    { id: "weaponHeavy", place: "handy" },
    { id: "shieldSmall", place: "hand" },
    { id: "shieldLarge", place: "handy" },
  ],
  deviant: [{ id: "burglarsTools" }, { id: "alchemistsKit" }],
  occult: [{ id: "grimoire", place: "handy", quantity: 4 }],
  zealot: [{ id: "relic", place: "handy" }],
};

/** `extra` is the id of one of the archetype's `KIT_CHOICES`. A missile weapon comes with a quiver. */
export function startingKit(kit: { archetype: Archetype; extra: string; missile?: boolean }): KitItem[] {
  const { missile = false } = kit;
  const choices = KIT_CHOICES[oneOf("archetype", kit.archetype, ARCHETYPES)];
  const extra = oneOf(
    "extra",
    kit.extra,
    choices.map(({ id }) => id),
  );
  return [
    { id: "weaponMedium", place: "hand", missile },
    ...(missile ? [{ id: "ammunition" }] : []),
    ...choices.filter(({ id }) => id === extra),
    ...KIT,
  ];
}
