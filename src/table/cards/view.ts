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

/** What came of a roll, in the story. */
export interface OutcomeLine {
  readonly text: string;
  readonly detail?: string;
  /** It only puts the grade into words, and gives way to any other. */
  readonly isPlain?: boolean;
  readonly button?: CardControl;
}

/** Outcomes to pick from. Each choice's `hint` says what it does. */
export interface Offers {
  readonly title: string;
  readonly isOpen: boolean;
  /** Whether they are put to the player. */
  readonly isChoice?: boolean;
  readonly choices: readonly CardControl[];
  readonly controls: readonly CardControl[];
}

/** What a roll means, for someone who has not read the rules. */
export interface Help {
  readonly lines: readonly string[];
  readonly isOpen: boolean;
  readonly controls: readonly CardControl[];
}

/** One viewer's card. It holds nothing that this viewer may not see. */
export interface CardView {
  title: string;
  subtitle: string;
  portrait?: Portrait;
  verdict?: Verdict;
  readonly pictures: CardPicture[];
  outcomes?: OutcomeLine[];
  offers?: Offers;
  /** Position and Impact as one line, which opens on their scales. */
  stakes?: { readonly line: string; readonly fields: readonly CardControl[] };
  readonly facts: string[];
  readonly fields: CardControl[];
  readonly notes: Note[];
  readonly buttons: CardControl[];
  /** Rarer controls, folded away. */
  readonly more: CardControl[];
  help?: Help;
}

export function blankView(title: string, subtitle = ""): CardView {
  return { title, subtitle, pictures: [], facts: [], fields: [], notes: [], buttons: [], more: [] };
}

export function button(name: string, label: string, run: () => unknown, primary = false): CardControl {
  return { kind: "button", name, label, run, primary };
}

export function findControl(view: CardView, name: string): CardControl | undefined {
  const { pictures, outcomes = [], offers, stakes, fields, notes, buttons, more, help } = view;
  const drawn = pictures.flatMap((picture) => picture.controls ?? []);
  const onLines = [...outcomes, ...notes].flatMap((line) => line.button ?? []);
  const folded = [offers?.choices, offers?.controls, stakes?.fields, help?.controls].flatMap((each) => each ?? []);
  const controls = [...drawn, ...fields, ...onLines, ...folded, ...buttons, ...more];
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
