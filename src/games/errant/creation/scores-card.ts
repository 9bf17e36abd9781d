import { t } from "../../../foundry/i18n.ts";
import { ATTRIBUTES, type Attribute } from "../../../rules/errant/check.ts";
import { D4 } from "../../../rules/errant/dice.ts";
import { sum } from "../../../rules/numbers.ts";
import { Card } from "../../../table/cards/card.ts";
import { blankView, type CardView } from "../../../table/cards/view.ts";
import { facesOf } from "../../../table/dice.ts";
import type { Picture } from "../../../table/windows/controls.ts";

export const SCORES_TYPE = "errantScores";

/** The dice behind each attribute. */
export type Faces = Readonly<Record<Attribute, readonly number[]>>;

export const facesIn = (rolls: readonly Roll[]): Faces =>
  Object.fromEntries(ATTRIBUTES.map((id, index) => [id, rolls[index] ? facesOf(rolls[index], D4) : []])) as Record<
    Attribute,
    number[]
  >;

export function scoresPicture(faces: Faces): Picture & { readonly rows: object[] } {
  const rows = ATTRIBUTES.map((id) => ({ name: t(`Errant.Attribute.${id}`), faces: faces[id], score: sum(faces[id]) }));
  return {
    partial: "errantry.scores",
    rows,
    description: rows.map(({ name, score }) => `${name} ${score}`).join(", "),
  };
}

/** A new Errant's attributes, rolled where everyone can see. */
export class ScoresCard extends Card {
  get game(): string {
    return "errant";
  }

  view(): CardView {
    const view = blankView(t("Creator.Errant.title"), t("Creator.inOrder"));
    view.pictures.push(scoresPicture(facesIn(this.message.rolls)));
    return view;
  }
}
