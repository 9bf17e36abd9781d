import { t } from "../../../foundry/i18n.ts";
import { actorByUuid, ownedActor, portraitOf } from "../../../table/actors.ts";
import { cardsAbout } from "../../../table/cards/card-index.ts";
import { Card, speaksFor, withFields, type Dependency } from "../../../table/cards/card.ts";
import { undoneNote } from "../../../table/cards/change-notes.ts";
import { blankView, button, type CardView } from "../../../table/cards/view.ts";
import { liveChange } from "../../../table/changes/record.ts";
import { undoChange } from "../../../table/changes/undo.ts";
import type { Term } from "../../../table/forms/terms.ts";
import { lineField, wholeField } from "../../../table/models/fields.ts";

const Fields = withFields(Card, () => ({
  actorUuid: lineField(),
  name: lineField(),
  /** What gives the aid, such as a wand. */
  title: lineField(),
  amount: wholeField(),
}));

/** Lowers the DV of the Check that it is about. It is the giver's own card, since they may not own that one. */
export class AidCard extends Fields {
  get game(): string {
    return "errant";
  }

  override get isKeptWhileRead(): boolean {
    return true;
  }

  override get dependsOn(): Dependency[] {
    return [this.actorUuid];
  }

  view(): CardView {
    const view = blankView(this.title, this.name);
    view.portrait = portraitOf(this.name, actorByUuid(this.actorUuid)?.img ?? null);
    const text = t("Relic.aid", { amount: this.amount });
    const undo = this.message.isOwner ? button("undo", t("Card.undo"), () => this.#withdraw()) : undefined;
    view.notes.push(this.withdrawn ? undoneNote(text) : { text, button: undo });
    return view;
  }

  async #withdraw(): Promise<void> {
    const actor = ownedActor(this.actorUuid, this.name);
    // The record may no longer hold the payment, or may be of format 1, whose undo leaves the card alone.
    if (!liveChange(actor, { card: this.id }) || (await undoChange(actor, { card: this.id })))
      await this.write({ withdrawn: true });
  }
}

/** Each aid that stands, as a modifier whose label says all of it. */
export const aidFor = (check: Card): Term[] =>
  cardsAbout(check)
    .filter((card) => card instanceof AidCard)
    .filter((aid) => speaksFor(aid, aid.actorUuid))
    .map(({ name, title, amount }) => ({ label: t("Relic.aided", { name, title, amount }), value: -amount }));
