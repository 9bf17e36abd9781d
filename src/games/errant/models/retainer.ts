import { ANY_SCORE } from "../../../rules/arguments.ts";
import { ATTRIBUTES } from "../../../rules/errant/check.ts";
import { HIRELING_SCORE, KIND_OF_ROLE, PORTER_SLOTS, ROLES } from "../../../rules/errant/retainers.ts";
import type { RetainerKind, Role } from "../../../rules/errant/retainers.ts";
import { choiceField, eachField, flagField, lineField, wholeField } from "../../../table/models/fields.ts";
import type { Choice, Flag, Line, Whole } from "../../../table/models/fields.ts";
import type { Stored } from "../../../table/models/system.ts";
import { COIN_RANGE, ErrantModel, SCORE } from "./errant.ts";

export const RETAINER_TYPE = "errantRetainer";

export type ServiceSchema = {
  /** The id of the Errant who last took them on. They serve while that Errant holds their contract. */
  employer: Line;
  /** In pennies: a retainer's usual wage for a month, or what an animal or vehicle sells for. */
  price: Whole;
  rarity: Whole;
  moraleBonus: Whole;
};

/** What retainers, animals and vehicles have in common. */
export const serviceSchema = (priceLabel: string): ServiceSchema => ({
  employer: lineField(),
  price: wholeField({ label: priceLabel, ...COIN_RANGE }),
  rarity: wholeField({ label: "Gear.rarity", initial: 1, min: 1, max: 5 }),
  moraleBonus: wholeField({ label: "Retainer.moraleBonus", ...ANY_SCORE }),
});

/** The specialists whose work a Downtime Turn does for you. */
const SPECIALTIES = ["accountant", "armourer", "physician"] as const;
export type Specialty = (typeof SPECIALTIES)[number];

type OwnSchema = ServiceSchema & {
  role: Choice<Role>;
  specialty: Choice<Specialty | "">;
  byTheDay: Flag;
  knowsCountry: Flag;
};

/** A hireling, specialist or henchman. They roll, carry, eat and are wounded as Errants are. */
export class RetainerModel extends ErrantModel {
  static override icon = "icons/svg/mystery-man.svg";

  declare readonly _source: ErrantModel["_source"] & Stored<OwnSchema>;
  declare employer: string;
  declare price: number;
  declare moraleBonus: number;
  declare role: Role;
  declare specialty: Specialty | "";
  declare byTheDay: boolean;
  declare knowsCountry: boolean;

  static override defineSchema(): ReturnType<typeof ErrantModel.defineSchema> & OwnSchema {
    return {
      ...super.defineSchema(),
      ...serviceSchema("Retainer.usualWage"),
      attributes: eachField(ATTRIBUTES, (id) =>
        wholeField({ label: `Errant.Attribute.${id}`, initial: HIRELING_SCORE, ...SCORE }),
      ),
      role: choiceField(ROLES, "porter", { label: "Retainer.role", names: "Retainer.Role" }),
      specialty: choiceField(SPECIALTIES, "", { label: "Downtime.specialty", names: "Downtime.Specialty" }),
      byTheDay: flagField({ label: "Retainer.byTheDay" }),
      knowsCountry: flagField({ label: "Retainer.knowsCountry", initial: true }),
    };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    // A warrior's combat dice and Feats are a Violent's. The other henchmen have no archetype's powers.
    this.archetype = this.role === "warrior" ? "violent" : "";
  }

  get kind(): RetainerKind {
    return KIND_OF_ROLE[this.role];
  }

  override get slots(): number {
    return super.slots + (this.role === "porter" ? PORTER_SLOTS : 0);
  }

  /** A henchman's attributes do not rise. */
  override get hasRiseToTake(): boolean {
    return false;
  }

  /** How many combat dice, sure successes or powers a henchman has when rested. */
  get uses(): number {
    return this.kind === "henchman" ? Math.max(0, this.renown + this.resource.bonus) : 0;
  }
}

export function retainerOf(actor: Actor.Implementation | null | undefined): RetainerModel | null {
  const system = actor?.system;
  return system instanceof RetainerModel ? system : null;
}
