import { t } from "../../foundry/i18n.ts";
import { actorByUuid } from "../actors.ts";
import { Refusal } from "../input.ts";
import { flagField, lineField, type DataSchema, type Flag, type Line } from "../models/fields.ts";
import type { Patch, Stored } from "../models/system.ts";
import { keptMessage, restore } from "./kept.ts";
import type { CardView } from "./view.ts";

type CardSchema = {
  /** The id of the card that this one answers, helps or opposes. */
  about: Line;
  /** Struck out: it stays in the log, and counts for nothing. */
  withdrawn: Flag;
};

type CardModel = foundry.abstract.TypeDataModel<CardSchema, ChatMessage.Implementation>;

/** A document's UUID, a card's id, or a setting. With a `part`, only a change to that part of the setting counts. */
export type Dependency =
  string | { readonly setting: { watch(listener: () => void): void }; readonly part?: () => unknown };

/** The data of a typed chat message. It stores what happened; `view` works out the rest for each viewer. */
export abstract class Card extends foundry.abstract.TypeDataModel<CardSchema, ChatMessage.Implementation> {
  static override defineSchema(): CardSchema {
    return { about: lineField(), withdrawn: flagField() };
  }

  /** Picks the accent colour. */
  abstract get game(): string;

  /** Called only for a viewer who may see the card's content. */
  abstract view(): CardView;

  get message(): ChatMessage.Implementation {
    return this.parent;
  }

  get id(): string {
    return this.message.id ?? "";
  }

  /** The ids of the cards that this one points at. Cards that point at the same id are linked too. */
  get links(): readonly string[] {
    return [this.about];
  }

  /** Whether it still counts after it is deleted, for as long as a card that is linked to it is in the log. */
  get isKeptWhileRead(): boolean {
    return false;
  }

  /** Whether each character gets only one roll `about` it. */
  get asksOnce(): boolean {
    return false;
  }

  /** For a card that asks each character several things: which of them a roll with this data answers. */
  questionOf(_answer: object): string {
    return "";
  }

  /** What its view reads, apart from linked cards. The store redraws it when one of these changes. */
  get dependsOn(): Dependency[] {
    return [];
  }

  /** By the server's clock. On v13 a message's `timestamp` is by its author's (foundryvtt#12718). */
  get postedAt(): number {
    return this.message._stats.createdTime ?? this.message.timestamp;
  }

  get isPublic(): boolean {
    return this.message.whisper.length === 0 && !this.message.blind;
  }

  /**
   * Merges into the stored data, so that writes to different keys never overwrite each other. Any `rolls` join the
   * message's in the same write, which is also how Dice So Nice learns of them.
   */
  async write(system: Patch<Stored<CardSchema>>, rolls: readonly Roll[] = []): Promise<void> {
    if (!this.message.isOwner) throw new Refusal(t("Refusal.notYourCard"));
    if (keptMessage(this.id)) await restore(this.id);
    const message = game.messages.get(this.id);
    if (!message) throw new Refusal(t("Refusal.cardGone"));
    const all = [...message.rolls, ...rolls].map((roll) => JSON.stringify(roll));
    await message.update({ system, ...(rolls.length > 0 && { rolls: all }) });
  }

  /**
   * Rulings are guarded here and not by the manifest's `gmOnlyFields`, with which v14 refuses to let players create
   * the message at all (foundryvtt#14252).
   */
  protected override async _preUpdate(...update: Parameters<CardModel["_preUpdate"]>): Promise<boolean | undefined> {
    const isRuling = ["ruling", "offers"].some((key) => foundry.utils.hasProperty(update[0], `system.${key}`));
    if (isRuling && !game.user.isGM) return false;
    return (await super._preUpdate(...update)) === false ? false : undefined;
  }
}

// It does not name Card: comparing with that would send the compiler through every card, this one included.
type CardClass = abstract new (...parameters: never) => { readonly _source: object };

type WithFields<Base extends CardClass, Schema extends DataSchema> = Omit<Base, "prototype"> &
  (abstract new (
    data?: object,
    options?: object,
  ) => Readonly<Stored<Schema>> & {
    readonly _source: Stored<Schema>;
    write(system: Patch<InstanceType<Base>["_source"] & Stored<Schema>>, rolls?: readonly Roll[]): Promise<void>;
  } & InstanceType<Base>);

/** A kind of card with these fields added to its schema. Their types follow from them, so each is stated once. */
export function withFields<Base extends CardClass, Schema extends DataSchema>(
  base: Base,
  fields: () => Schema,
): WithFields<Base, Schema> {
  abstract class Extended extends (base as unknown as typeof Card) {
    static override defineSchema(): CardSchema {
      return { ...super.defineSchema(), ...fields() };
    }
  }
  return Extended as unknown as WithFields<Base, Schema>;
}

export function cardOf(message: { readonly system: unknown } | undefined): Card | null {
  const system = message?.system;
  return system instanceof Card ? system : null;
}

export const cardById = (id: string): Card | null => cardOf(game.messages.get(id));

/** Also finds a card that was deleted and still counts. */
export const cardOrKept = (id: string): Card | null => cardById(id) ?? cardOf(keptMessage(id));

/** A card speaks for a character only if its author owns them. Once either is deleted, the card is taken at its word. */
export function speaksFor({ message: { author } }: Card, uuid: string): boolean {
  return !author || (actorByUuid(uuid)?.testUserPermission(author, "OWNER") ?? true);
}
