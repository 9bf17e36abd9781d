// Checks an outcome that comes from the editor, a file or a module.
import { t } from "../../foundry/i18n.ts";
import { hashOf } from "../../rules/hash.ts";
import { tidyText } from "../../rules/numbers.ts";
import { GRADES, type Outcome, type OutcomeEffect } from "../../rules/outcomes.ts";
import { gameSwitches } from "../../table/games.ts";
import { isBlank, readChoice, readFlag, readNumber, readText, Refusal, type Field } from "../../table/input.ts";
import { isData } from "../../table/migration/steps.ts";
import { effectTypesOf, type EffectType } from "../../table/outcomes/effects.ts";

export const FORMAT = "errantry-outcomes";
export const MOST_EFFECTS = 3;
export const MOST_OUTCOMES = 2000;

function refuse(key: string, field: string, values: Record<string, string | number> = {}): never {
  throw new Refusal(t(`Outcomes.Fault.${key}`, { field, ...values }), field);
}

function membersOf(raw: unknown, name: string, known: readonly string[]): Record<string, unknown> {
  if (!isData(raw)) refuse("object", name);
  const stray = Object.keys(raw).find((key) => !known.includes(key));
  if (stray) throw new Refusal(t("Input.unknown", { field: stray.slice(0, 40), known: known.join(", ") }), stray);
  return raw;
}

/** A list or one text, either of which may have commas. */
const listOf = (raw: unknown): unknown[] =>
  [raw]
    .flat()
    .flatMap((each) => (typeof each === "string" ? each.split(/[,;]/) : [each]))
    .filter((each) => !isBlank(each));

export function readWords(field: Field, raw: unknown): string {
  const [words, place] = [
    readText(field, raw)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
    field.label ?? field.name,
  ];
  if (words.includes("\uFFFD")) throw new Refusal(t("House.Fault.garbled", { place }), field.name);
  return words || refuse("blank", place);
}

export function readLabel(field: Field, raw: unknown): string {
  const label = readWords(field, raw);
  const [stray] = /\{(?!name\}|foe\})[^}]*\}/.exec(label) ?? [];
  if (stray) throw new Refusal(t("Outcomes.Fault.placeholder", { stray }), field.name);
  return label;
}

export const readTags = (field: Field, raw: unknown): string[] =>
  listOf(raw).map((tag) => tidyText(readWords(field, tag)).toLowerCase());

export function readAmount(field: Field, raw: unknown, range: Required<EffectType>["amount"]): number {
  return readNumber(field, raw, range) || refuse("zero", field.label ?? field.name);
}

function readEffect(gameId: string, raw: unknown): OutcomeEffect {
  const given = membersOf(raw, "effects", ["type", "amount", "what", "onFoe"]);
  const { type, amount, what } = readChoice({ name: "type" }, given.type, effectTypesOf(gameId), (each) => [each.type]);
  for (const [name, takes] of Object.entries({ amount, what }))
    if (!takes && given[name]) refuse("takesNo", name, { type });
  const which = (options: () => { value: string; label: string }[]): string =>
    readChoice({ name: "what" }, given.what, options(), ({ value, label }) => [value, label]).value;
  return {
    type,
    ...(amount && { amount: readAmount({ name: "amount" }, given.amount, amount) }),
    ...(what && { what: what === "words" ? readWords({ name: "what" }, given.what) : which(what) }),
    ...(!isBlank(given.onFoe) && readFlag({ name: "onFoe" }, given.onFoe) && { onFoe: true }),
  };
}

/** Each effect is worked out alone, so a second of the same would be lost or refused when the outcome is taken. */
export function repeatIn(effects: readonly OutcomeEffect[]): Refusal | undefined {
  const alike = Map.groupBy(effects, ({ type, what, onFoe }) => [type, what?.toLowerCase(), Boolean(onFoe)].join());
  const repeat = [...alike.values()].find((same) => same.length > 1)?.[0];
  return repeat && new Refusal(t("Outcomes.Fault.repeat", { type: t(`Outcomes.Effect.${repeat.type}`) }), "effects");
}

/** One with no id is known by its words, so that reading it twice adds it once. */
export function readOutcome(raw: unknown): Outcome {
  const given = membersOf(raw, "outcome", ["id", "game", "label", "grades", "tags", "effects"]);
  const game = readChoice({ name: "game" }, given.game, [...gameSwitches.keys()]);
  const label = readLabel({ name: "label" }, given.label);
  const grades = listOf(given.grades).map((grade) => readChoice({ name: "grades" }, grade, GRADES));
  if (!grades.length) refuse("blank", "grades");
  const listed: unknown[] = [given.effects ?? []].flat();
  if (listed.length > MOST_EFFECTS) refuse("many", "effects", { max: MOST_EFFECTS });
  const effects = listed.map((effect) => readEffect(game, effect));
  const repeat = repeatIn(effects);
  if (repeat) throw repeat;
  return {
    id: readText({ name: "id" }, given.id) || `own-${hashOf(`${game} ${label}`)}`,
    game,
    label,
    grades: GRADES.filter((grade) => grades.includes(grade)),
    tags: readTags({ name: "tags" }, given.tags),
    effects,
  };
}

/** All of them or none. A fault names the outcome that has it. */
export function readOutcomes(raw: unknown): Outcome[] {
  if (!Array.isArray(raw)) refuse("list", "outcomes");
  if (raw.length > MOST_OUTCOMES) refuse("many", "outcomes", { max: MOST_OUTCOMES });
  const seen = new Set<string>();
  return raw.map((each: unknown, index) => {
    try {
      const outcome = readOutcome(each);
      if (seen.has(outcome.id)) refuse("twice", "id");
      seen.add(outcome.id);
      return outcome;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const label = isData(each) && typeof each.label === "string" ? each.label.slice(0, 40) : "";
      return refuse(label ? "inNamed" : "in", error.field, { number: index + 1, label, fault: error.message });
    }
  });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse("json", "file", { reason: (error as Error).message });
  }
}

/** What Export writes, or a bare list of outcomes. */
export function readOutcomesFile(text: string): { outcomes: Outcome[]; off: string[] } {
  const file = parse(text);
  if (Array.isArray(file)) return { outcomes: readOutcomes(file), off: [] };
  if (!isData(file) || file.format !== FORMAT) refuse("format", "format", { format: FORMAT });
  const { outcomes, off } = membersOf(file, "file", ["format", "outcomes", "off"]);
  return { outcomes: readOutcomes(outcomes), off: [off ?? []].flat().map((id) => readWords({ name: "off" }, id)) };
}
