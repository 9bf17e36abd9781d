import { t } from "../../../foundry/i18n.ts";
import { withFields } from "../../../table/cards/card.ts";
import { blankView, button, type CardView } from "../../../table/cards/view.ts";
import { readText } from "../../../table/input.ts";
import { flagField, lineField } from "../../../table/models/fields.ts";
import { companyLabel } from "../models/company.ts";
import { npcOf } from "../models/npc.ts";
import { askForCreature, bandOf } from "./creatures.ts";
import { idAfter, latestAt, MeetingCard, showCard } from "./meeting.ts";
import { rollEncounter } from "./roll.ts";

const Fields = withFields(MeetingCard, () => ({
  /** What the Company finds, which is all that players are shown. */
  clue: lineField(),
  shown: flagField(),
  /** Whether the GM has let it lapse. */
  cold: flagField(),
}));

/** A trace of the creature that the Company will meet next in this region. */
export class SignCard extends Fields {
  get foretells(): boolean {
    return !this.cold;
  }

  get who(): string {
    return this.bands.map(({ name }) => name).join(", ") || t("Meeting.unchosen");
  }

  get #isLatest(): boolean {
    return latestAt(this)?.id === this.id;
  }

  view(): CardView {
    const view = blankView(t("Meeting.sign"), companyLabel(this.companyId));
    if (game.user.isGM) this.#offerToGm(view);
    else {
      view.notes.push({ text: (this.shown && this.clue) || t("Meeting.noClue") });
      view.notes.push({ text: t("Meeting.Next.trail"), tone: "muted" });
    }
    return view;
  }

  #offerToGm(view: CardView): void {
    const { facts, fields, notes, buttons, more } = view;
    const { shown, cold, bands } = this;
    view.verdict = { text: this.who, tone: "neutral" };
    facts.push(...[this.signId && t("Meeting.again"), this.source].filter(Boolean));
    const clue = { name: "clue", label: t("Meeting.clue") };
    const run = (typed: string): Promise<void> => this.write({ clue: readText(clue, typed) });
    (this.clue ? more : fields).push({ ...clue, kind: "text", wide: true, value: this.clue, run });
    const toggle = (): Promise<void> => showCard(this, !shown, { shown: !shown });
    if (this.clue) notes.push({ text: this.clue });
    if (shown) more.push(button("show", t("Meeting.hideAgain"), toggle));
    else buttons.push(button("show", t("Meeting.reveal"), toggle, true));
    notes.push({ text: t(`Meeting.Next.${!this.#isLatest ? "past" : cold ? "cold" : "remembered"}`), tone: "muted" });
    if (this.#isLatest && !cold) {
      (bands[0]?.actorUuid ? more : buttons).push(button("choose", t("Meeting.chooseButton"), () => this.#choose()));
      const track = (): unknown =>
        rollEncounter({ ...this.#where, about: this.id, id: idAfter(this, "E"), sign: this });
      buttons.push(button("track", t("Meeting.track"), track));
    }
    if (this.#isLatest)
      more.push(button("cold", t(cold ? "Meeting.warm" : "Meeting.cool"), () => this.write({ cold: !cold })));
    more.push(this.undoButton);
  }

  get #where(): Pick<SignCard, "companyId" | "kind"> {
    return { companyId: this.companyId, kind: this.kind };
  }

  async #choose(): Promise<void> {
    const actor = await askForCreature();
    if (!actor) return;
    const [was, ...others] = this.bands;
    const band = bandOf({ name: "", count: was && !was.actorUuid ? was.formula : null }, actor);
    const clue = this.shown ? this.clue : npcOf(actor)?.sign || this.clue;
    await this.write({ bands: [{ ...band, number: 1 }, ...others], clue });
  }
}
