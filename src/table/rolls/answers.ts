// A roll that answers a card is made once, and stands until the GM withdraws it.
import { hashOf } from "../../rules/hash.ts";
import { t } from "../../foundry/i18n.ts";
import { nameOf } from "../actors.ts";
import { cardAddons, type CardAddon } from "../cards/addons.ts";
import { allLinkedCards, cardsAbout } from "../cards/card-index.ts";
import { cardOrKept, speaksFor, type Card } from "../cards/card.ts";
import { keptMessage, restore } from "../cards/kept.ts";
import type { Cost } from "../cards/post.ts";
import { button, type Note } from "../cards/view.ts";
import { changesOf, inForce, liveChange, recordOf } from "../changes/record.ts";
import { undoChange } from "../changes/undo.ts";
import { Refusal } from "../input.ts";
import { RollCard } from "./roll-card.ts";

/** Check `isContentVisible` before showing anything of it. */
export const answerTo = (card: Card, uuid: string, question = ""): RollCard | undefined =>
  cardsAbout(card)
    .filter((each) => each instanceof RollCard)
    .find((each) => each.actorUuid === uuid && card.questionOf(each) === question && speaksFor(each, uuid));

/** It changes nothing. Of two users who answer at once, the character's record lets one through. */
export const ANSWER: Cost = { key: "answer", describe: () => ({ text: "", edits: [], gmUndoes: true }) };

export const alreadyAnswered = (actor: Actor.Implementation): Refusal =>
  new Refusal(t("Request.answered", { name: nameOf(actor) }));

/** The id that every client would give this character's answer. Undefined if the card takes any number of rolls. */
export function answerId(about: string, actor: Actor.Implementation, answer: object = {}): string | undefined {
  const card = cardOrKept(about);
  if (!card?.asksOnce) return undefined;
  if (card.withdrawn) throw new Refusal(t("Refusal.stale"));
  const question = card.questionOf(answer);
  if (answerTo(card, actor.uuid, question)) throw alreadyAnswered(actor);
  for (let attempt = 0; ; attempt++) {
    const id = hashOf(`${attempt} ${about}${question} ${actor.uuid}`);
    if (!cardOrKept(id) && !changesOf(actor).some((change) => change.card === id && change.done)) return id;
  }
}

/** Strikes a roll out, and takes back what it cost and did. Resolves to false if the GM would rather keep those. */
export async function withdraw(roll: Card & Pick<RollCard, "actor">): Promise<boolean> {
  const { id, actor } = roll;
  for (const { takeBack } of cardAddons) if (takeBack && !(await takeBack(roll))) return false;
  await restore(id);
  for (const change of actor ? inForce(recordOf(actor)).filter(({ card }) => card === id) : []) {
    if (actor && liveChange(actor, change) && !(await undoChange(actor, change))) return false;
  }
  const card = cardOrKept(id);
  if (card && !card.withdrawn) await card.write({ withdrawn: true });
  return true;
}

/** What became of a linked card that is withdrawn, or no longer in the log. */
function traceOf(other: Card, card: Card): Note | [] {
  const { id, message, withdrawn } = other;
  const isAnswer = other instanceof RollCard && other.about === card.id;
  if (withdrawn ? !isAnswer : !keptMessage(id)) return [];
  if (!message.isContentVisible)
    return withdrawn && isAnswer && card.asksOnce
      ? { text: t("Request.withdrawn", { roll: other.name }), tone: "muted" }
      : [];
  const { title, verdict } = other.view();
  const roll = [other instanceof RollCard && other.name, title, verdict?.text].filter(Boolean).join(" · ");
  if (withdrawn) return { text: t("Request.withdrawn", { roll }), tone: "muted" };
  const control = button(`restore-${id}`, t("Request.restore"), () => restore(id));
  return { text: t("Request.deleted", { roll }), tone: "muted", button: message.isOwner ? control : undefined };
}

export const answers: CardAddon = {
  extend(card, view) {
    view.notes.push(...allLinkedCards(card).flatMap((other) => traceOf(other, card)));
    if (game.user.isGM && card instanceof RollCard && cardOrKept(card.about))
      view.more.push(button("withdrawRoll", t("Request.withdrawRoll"), () => withdraw(card)));
  },
};
