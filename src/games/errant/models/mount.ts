import { GROUNDS, MOUNT_KINDS, TACKS, type Ground, type MountKind, type Tack } from "../../../rules/errant/mounts.ts";
import { ActorModel, type ActorSchema } from "../../../table/models/actor.ts";
import {
  choiceField,
  eachField,
  flagField,
  hpField,
  keyedField,
  lineField,
  wholeField,
} from "../../../table/models/fields.ts";
import type { Bar, Choice, Flag, Group, Keyed, Line, Whole } from "../../../table/models/fields.ts";
import type { Maxima } from "../../../table/models/system.ts";
import { serviceSchema, type ServiceSchema } from "./retainer.ts";

export const MOUNT_TYPE = "errantMount";

/** A figure of 0 is one that the rules do not give, and that the GM may fill in. */
interface Schema extends ActorSchema, ServiceSchema {
  kind: Choice<MountKind>;
  hp: Bar;
  /** Where its riders gain Pace. */
  grounds: Group<Record<Ground, Flag>>;
  /** By actor id. */
  riders: Keyed<Flag>;

  // An animal's.
  slots: Whole;
  speed: Whole;
  exhaustion: Whole;
  tack: Choice<Tack>;
  rideable: Flag;
  draught: Flag;
  /** The id of the vehicle that it pulls. */
  hitchedTo: Line;

  // A vehicle's.
  slotFactor: Whole;
  drag: Whole;
  /** The most animals that can pull it. */
  team: Whole;

  /** A boat's, with its crew. */
  passengers: Whole;
}

/** An animal, a vehicle or a boat. */
export class MountModel extends ActorModel<Schema> {
  static override icon = "icons/svg/item-bag.svg";
  static override isPlayerCharacter = true;
  static override lendsSight = false;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...serviceSchema("Models.Errant.price"),
      kind: choiceField(MOUNT_KINDS, "animal", { label: "Mount.kind", names: "Mount.Kind" }),
      hp: hpField(0),
      grounds: eachField(GROUNDS, (id) => flagField({ label: `Mount.Ground.${id}` })),
      riders: keyedField(flagField()),
      slots: wholeField({ label: "Mount.slots" }),
      speed: wholeField({ label: "Inventory.speed", min: 0, max: 99 }),
      exhaustion: wholeField({ label: "Inventory.exhaustion" }),
      tack: choiceField(TACKS, "none", { label: "Mount.tack", names: "Mount.Tack" }),
      rideable: flagField({ label: "Mount.rideable" }),
      draught: flagField({ label: "Mount.draught" }),
      hitchedTo: lineField({ label: "Mount.hitchedTo" }),
      slotFactor: wholeField({ label: "Mount.slotFactor", min: 0, max: 99 }),
      drag: wholeField({ label: "Mount.drag", min: 0, max: 99 }),
      team: wholeField({ label: "Mount.team", min: 0, max: 99 }),
      passengers: wholeField({ label: "Mount.passengers" }),
    };
  }

  get maxima(): Maxima {
    return { "hp.value": this.hp.max };
  }

  /** Dead, or wrecked. One that has been given no HP never is. */
  get isLost(): boolean {
    return this.hp.max > 0 && !this.hp.value;
  }
}

export function mountOf(actor: Actor.Implementation | null | undefined): MountModel | null {
  const system = actor?.system;
  return system instanceof MountModel ? system : null;
}
