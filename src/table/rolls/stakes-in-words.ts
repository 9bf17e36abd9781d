// What success and failure will mean, said before the roll.
import { t } from "../../foundry/i18n.ts";
import type { Form, Options, Question } from "../forms/form.ts";
import { readText, Refusal } from "../input.ts";

export interface StakesInWords {
  readonly onSuccess: string;
  readonly onFailure: string;
  /** The failure is written face down. */
  readonly sealed: boolean;
}

/** Whoever called for the roll has the say: the dialog shows their words and takes no others. */
export function askStakesInWords(form: Form): StakesInWords {
  const isOwn = !form.locked.length && (game.user.isGM || !form.wasGiven("sealed"));
  const place = isOwn ? "input" : "none";
  const ask = (name: string): string => {
    const question: Question = { name, label: t(`Stakes.${name}`), placeholder: t("Stakes.optional"), place };
    return form.text(question);
  };
  const [onSuccess, onFailure] = [ask("onSuccess"), ask("onFailure")];
  const seal = { name: "sealed", label: t("Stakes.seal"), place: game.user.isGM ? place : "none" } as const;
  const words = { onSuccess, onFailure, sealed: form.flag(seal, false) };
  if (words.sealed && !onFailure) form.problems.push(new Refusal(t("Stakes.nothingToSeal"), "onFailure"));
  if (!isOwn) form.notes.push(...formatStakesInWords(words));
  return words;
}

/** As a request keeps them, among its options. */
export const stakesInWordsOf = ({ onSuccess, onFailure, sealed }: Options): StakesInWords => ({
  onSuccess: readText({ name: "onSuccess" }, onSuccess),
  onFailure: readText({ name: "onFailure" }, onFailure),
  sealed: sealed === true,
});

/** A line for each, as this user may read it. */
export function formatStakesInWords({ onSuccess, onFailure, sealed }: StakesInWords): string[] {
  const failure = sealed ? (game.user.isGM ? "Stakes.ifFailsSealed" : "Stakes.sealed") : "Stakes.ifFails";
  const lines = [onSuccess && t("Stakes.ifWorks", { text: onSuccess }), onFailure && t(failure, { text: onFailure })];
  return lines.filter(Boolean);
}

const MOST_TAGS = 10;

/** Words by which outcomes are chosen, as a list or parted by commas. */
export function askTags(form: Form): string[] {
  const read = (field: Question, raw: unknown): string[] => {
    const text = readText(field, Array.isArray(raw) ? raw.join(" ") : raw);
    const tags = [...new Set(text.toLowerCase().match(/[^\s,;]+/g))];
    if (tags.length > MOST_TAGS) throw new Refusal(t("Input.rows", { field: "tags", max: MOST_TAGS }), "tags");
    return tags;
  };
  return form.parsed({ name: "tags", label: "", place: "none" }, read, []);
}
