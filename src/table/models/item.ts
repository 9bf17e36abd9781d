import { proseField, type DataSchema, type Prose } from "./fields.ts";

export interface ItemSchema extends DataSchema {
  description: Prose;
}

/** What moving, stacking and splitting need to know of a piece of gear. */
export interface Portable {
  readonly game: string;
  /** The types of actor that can carry it. */
  readonly bearers: readonly string[];
  /** Its `system.quantity`, if it has one. */
  readonly quantity?: number;
  /** Whether each one has a condition of its own, and so is an item of its own. */
  readonly wears?: boolean;
  /** By path, the values that describe only the one in use, as they are for the rest of the stack. */
  readonly fresh?: Readonly<Record<string, unknown>>;
  /** Whether no more may join its stack for now. */
  readonly isClosed?: boolean;
  /** Changes to its `system` when it goes to someone else. */
  readonly handedOver?: object;
  /** One of this goes with it. */
  readonly companion?: Item.Implementation;
}

export class ItemModel<Schema extends ItemSchema = ItemSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  /** The core icon that older worlds gave a new item. It still counts as a default picture. */
  static icon = "icons/svg/item-bag.svg";

  static override defineSchema(): ItemSchema {
    return { description: proseField("Models.description") };
  }

  /** Null for what is known or suffered rather than carried. A drag copies that. */
  get portable(): Portable | null {
    return null;
  }
}
