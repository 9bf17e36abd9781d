import { openSheet } from "../../../foundry/applications.ts";
import { t } from "../../../foundry/i18n.ts";
import { portraitOf } from "../../../table/actors.ts";
import { Card, withFields, type Dependency } from "../../../table/cards/card.ts";
import { changeNotes } from "../../../table/cards/change-notes.ts";
import { blankView, button, type CardView } from "../../../table/cards/view.ts";
import { lineField, listField } from "../../../table/models/fields.ts";
import { contractsOf } from "../models/contract.ts";
import { mountOf } from "../models/mount.ts";
import { carriageOf, takesRiders } from "./riding.ts";

export const HIRE_KEY = "hire";

const Fields = withFields(Card, () => ({
  /** Actors' ids. The servant has theirs before they exist. */
  employer: lineField(),
  servant: lineField(),
  name: lineField(),
  img: lineField(),
  trade: lineField(),
  facts: listField(lineField()),
}));

/** A retainer who was hired, or an animal or vehicle that was bought. */
export class HireCard extends Fields {
  get game(): string {
    return "errant";
  }

  override get dependsOn(): Dependency[] {
    return [`Actor.${this.employer}`, `Actor.${this.servant}`];
  }

  view(): CardView {
    const view = blankView(this.name, this.trade === this.name ? "" : this.trade);
    view.portrait = portraitOf(this.name, this.img);
    view.facts.push(...this.facts);
    const [employer, servant] = [game.actors.get(this.employer), game.actors.get(this.servant)];
    view.notes.push(...[employer, servant].flatMap((actor) => changeNotes(actor ?? null, this.id)));
    const contract = employer && contractsOf(employer).find(({ id }) => id === this.servant);
    if (!contract?.isInForce) return view;
    const { state, kind, name } = contract;
    const mount = kind === "animal" ? mountOf(servant) : null;
    const use = !mount || takesRiders(mount) ? kind : carriageOf(mount).capacity ? "pack" : "livestock";
    const next = state === "awaited" ? "Retainer.State.awaited" : `Retainer.Next.${use}`;
    view.notes.push({ text: t(next, { name }), tone: "muted" });
    if (servant?.isOwner) view.buttons.push(button("open", t("Sheet.open", { name }), () => openSheet(servant)));
    return view;
  }
}
