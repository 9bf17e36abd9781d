import { t } from "../../foundry/i18n.ts";
import type { Portrait } from "../actors.ts";
import type { Control, Picture } from "../windows/controls.ts";

/** A control with what it does. A viewer may use exactly the controls that their own view of the card holds. */
export interface CardControl extends Control {
  readonly run: (value: string) => unknown;
}

export interface CardPicture extends Picture {
  /** The controls that its partial draws. */
  readonly controls?: readonly CardControl[];
}

export interface Verdict {
  readonly text: string;
  readonly tone: "success" | "failure" | "neutral";
  readonly aside?: string;
}

/** A follow-up, shown as a line on the card and not as a message of its own. */
export interface Note {
  readonly text: string;
  readonly tone?: "alarm" | "muted";
  readonly undone?: boolean;
  readonly button?: CardControl;
}

/** One viewer's card. It holds nothing that this viewer may not see. */
export interface CardView {
  title: string;
  subtitle: string;
  portrait?: Portrait;
  verdict?: Verdict;
  readonly pictures: CardPicture[];
  readonly facts: string[];
  readonly fields: CardControl[];
  readonly notes: Note[];
  readonly buttons: CardControl[];
  /** Rarer controls, folded away. */
  readonly more: CardControl[];
}

export function blankView(title: string, subtitle = ""): CardView {
  return { title, subtitle, pictures: [], facts: [], fields: [], notes: [], buttons: [], more: [] };
}

export function button(name: string, label: string, run: () => unknown, primary = false): CardControl {
  return { kind: "button", name, label, run, primary };
}

export function findControl(
  { pictures, fields, notes, buttons, more }: CardView,
  name: string,
): CardControl | undefined {
  const drawn = pictures.flatMap((picture) => picture.controls ?? []);
  const controls = [...drawn, ...fields, ...notes.flatMap((note) => note.button ?? []), ...buttons, ...more];
  return controls.find((control) => control.name === name && !control.disabled);
}

/** What a withdrawn card still says. It keeps its dice, and has nothing to press. */
export function struckOut({ title, subtitle, portrait, verdict, pictures, facts, notes }: CardView): CardView {
  return {
    ...blankView(title, subtitle),
    portrait,
    verdict: { text: t("Card.withdrawn"), tone: "neutral", aside: verdict?.text },
    pictures: pictures.filter(({ controls }) => !controls),
    facts,
    notes: notes.filter(({ undone }) => undone),
  };
}
