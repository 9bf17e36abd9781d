import { t } from "../../foundry/i18n.ts";
import { withVisibility, type Visibility } from "../../foundry/version.ts";
import { actorByUuid } from "../actors.ts";
import { Refusal } from "../input.ts";
import { text } from "./fields.ts";
import type { CardView } from "./view.ts";

type DataSchema = foundry.data.fields.DataSchema;

/** The data of a typed chat message. It stores what happened; `view` works out the rest for each viewer. */
export abstract class Card extends foundry.abstract.TypeDataModel<DataSchema, ChatMessage.Implementation> {
  /** The id of the card that this one answers, helps or opposes. */
  declare readonly about: string;

  static override defineSchema(): DataSchema {
    return { about: text() };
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

  /** The ids of the cards that this one points at. */
  get links(): readonly string[] {
    return [this.about];
  }

  get isPublic(): boolean {
    return this.message.whisper.length === 0 && !this.message.blind;
  }

  /** Merges into the stored data, so that writes to different keys never overwrite each other. */
  async write(system: object): Promise<void> {
    if (!this.message.isOwner) throw new Refusal(t("Refusal.notYourCard"));
    await this.message.update({ system });
  }
}

export function cardOf(message: ChatMessage.Implementation | undefined): Card | null {
  const system: unknown = message?.system;
  return system instanceof Card ? system : null;
}

export const cardById = (id: string): Card | null => cardOf(game.messages.get(id));

export interface CardData {
  readonly type: string;
  readonly system: object;
  readonly visibility: Visibility;
  readonly rolls?: readonly Roll[];
  readonly actor?: Actor.Implementation;
  /** The ids of the only users who see it, in place of those that the visibility gives. */
  readonly whisper?: readonly string[];
  /** Fixes the message's id, so that the log keeps one card even if two clients post it. */
  readonly id?: string;
}

/** Resolves to null if a module cancelled the message, or if its id is taken. */
export async function postCard(card: CardData): Promise<ChatMessage.Implementation | null> {
  const { type, system, visibility, rolls = [], actor, id, whisper } = card;
  // Foundry would replace that message in silence (foundryvtt#9223).
  if (id && game.messages.has(id)) return null;
  const data = {
    type,
    system,
    // Any element keeps core from drawing the rolls itself. The card is drawn per viewer, so nothing else goes here.
    content: '<div class="errantry"></div>',
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    ...(id && { _id: id }),
    ...(actor && { speaker: ChatMessage.getSpeaker({ actor, token: actor.token }) }),
    sound: rolls.some((roll) => roll.dice.length) ? CONFIG.sounds.dice : null,
  } as ChatMessage.CreateData;
  const addressed = { ...withVisibility(data, visibility), ...(whisper && { whisper: [...whisper] }) };
  return (await ChatMessage.create(addressed, { keepId: Boolean(id) })) ?? null;
}

/** A card speaks for a character only if its author owns them. Once either is deleted, the card is taken at its word. */
export function speaksFor({ message: { author } }: Card, uuid: string): boolean {
  return !author || (actorByUuid(uuid)?.testUserPermission(author, "OWNER") ?? true);
}
