import { numeral, t } from "../foundry/i18n.ts";
import { ANY_SCORE, type Range } from "../rules/arguments.ts";
import { readWhole, tidyText } from "../rules/numbers.ts";

/** A refusal that the user can act on. Its message is ready to show, and `field` is the input at fault. */
export class Refusal extends Error {
  readonly field: string;

  constructor(message: string, field = "") {
    super(message);
    this.field = field;
  }
}

export function requireGm(): void {
  if (!game.user.isGM) throw new Refusal(t("Refusal.gmOnly"));
}

export interface Field {
  /** The input's or the macro option's name. */
  readonly name: string;
  /** What the user reads. A macro's author reads the name. */
  readonly label?: string;
}

export const MODIFIER: Range = { min: -99, max: 99 };
const TEXT_LIMIT = 200;

export const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === "string" && tidyText(value) === "");

function refuse(key: string, { name, label = name }: Field, value: unknown, values: Record<string, string>): never {
  const format: (value: unknown) => string = typeof value === "object" ? JSON.stringify : String;
  const shown = format(value).slice(0, 40);
  const found = isBlank(value) ? t("Input.blank") : t("Input.found", { value: shown });
  throw new Refusal(t(key, { field: label, found, ...values }), name);
}

/** A whole number, given as one or as typed text. */
export function readNumber(field: Field, value: unknown, { min, max }: Range = ANY_SCORE): number {
  const number = typeof value === "string" ? readWhole(value) : value;
  if (typeof number === "number" && Number.isInteger(number) && number >= min && number <= max) return number;
  return refuse("Input.number", field, value, { min: numeral(min), max: numeral(max) });
}

export const sameName = (one: string, other: string): boolean =>
  tidyText(one).toLowerCase() === tidyText(other).toLowerCase();

/** One of the choices, by its id or by any name that `names` gives it, in any case. */
export function readChoice<Choice>(
  field: Field,
  value: unknown,
  choices: readonly Choice[],
  names: (choice: Choice) => readonly string[] = (choice) => [String(choice)],
): Choice {
  const match = choices.find((choice) => typeof value === "string" && names(choice).some((n) => sameName(n, value)));
  const listed = choices.map((choice) => names(choice)[0]).join(", ");
  return match ?? refuse(listed ? "Input.choice" : "Input.noChoice", field, value, { choices: listed });
}

export function readFlag(field: Field, value: unknown): boolean {
  return typeof value === "boolean" ? value : readChoice(field, String(value), ["true", "false"]) === "true";
}

/** One line of the user's own words. */
export function readText(field: Field, value: unknown, limit = TEXT_LIMIT): string {
  if (isBlank(value)) return "";
  if (typeof value === "string" && value.length <= limit) return value.trim();
  return refuse("Input.text", field, value, { max: String(limit) });
}

/** Shows a message as text: Foundry's notifications take HTML, and these often quote what a user typed. */
export function notify(level: "info" | "warn" | "error", message: string, { permanent = false } = {}): void {
  const type = level === "warn" ? "warning" : level;
  ui.notifications.notify(foundry.utils.escapeHTML(message), type, { console: false, permanent });
}

/** The last fault that was shown, since one attempt may be inside another. */
let shownFault: unknown;

/** Runs what a user asked for, and tells them if it fails. An error that is no refusal is a fault, and is thrown on. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (error instanceof Refusal) {
      notify("warn", error.message);
      return;
    }
    if (error !== shownFault)
      notify("error", t("Refusal.fault", { reason: error instanceof Error ? error.message : String(error) }));
    shownFault = error;
    throw error;
  }
}

/** Macros pass `dialog` by habit, and a function that is used as a listener is handed an event or a document. */
function asksNothing(given: unknown): boolean {
  if (isBlank(given) || given instanceof foundry.abstract.Document) return true;
  if (typeof given !== "object" || given === null) return false;
  return "preventDefault" in given || Object.keys(given).every((name) => name === "dialog");
}

/** For a macro's function that takes nothing, and must not seem to have obeyed what it was given. */
export const withoutOptions =
  (action: () => Promise<void>) =>
  async (given?: unknown): Promise<void> => {
    if (!asksNothing(given)) refuse("Input.nothing", { name: "options" }, given, {});
    await action();
  };

/** Foundry reports a macro's error without its message, so a refusal is shown as well as thrown. */
export function forMacros<Args extends unknown[], Result>(action: (...args: Args) => Promise<Result>): typeof action {
  return async (...args) => {
    try {
      return await action(...args);
    } catch (error) {
      if (error instanceof Refusal) notify("warn", error.message);
      throw error;
    }
  };
}
