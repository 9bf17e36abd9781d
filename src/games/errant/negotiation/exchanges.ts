// Each exchange is its speaker's own card, about the negotiation: a Check, or else the card in this file.
import { plural, t } from "../../../foundry/i18n.ts";
import { CHECKED_EXCHANGES, judgeExchange, type CheckedExchange } from "../../../rules/errant/negotiation.ts";
import { sum } from "../../../rules/numbers.ts";
import { actorByUuid, portraitOf } from "../../../table/actors.ts";
import { Card, withFields, type Dependency } from "../../../table/cards/card.ts";
import { changeNotes } from "../../../table/cards/change-notes.ts";
import { payAndWrite } from "../../../table/cards/post.ts";
import { blankView, button, type CardView } from "../../../table/cards/view.ts";
import type { Described } from "../../../table/changes/changes.ts";
import { readNumber, Refusal } from "../../../table/input.ts";
import { choiceField, groupField, lineField, optionalChoiceField, wholeField } from "../../../table/models/fields.ts";
import { storedEffects } from "../../../table/outcomes/effects.ts";
import { isOutdated } from "../../../table/outcomes/take.ts";
import { withdraw } from "../../../table/rolls/answers.ts";
import { payEdits } from "../inventory/edits.ts";
import { errantOf } from "../models/errant.ts";
import { ErrantCheckCard } from "../rolls/card.ts";

/** The type of the effect by which an outcome moves disposition. */
export const TWIST = "disposition";

const PENNIES = { min: 0, max: 999_999 };

/** The book leaves a bribe's effect to the GM. Ruling: these are the steps that Checks have. */
const REPLIES = {
  pleased: { shift: 1, takes: true },
  delighted: { shift: 3, takes: true },
  refused: { shift: 0, takes: false },
  offended: { shift: -3, takes: false },
} as const;
type Reply = keyof typeof REPLIES;
const REPLY_IDS = Object.keys(REPLIES) as Reply[];

const Fields = withFields(Card, () => ({
  actorUuid: lineField(),
  name: lineField(),
  img: lineField(),
  kind: choiceField(["banal", "bribe"], "banal"),
  words: lineField(),
  /** What a bribe offers. It is paid when the GM says that it is taken. */
  pennies: wholeField(PENNIES),
  ruling: groupField({ reply: optionalChoiceField(REPLY_IDS) }),
}));

/** An exchange that takes no Check: small talk, or a bribe. */
export class ExchangeCard extends Fields {
  get game(): string {
    return "errant";
  }

  get actor(): Actor.Implementation | null {
    return actorByUuid(this.actorUuid);
  }

  override get isKeptWhileRead(): boolean {
    return true;
  }

  override get dependsOn(): Dependency[] {
    return [this.actorUuid];
  }

  view(): CardView {
    const view = blankView(t(`Parley.Kind.${this.kind}`), [this.name, this.words].filter(Boolean).join(" · "));
    view.portrait = portraitOf(this.name, this.img);
    if (this.kind === "bribe") this.#describeBribe(view);
    if (game.user.isGM) view.more.push(button("withdraw", t("Parley.withdraw"), () => withdraw(this)));
    return view;
  }

  #describeBribe({ facts, fields, notes, buttons, more }: CardView): void {
    const { pennies, message, ruling } = this;
    const paid = changeNotes(this.actor, this.id);
    notes.push(...paid);
    if (!ruling.reply && message.isOwner) {
      const field = { name: "pennies", label: t("Parley.pennies") };
      const run = (typed: string): Promise<void> =>
        this.write({ pennies: readNumber(field, typed.trim() || 0, PENNIES) });
      fields.push({ ...field, kind: "text", value: pennies ? String(pennies) : "", placeholder: "0", run });
    } else if (pennies) facts.push(plural("Parley.offered", pennies));
    if (!game.user.isGM) return;
    if (!ruling.reply)
      buttons.push(...REPLY_IDS.map((id) => button(id, t(`Parley.Reply.${id}`), () => this.#answer(id))));
    // A payment's own Undo takes the reply back.
    else if (!(pennies && REPLIES[ruling.reply].takes))
      more.push(button("rethink", t("Parley.rethink"), () => this.write({ ruling: { reply: null } })));
  }

  async #answer(reply: Reply): Promise<void> {
    const { pennies, name } = this;
    if (!pennies || !REPLIES[reply].takes) return this.write({ ruling: { reply } });
    const payer = errantOf(this.actor);
    if (!payer) throw new Refusal(t("Refusal.actorGone", { name }));
    const describe = (): Described => ({
      text: plural("Parley.paid", pennies, { name }),
      edits: payEdits(errantOf(payer.parent) ?? payer, pennies),
      gmUndoes: true,
    });
    const cost = { key: "bribe", describe, onUndo: { ruling: { reply: null } } };
    await payAndWrite<ExchangeCard>(this, payer.parent, cost, { pennies, ruling: { reply } });
  }
}

export interface Exchange {
  readonly card: ExchangeCard | ErrantCheckCard;
  /** The end of the language key that says how the NPC took it. Null until that is known. */
  readonly result: string | null;
  /** With that of any outcome which the GM has added. */
  readonly shift: number;
}

export const checkedKindOf = (card: Card): CheckedExchange | undefined =>
  card instanceof ErrantCheckCard && card.tags.includes("exchange")
    ? CHECKED_EXCHANGES.find((kind) => card.tags.includes(kind))
    : undefined;

function twistOn(card: ErrantCheckCard): number {
  const effects = card.isTaken && !isOutdated(card) ? storedEffects(card.taken.effects) : [];
  return sum(effects.map(({ type, amount = 0 }) => (type === TWIST ? amount : 0)));
}

/** Worked out from the card as it now stands, so it follows a ruling or a reroll. */
export function exchangeOn(card: Card): Exchange | null {
  if (card instanceof ExchangeCard) {
    const { reply } = card.ruling;
    if (card.kind === "banal") return { card, result: "banal", shift: 0 };
    return { card, result: reply && `bribe.${reply}`, shift: reply ? REPLIES[reply].shift : 0 };
  }
  const kind = checkedKindOf(card);
  if (!kind || !(card instanceof ErrantCheckCard)) return null;
  const { success, stakes, grade } = card;
  if (success === null) return { card, result: null, shift: 0 };
  return { card, result: `${kind}.${grade}`, shift: judgeExchange({ kind, success, ...stakes }).shift + twistOn(card) };
}
