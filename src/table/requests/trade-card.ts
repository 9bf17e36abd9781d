import { t } from "../../foundry/i18n.ts";
import { DEFAULT_STAKES, IMPACTS, POSITIONS, type Stakes } from "../../rules/stakes.ts";
import { cardsAbout } from "../cards/card-index.ts";
import { Card, cardById, speaksFor, withFields } from "../cards/card.ts";
import { postCard } from "../cards/post.ts";
import { blankView, button, type CardView } from "../cards/view.ts";
import { choiceField, lineField } from "../models/fields.ts";
import { formatStakes } from "../rolls/stakes.ts";
import type { Asked, RequestCard } from "./request-card.ts";

const Fields = withFields(Card, () => ({
  actorUuid: lineField(),
  name: lineField(),
  position: choiceField(POSITIONS, DEFAULT_STAKES.position),
  impact: choiceField(IMPACTS, DEFAULT_STAKES.impact),
}));

/** S2: a player's proposal to answer a request at other stakes. The GM's word on it is stored on the request. */
export class TradeCard extends Fields {
  get request(): RequestCard | null {
    const card = cardById(this.about);
    return card?.message.type === "request" && card.message.visible ? (card as RequestCard) : null;
  }

  get game(): string {
    return this.request?.game ?? "";
  }

  /** What the GM has agreed to is not taken back by deleting it. */
  override get isKeptWhileRead(): boolean {
    return this.status === "accepted";
  }

  /** A proposal that is edited after the GM's word is a new proposal. */
  get status(): "waiting" | "accepted" | "declined" {
    const word = this.request?.trades[this.id];
    if (word?.position !== this.position || word.impact !== this.impact) return "waiting";
    return word.accepted ? "accepted" : "declined";
  }

  view(): CardView {
    const { request, status, position, impact } = this;
    const title = t("Request.proposal", { stakes: formatStakes(this) });
    const view = blankView(title, [this.name, request?.title].filter(Boolean).join(" · "));
    const member = request?.members.find(({ uuid }) => uuid === this.actorUuid);
    if (!request || !member || (status === "waiting" && member.answer)) {
      view.notes.push({ text: t("Request.Trade.lapsed"), tone: "muted" });
      return view;
    }
    view.notes.push({ text: t(`Request.Trade.${status}`) });
    const decide = (accepted: boolean) => (): Promise<void> =>
      request.write({ trades: { [this.id]: { accepted, position, impact } } });
    if (status === "waiting" && game.user.isGM) {
      view.buttons.push(button("accept", t("Request.accept"), decide(true), true));
      view.buttons.push(button("decline", t("Request.decline"), decide(false)));
    } else if (status !== "waiting" && !member.answer && this.message.isAuthor) {
      view.buttons.push(button("roll", t("Card.roll"), () => request.answer(member), true));
    }
    return view;
  }
}

/** A character's latest proposal. */
export const tradeOf = (request: RequestCard, uuid: string): TradeCard | undefined =>
  cardsAbout(request)
    .filter((card) => card instanceof TradeCard)
    .findLast((card) => card.actorUuid === uuid && speaksFor(card, uuid));

export function agreedStakes(request: RequestCard, uuid: string): Stakes | null {
  const card = tradeOf(request, uuid);
  return card?.status === "accepted" ? { position: card.position, impact: card.impact } : null;
}

export function proposeTrade(request: RequestCard, { uuid, name, actor }: Asked, stakes: Stakes): Promise<unknown> {
  const system = { about: request.id, actorUuid: uuid, name, ...stakes };
  const whisper = [...request.message.whisper] as string[];
  return postCard({ type: "trade", system, actor: actor ?? undefined, visibility: "public", whisper });
}
