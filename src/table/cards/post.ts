import { withVisibility, type Visibility } from "../../foundry/version.ts";
import type { Patch } from "../models/system.ts";
import type { DataModelConfig } from "fvtt-types/configuration";

type CardModels = DataModelConfig["ChatMessage"];
export type CardType = keyof CardModels;
type DataOf<Type extends CardType> = InstanceType<CardModels[Type]>["_source"];

/** A card's subtype and its data. A field that the subtype lacks does not compile. */
export interface CardData<Type extends CardType = CardType, System = object> {
  readonly type: Type;
  readonly system: System;
}

type Checked<Type extends CardType, System> = CardData<
  Type,
  System & Record<Exclude<keyof System, keyof DataOf<Type>>, never>
>;

/** For data that is posted later, as a roller's is. */
export const cardData = <Type extends CardType, System extends Patch<DataOf<Type>>>(
  data: Checked<Type, System>,
): CardData => data;

/** A card's stored content. Any element keeps core from drawing the rolls itself. */
export const PLACEHOLDER = '<div class="errantry"></div>';

export type Posted = Promise<ChatMessage.Implementation | null>;

interface Posting {
  readonly visibility: Visibility;
  readonly rolls?: readonly Roll[];
  readonly actor?: Actor.Implementation;
  /** The ids of the only users who see it, in place of those that the visibility gives. */
  readonly whisper?: readonly string[];
  /** Fixes the message's id, so that the log keeps one card even if two clients post it. */
  readonly id?: string;
}

/** Resolves to null if a module cancelled the message, or if its id is taken. */
export const postCard = <Type extends CardType, System extends Patch<DataOf<Type>>>(
  card: Checked<Type, System> & Posting,
): Posted => postCardData(card);

export async function postCardData(card: CardData & Posting): Posted {
  const { type, system, visibility, rolls = [], actor, id, whisper } = card;
  // Foundry would replace that message in silence (foundryvtt#9223).
  if (id && game.messages.has(id)) return null;
  const data = {
    type,
    system,
    content: PLACEHOLDER,
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    ...(id && { _id: id }),
    ...(actor && { speaker: ChatMessage.getSpeaker({ actor, token: actor.token }) }),
    sound: rolls.some((roll) => roll.dice.length) ? CONFIG.sounds.dice : null,
  } as ChatMessage.CreateData;
  // With no dice there is nothing to hide from the author, and a blind card would keep its Undo from them.
  const mode = visibility === "blind" && !rolls.length ? "gm" : visibility;
  const addressed = { ...withVisibility(data, mode), ...(whisper && { whisper: [...whisper] }) };
  return (await ChatMessage.create(addressed, { keepId: Boolean(id) })) ?? null;
}
