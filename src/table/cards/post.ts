import { t } from "../../foundry/i18n.ts";
import { withVisibility, type Visibility } from "../../foundry/version.ts";
import { applyChanges, type Describe, type Planned } from "../changes/changes.ts";
import { inForce, recordOf, type ChangeName } from "../changes/record.ts";
import { writeMessage } from "../changes/writer.ts";
import { Refusal } from "../input.ts";
import type { Patch } from "../models/system.ts";
import type { Card } from "./card.ts";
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

/** What a character pays for a card, or for something on one. */
export interface Cost {
  readonly key: string;
  readonly version?: string;
  readonly describe: Describe;
  /** What its undo writes to the card. Without this, the card is withdrawn. */
  readonly onUndo?: object;
}

const planned = (actor: Actor.Implementation, card: string, { key, version, describe, onUndo }: Cost): Planned => ({
  actor,
  card,
  key,
  version,
  describe(then) {
    const described = describe(then);
    const marks = [{ id: card, system: onUndo ?? { withdrawn: true } }, ...(described.onUndo ?? [])];
    return { ...described, buysCard: !onUndo, onUndo: marks };
  },
});

/** What a character paid for a card, for a change on another card to rest on. */
export const paymentsFor = (actor: Actor.Implementation | null, card: string): Required<ChangeName>[] =>
  inForce(actor ? recordOf(actor) : [])
    .filter((change) => change.card === card && change.buysCard)
    .map(({ key }) => ({ card, key }));

interface Posting {
  /** Paid by `actor`. The card is posted only with them. */
  readonly costs?: readonly Cost[];
  /** Made only with the card. */
  readonly changes?: readonly Omit<Planned, "card">[];
  readonly visibility: Visibility;
  readonly rolls?: readonly Roll[];
  readonly actor?: Actor.Implementation;
  /** The speaker's name, for an actor who is about to be renamed. */
  readonly alias?: string;
  /** The ids of the only users who see it, in place of those that the visibility gives. */
  readonly whisper?: readonly string[];
  /** Fixes the message's id, so that the log keeps one card even if two clients post it. */
  readonly id?: string;
}

/** Resolves to null if a module cancelled the message, or if it has been posted already. */
export const postCard = <Type extends CardType, System extends Patch<DataOf<Type>>>(
  card: Checked<Type, System> & Posting,
): Posted => postCardData(card);

export async function postCardData(card: CardData & Posting): Posted {
  const {
    type,
    system,
    visibility,
    rolls = [],
    actor,
    alias,
    id = foundry.utils.randomID(),
    whisper,
    costs = [],
    changes = [],
  } = card;
  if (game.messages.has(id)) return null;
  const data = {
    type,
    system,
    content: PLACEHOLDER,
    rolls: rolls.map((roll) => JSON.stringify(roll)),

    ...(actor && { speaker: ChatMessage.getSpeaker({ actor, token: actor.token, ...(alias && { alias }) }) }),
    sound: rolls.some((roll) => roll.dice.length) ? CONFIG.sounds.dice : null,
  } as ChatMessage.CreateData;
  // With no dice there is nothing to hide from the author, and a blind card would keep its Undo from them.
  const mode = visibility === "blind" && !rolls.length ? "gm" : visibility;
  const addressed = { ...withVisibility(data, mode), ...(whisper && { whisper: [...whisper] }) };
  const write = { create: { ...addressed, _id: id, author: game.user.id } };
  const plans = [
    ...(actor ? costs.map((cost) => planned(actor, id, cost)) : []),
    ...changes.map((change) => ({ ...change, card: id })),
  ];
  const isPosted = await (plans.length ? applyChanges(plans, [write]) : writeMessage(write));
  return (isPosted && game.messages.get(id)) || null;
}

type CostOn<Kind extends Card> = Cost & { readonly onUndo: Patch<Kind["_source"]> };

/** Pays for something on a card and writes it there: both, or neither. Resolves to whether it did. */
export function payAndWrite<Kind extends Card>(
  card: Kind,
  actor: Actor.Implementation,
  costs: CostOn<Kind> | CostOn<Kind>[],
  system: Patch<Kind["_source"]> & object,
  rolls: readonly Roll[] = [],
): Promise<boolean> {
  if (!card.message.isOwner) throw new Refusal(t("Refusal.notYourCard"));
  const write = { id: card.id, system, rolls: rolls.map((roll) => JSON.stringify(roll)) };
  return applyChanges(
    [costs].flat().map((cost) => planned(actor, card.id, cost)),
    [write],
  );
}
