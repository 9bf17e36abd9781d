import type { Range } from "../../../rules/arguments.ts";
import { WEAPON_SIZES, type WeaponSize } from "../../../rules/errant/attack.ts";
import { PLACES, type Place } from "../../../rules/errant/inventory.ts";
import { ESSENCES, SPHERES, type Essence, type Sphere } from "../../../rules/errant/sorcery.ts";
import { MAKES, RARITY, type Make } from "../../../rules/errant/trade.ts";
import { QUALITY } from "../../../rules/errant/wear.ts";
import {
  choiceField,
  flagField,
  groupField,
  lineField,
  numberedLines,
  wholeField,
  type Choice,
  type Flag,
  type Bar,
  type Group,
  type Line,
  type Numbered,
  type Whole,
} from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema, type Portable } from "../../../table/models/item.ts";
import { itemsOf, type Maxima } from "../../../table/models/system.ts";

/** The rules find an item by its kind and never by its name, so a table can rename or translate anything. */
const GEAR_KINDS = [
  ...(["gear", "weapon", "armour", "ammunition", "light", "lantern", "oil"] as const),
  ...(["supply", "rations", "feed", "healerKit", "repairKit", "grimoire"] as const),
  ...(["burglarsTools", "pryBar", "alchemyKit"] as const),
  ...(["valuable", "property", "service"] as const),
] as const;
export type GearKind = (typeof GEAR_KINDS)[number];

export const GEAR_TYPE = "errantGear";
export const QUALITY_RANGE: Range = { min: QUALITY.destroyed, max: QUALITY.masterwork };
export const PRICE: Range = { min: 0, max: 9_999_999 };
const USES: Range = { min: 0, max: 99 };

/** What only gear of the kind "grimoire" uses. */
type GrimoireSchema = {
  /** What must be done to learn its Sorcery. */
  condition: Line;
  themes: Line;
  miscasts: Numbered;
  /** The UUID of whoever has met the condition, until they write the Sorcery. */
  solvedBy: Line;
  /** Failed attempts to solve it in downtime. */
  failures: Whole;
  essence: Choice<Essence | "">;
  sphere: Choice<Sphere | "">;
  /** The id that its Sorcery has on the sheet of anyone who has learned it. */
  sorcery: Line;
};

export const MISCAST_DIE = 3;

interface Schema extends ItemSchema {
  kind: Choice<GearKind>;
  quantity: Whole;
  /** The room that one takes, in quarter slots. */
  quarters: Whole;
  /** Of one, in pennies. */
  price: Whole;
  /** From 1, sold anywhere, to 5. */
  rarity: Whole;
  place: Choice<Place>;
  /** Uses left, or a light's Burn. In a stack it counts the one in use. A maximum of 0 never runs out. */
  depletion: Bar;
  blocks: Bar;
  quality: Whole;
  /** The Quality that it had when new, to which an armourer restores it. */
  make: Choice<Make>;
  /** A magic weapon has this many True Strikes, and magic armour this many Deflects. */
  plus: Whole;
  /** How many of those have been used since the last downtime, so that a new item starts with all of them. */
  chargesSpent: Whole;
  size: Choice<WeaponSize>;
  missile: Flag;
  lit: Flag;
  grimoire: Group<GrimoireSchema>;
}

const bar = (label: string): Bar =>
  groupField({
    value: wholeField({ label: `Gear.${label}`, ...USES }),
    max: wholeField({ label: `Gear.${label}Max`, ...USES }),
  });

export class ErrantGearModel extends ItemModel<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      kind: choiceField(GEAR_KINDS, "gear", { label: "Gear.kind", names: "Gear.Kind" }),
      quantity: wholeField({ label: "Models.quantity", initial: 1 }),
      quarters: wholeField({ label: "Models.Errant.quarters", initial: 4 }),
      price: wholeField({ label: "Models.Errant.price", ...PRICE }),
      rarity: wholeField({ label: "Gear.rarity", initial: 1, ...RARITY }),
      place: choiceField(PLACES, "pack", { label: "Gear.place", names: "Gear.Place" }),
      depletion: bar("depletion"),
      blocks: bar("blocks"),
      quality: wholeField({ label: "Gear.quality", initial: QUALITY.average, ...QUALITY_RANGE }),
      make: choiceField(MAKES, "average", { label: "Gear.make", names: "Shop.Make" }),
      plus: wholeField({ label: "Magic.plus", ...USES }),
      chargesSpent: wholeField({ label: "Magic.spent", ...USES }),
      size: choiceField(WEAPON_SIZES, "medium", { label: "Gear.size", names: "Gear.Size" }),
      missile: flagField({ label: "Gear.missile" }),
      lit: flagField({ label: "Gear.lit" }),
      grimoire: groupField({
        condition: lineField(),
        themes: lineField(),
        miscasts: numberedLines(MISCAST_DIE),
        solvedBy: lineField(),
        failures: wholeField(USES),
        essence: choiceField(ESSENCES, "", { label: "Grimoire.essence", names: "Grimoire.Essence" }),
        sphere: choiceField(SPHERES, "", { label: "Grimoire.sphere", names: "Grimoire.Sphere" }),
        sorcery: lineField(),
      }),
    };
  }

  get maxima(): Maxima {
    return {
      "blocks.value": this.blocks.max,
      chargesSpent: this.plus,
      ...(this.depletion.max > 0 && { "depletion.value": this.depletion.max }),
    };
  }

  override get portable(): Portable {
    const { quantity, depletion, blocks, quality, chargesSpent, lit } = this;
    return {
      game: "errant",
      bearers: ["errant", "errantRetainer", "errantMount", "errantHoard", "errantCompany", "npc"],
      quantity,
      wears: this.wears,
      // A stack of arms that was typed in, or made in format 1, has one condition for all.
      fresh: { "depletion.value": depletion.max, lit: false, "blocks.value": blocks.value, quality, chargesSpent },
      isClosed: lit || this.isDepleted,
      handedOver: lit ? {} : { place: "pack" },
      companion: lit && this.kind === "lantern" ? this.fuel?.parent : undefined,
    };
  }

  get id(): string {
    return this.parent.id ?? "";
  }

  get hasQuality(): boolean {
    return this.kind === "weapon" || this.kind === "armour";
  }

  get isMagic(): boolean {
    return this.hasQuality && this.plus > 0;
  }

  get fullQuality(): number {
    return this.isMagic ? QUALITY.masterwork : MAKES.indexOf(this.make) + 1;
  }

  get chargesLeft(): number {
    return this.isMagic ? Math.max(0, this.plus - this.chargesSpent) : 0;
  }

  get wears(): boolean {
    return this.hasQuality || this.blocks.max > 0;
  }

  /** What a light burns: itself, or for a lantern the oil that its bearer has. Nothing, once that is spent. */
  get fuel(): ErrantGearModel | undefined {
    if (!this.isUsable) return undefined;
    const { actor } = this.parent;
    if (this.kind !== "lantern") return this;
    return actor ? gearOf(actor, "oil").find(({ isUsable }) => isUsable) : undefined;
  }

  get givesLight(): boolean {
    return this.kind === "light" || this.kind === "lantern";
  }

  get isDepleted(): boolean {
    return this.depletion.max > 0 && !this.depletion.value;
  }

  get isDestroyed(): boolean {
    return this.hasQuality && this.quality === QUALITY.destroyed;
  }

  get isUsable(): boolean {
    return this.quantity > 0 && !this.isDepleted && !this.isDestroyed;
  }

  /** What becomes magic becomes masterwork, unless the same update gives it a Quality. */
  protected override async _preUpdate(...update: Parameters<ItemModel["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...update)) === false) return false;
    const [changes] = update;
    const { getProperty, hasProperty, setProperty } = foundry.utils;
    if (!this._source.plus && getProperty(changes, "system.plus") && !hasProperty(changes, "system.quality"))
      setProperty(changes, "system.quality", QUALITY.masterwork);
  }
}

/** An actor's gear, or just that of one kind, in the order of the sheet. */
export const gearOf = (actor: Actor.Implementation, kind?: GearKind): ErrantGearModel[] =>
  itemsOf(actor, ErrantGearModel).filter((gear) => !kind || gear.kind === kind);
