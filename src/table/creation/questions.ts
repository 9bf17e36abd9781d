// What every creator asks. Each question starts on an answer that chance or a calling has picked, so any may be skipped.
import { t } from "../../foundry/i18n.ts";
import { hashOf } from "../../rules/hash.ts";
import { Form, type Options, type Question } from "../forms/form.ts";
import { sameName } from "../input.ts";
import type { Option } from "../windows/controls.ts";

/** Picks from a list. The same topic always gives the same pick. */
export type Chance<Topic extends string = string> = (topic: Topic, entries: readonly string[]) => string;

/** Divisible by the length of most lists that chance picks from, so that no entry is favoured. */
const CHANCE_DIE = 1800;

/** One roll gives any number of deals, since a dialog cannot wait for dice while it is drawn. */
export async function rollChance(topics: readonly string[]): Promise<(deal: number) => Chance> {
  const roll = await new Roll(`${topics.length}d${CHANCE_DIE}`).evaluate({ allowInteractive: false });
  const faces = roll.dice[0]?.results ?? [];
  return (deal) => (topic, entries) => {
    const face = (faces[topics.indexOf(topic)]?.result ?? 1) - 1;
    const place = deal ? parseInt(hashOf(`${deal} ${face} ${topic}`).slice(4, 12), 16) : face;
    return entries[place % entries.length] ?? "";
  };
}

/** Enough that an answer which chance gives once in eight is sure to come up. */
const MOST_DEALS = 200;

/**
 * The first deal that suits a macro's options, as a Relic needs a Zealot. If none does, it is the one that comes nearest,
 * so that the refusal names the real slip.
 */
export function suitingDeal(options: Options, ask: (form: Form, deal: number) => unknown): number {
  let best = { deal: 0, faults: Infinity };
  for (let deal = 0; deal < MOST_DEALS && best.faults; deal++) {
    const form = new Form(options, null);
    ask(form, deal);
    const misread = form.problems.length;
    form.refuseUnasked();
    const faults = misread + 2 * (form.problems.length - misread);
    if (faults < best.faults) best = { deal, faults };
  }
  return best.deal;
}

/** A table is one string with bars between its entries, so that a translation may have any number of them. */
export const entriesOf = (key: string): string[] => t(key).split("|");

export function askLine(form: Form, name: string, label: string, start: string): string {
  if (form.raw(name) === undefined) form.correct(name, start);
  return form.text({ name, label, placeholder: start }) || start;
}

/** Asks for lines that start on an entry of `<words>.Table.<topic>`, unless they are given another start. */
export const linesFrom =
  <Topic extends string>(form: Form, chance: Chance<Topic>, words: string) =>
  (topic: Topic, label: string, start = ""): string =>
    askLine(form, topic, t(label), start || chance(topic, entriesOf(`${words}.Table.${topic}`)));

/** A choice with a line under it, which says what the answer means. */
export function askExplained<Id extends string>(
  form: Form,
  question: Question,
  options: readonly Option[],
  start: string,
  explain: (id: Id) => string,
): Id {
  const id = form.choice(question, options, start) as Id;
  // The hint depends on the answer, so it cannot be part of the question.
  Object.assign(form.controls.at(-1) ?? {}, { hint: explain(id) });
  return id;
}

/**
 * A different answer to each question, for as long as there are options left. Each starts on the first of `suggested`
 * that no other question has.
 */
export function askDifferent(
  form: Form,
  questions: readonly (Question & { readonly suggested: readonly string[] })[],
  options: readonly Option[],
): string[] {
  const isNamed = ({ value, label }: Option, raw: unknown): boolean =>
    typeof raw === "string" && (sameName(raw, value) || sameName(raw, label));
  const answers: string[] = [];
  for (const [index, { suggested, ...question }] of questions.slice(0, options.length).entries()) {
    const left = options.filter(({ value }) => !answers.includes(value));
    const later = questions.slice(index + 1, options.length).map(({ name }) => form.raw(name));
    const free = left.filter((option) => !later.some((raw) => isNamed(option, raw))).map(({ value }) => value);
    answers.push(form.choice(question, left, suggested.find((id) => free.includes(id)) ?? free[0]));
  }
  return answers;
}

/** A house array that fits any number of scores. */
export type ScoreArray = Readonly<Record<"best" | "second" | "rest" | "worst", number>>;

/** Gives out the array, and resolves to the scores by id, with the best first. `order` suggests best, second and worst. */
export function askScores(
  form: Form,
  array: ScoreArray,
  options: readonly Option[],
  order: readonly string[],
): Map<string, number> {
  const places = ["best", "second", "worst"] as const;
  const [best = "", second = "", worst = ""] = order;
  const rest = options.map(({ value }) => value).filter((id) => !order.includes(id));
  // A score that the user has claimed must not hand the calling's weakness a good one, or its strength the worst.
  const suggested = { best: [best, second, ...rest], second: [second, best, ...rest], worst: [worst, ...rest, second] };
  const questions = places.map((name) => ({
    name,
    label: t(`Creator.Score.${name}`, { score: array[name] }),
    suggested: suggested[name],
  }));
  const picked = askDifferent(form, questions, options);
  const ids = new Set([...picked, ...options.map(({ value }) => value)]);
  return new Map(Array.from(ids, (id, index) => [id, array[places[index] ?? "rest"]]));
}
