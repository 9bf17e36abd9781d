import { numeral, plural, signed, t } from "../../../foundry/i18n.ts";
import { CHECKED_EXCHANGES, DISPOSITION, type Standing } from "../../../rules/errant/negotiation.ts";
import { reactionAt, type Reaction } from "../../../rules/errant/npcs.ts";
import { span } from "../../../rules/numbers.ts";
import { portraitOf } from "../../../table/actors.ts";
import { blankView, button, type CardControl, type CardPicture, type CardView } from "../../../table/cards/view.ts";
import { readNumber, type Field } from "../../../table/input.ts";
import { withdraw } from "../../../table/rolls/answers.ts";
import { formatStakes } from "../../../table/rolls/stakes.ts";
import { askToConfirm } from "../../../table/windows/dialogs.ts";
import { offerNext } from "./moves.ts";
import { Talk, TOLERATED } from "./talk.ts";
import { formatTerms, readTerms } from "./terms.ts";

/** The reaction table, whose last cell holds any higher disposition too. */
const SCALE = { min: DISPOSITION.min, max: 12 };

const FACES: Readonly<Record<Reaction, string>> = {
  hostile: "fa-face-angry",
  unfriendly: "fa-face-frown",
  unsure: "fa-face-meh",
  amicable: "fa-face-smile",
  friendly: "fa-face-laugh-beam",
};

interface TalkPicture extends CardPicture {
  readonly bands: readonly { face: string; isNow: boolean; cells: { label: number; isNow: boolean }[] }[];
  readonly pips: readonly ("spent" | "left" | "over")[];
  readonly caption: string;
}

/** "Disposition 8: Unsure. 4 exchanges left." */
export function formatStanding({ disposition, left }: Standing): string {
  const reaction = t(`Encounter.Reaction.${reactionAt(disposition).reaction}`);
  return t("Parley.standing", { disposition, reaction, left: plural("Parley.left", left) });
}

/** A negotiation, which is the GM's card. Its picture follows the exchanges that are posted about it. */
export class NegotiationCard extends Talk {
  view(): CardView {
    const { standing, name, title } = this;
    const { reaction, dv } = reactionAt(standing.disposition);
    const view = blankView(title || t("Parley.name"), title === name ? t("Parley.name") : name);
    view.portrait = portraitOf(name, this.img);
    const aside = dv ? t("Parley.adds", { dv: signed(dv) }) : "";
    view.verdict = { text: t(`Encounter.Reaction.${reaction}`), tone: "neutral", aside };
    view.pictures.push(this.#picture(standing));
    for (const kind of this.isOpen ? CHECKED_EXCHANGES : []) {
      const terms = this.termsNow(kind);
      view.facts.push(t(`Parley.Terms.${kind}`, { dv: numeral(terms.dv), stakes: formatStakes(terms) }));
    }
    if (game.user.isGM) view.more.push(...this.#adjustments);
    offerNext(this, view);
    if (game.user.isGM && !["fought", "chased"].includes(this.phase))
      view.more.push(button("undo", t("Card.undo"), () => this.#undo()));
    return view;
  }

  #picture(standing: Standing): TalkPicture {
    const { disposition, left, steps } = standing;
    const now = Math.min(disposition, SCALE.max);
    const bands = Array.from(
      Map.groupBy(span(SCALE), (total) => reactionAt(total).reaction),
      ([reaction, totals]) => ({
        face: FACES[reaction],
        isNow: totals.includes(now),
        cells: totals.map((total) => ({ label: total === now ? disposition : total, isNow: total === now })),
      }),
    );
    const made = steps.map(({ overstays }) => (overstays ? "over" : "spent"));
    const pips = [...made, ...Array<"left">(left).fill("left")] as const;
    const caption = plural("Parley.left", left);
    return { partial: "errantry.negotiation", description: formatStanding(standing), bands, pips, caption };
  }

  get #adjustments(): CardControl[] {
    const text = (field: Required<Field>, value: string, run: CardControl["run"]): CardControl => ({
      kind: "text",
      ...field,
      value,
      run,
    });
    const start = { name: "start", label: t("Parley.start") };
    const tolerated = { name: "tolerated", label: t("Parley.tolerated") };
    return [
      text(start, String(this.start), (typed) => this.write({ start: readNumber(start, typed, DISPOSITION) })),
      text(tolerated, String(this.tolerated), (typed) =>
        this.write({ tolerated: readNumber(tolerated, typed, TOLERATED) }),
      ),
      ...CHECKED_EXCHANGES.map((kind) => {
        const field = { name: `terms-${kind}`, label: t(`Parley.Kind.${kind}`) };
        return text(field, formatTerms(this.terms[kind]), (typed) =>
          this.write({ terms: { [kind]: readTerms(field, typed) } }),
        );
      }),
    ];
  }

  /** Its own card is struck out last, so an Undo that is cut short can be pressed again. */
  async #undo(): Promise<void> {
    const cards = this.exchanges.map(({ card }) => card);
    const list = cards.map((card) => `${card.name}: ${card.view().title}`);
    const question = { title: "ERRANTRY.Changes.undoTitle", yes: "ERRANTRY.Changes.undoAll", list };
    if (list.length && !(await askToConfirm({ ...question, text: t("Parley.undoAlso") }))) return;
    for (const card of cards.reverse()) if (!(await withdraw(card))) return;
    await this.write({ withdrawn: true });
  }
}
