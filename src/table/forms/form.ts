import { signed, t } from "../../foundry/i18n.ts";
import type { Range } from "../../rules/arguments.ts";
import { isBlank, MODIFIER, readChoice, readFlag, readNumber, readText, Refusal, sameName } from "../input.ts";
import type { Control, Option, Row } from "../windows/controls.ts";
import type { Term } from "./terms.ts";

/** Options as a macro, link, sheet or dialog gives them. Nothing in them has been checked yet. */
export type Options = Readonly<Record<string, unknown>>;

/** The dialog's two columns: what is typed, and what follows from it. "none" is an option with no control. */
type Place = "input" | "result" | "none";

export interface Question extends Pick<Control, "name" | "label" | "hint" | "placeholder"> {
  readonly kind?: "scale" | "select";
  readonly place?: Place;
}

/** A modifier that the character's gear, state or surroundings supply, which the player can switch on or off. */
export interface Offer extends Term {
  readonly id: string;
  readonly on: boolean;
  /** Shown in place of the value. */
  readonly hint?: string;
}
const MOST_ROWS = 20;

/** A macro's author may have passed anything. */
export function copyOfOptions(given: unknown): Record<string, unknown> {
  if (typeof given !== "object" || !given || Array.isArray(given)) throw new Refusal(t("Refusal.noOptions"), "options");
  return { ...given };
}

const typed = (value: unknown): string => (typeof value === "string" || typeof value === "number" ? String(value) : "");

/**
 * One reading of a set of options. Each question checks its option, notes any problem and describes its own control,
 * so a feature states its options once and gets both the macro API and the dialog.
 */
export class Form {
  readonly problems: Refusal[] = [];
  readonly controls: (Control & { readonly place: Place })[] = [];
  /** Buttons that set several options at once. */
  readonly shortcuts: (Control & { readonly sets: Options })[] = [];
  /** What the user should read before they answer. */
  readonly notes: string[] = [];
  /** Options that the caller fixed. The dialog shows them but does not let them change. */
  locked: readonly string[] = [];
  readonly #given: Options;
  readonly #edits: Record<string, unknown> | null;
  readonly #asked = new Set(["dialog", "use"]);
  readonly #offered: string[] = [];

  /** `edits` is what the user has changed in the dialog, or null with no dialog. */
  constructor(given: Options, edits: Options | null) {
    this.#given = given;
    this.#edits = edits && { ...edits };
  }

  get inDialog(): boolean {
    return this.#edits !== null;
  }

  /** Whether the caller, and not the dialog, supplied the option. */
  wasGiven(name: string): boolean {
    return !isBlank(this.#given[name]);
  }

  /** The option as it came, for one that needs its own reading. */
  raw(name: string): unknown {
    this.#asked.add(name);
    return this.#edits && name in this.#edits ? this.#edits[name] : this.#given[name];
  }

  /** What a shortcut keeps in the dialog for itself. It is no option, so a macro cannot give it. */
  kept(name: string): unknown {
    return this.#edits?.[name];
  }

  /** In the dialog, stands in for a choice that other answers have ruled out. */
  correct(name: string, value: unknown): void {
    if (this.#edits) this.#edits[name] = value;
  }

  /** A text input with its own parser, which throws a Refusal. A blank gives the fallback. */
  parsed<Value>(question: Question, parse: (field: Question, raw: unknown) => Value, fallback: Value): Value {
    const value = this.#read(question, parse, fallback);
    this.#show(question, { kind: "text", value: typed(this.raw(question.name)) });
    return value;
  }

  number<Fallback>(question: Question, range: Range, fallback: Fallback): number | Fallback {
    return this.parsed<number | Fallback>(question, (field, raw) => readNumber(field, raw, range), fallback);
  }

  text(question: Question): string {
    const value = this.#read(question, readText, "");
    this.#show(question, { kind: "text", wide: true, value: typed(this.raw(question.name)) });
    return value;
  }

  flag(question: Question, fallback: boolean): boolean {
    const checked = this.#read(question, readFlag, fallback);
    this.#show(question, { kind: "toggle", checked });
    return checked;
  }

  /** One option's value, given by value, label or alias. With no fallback a macro must choose; a dialog starts on the first. */
  choice(question: Question, options: readonly (Option & { alias?: string })[], fallback?: string): string {
    const parse = (field: Question, raw: unknown): string =>
      readChoice(field, typeof raw === "number" ? String(raw) : raw, options, namesOf).value;
    const required = fallback === undefined && !this.inDialog;
    const start = fallback ?? options[0]?.value ?? "";
    const cleared = this.#edits?.[question.name] === "" && options.some(({ value }) => value === "");
    const edited = this.#edits?.[question.name];
    // Another answer has changed what there is to choose from.
    if (edited !== undefined && !options.some(({ value }) => value === typed(edited)))
      this.correct(question.name, start);
    const value = cleared ? "" : this.#read(question, parse, start, required);
    this.#show(question, { kind: question.kind ?? "select", options, value });
    return value;
  }

  /** A list of named numbers. A macro may give bare numbers. `placeholder` names one that has no name. */
  rows(question: Question & { readonly placeholder: string }, range: Range = MODIFIER): Term[] {
    const { name, label, placeholder } = question;
    const raw = this.raw(name) ?? [];
    const entries: unknown[] = Array.isArray(raw) ? raw : [raw];
    if (entries.length > MOST_ROWS) {
      this.problems.push(new Refusal(t("Input.rows", { field: this.inDialog ? label : name, max: MOST_ROWS }), name));
    }
    const rows: Row[] = [];
    const terms = entries.slice(0, MOST_ROWS).flatMap((entry, index) => {
      const row = (typeof entry === "object" && entry ? entry : { value: entry }) as Partial<
        Record<keyof Term, unknown>
      >;
      const before = this.problems.length;
      const named = this.#note(() => readText({ name, label }, row.label), "") || placeholder;
      const field = { name: `${name}[${index}]`, ...(this.inDialog && { label: named }) };
      const unused = isBlank(row.value) && isBlank(row.label);
      const value = unused ? 0 : this.#note(() => readNumber(field, row.value, range), 0);
      rows.push({ label: typed(row.label), value: typed(row.value), invalid: this.problems.length > before });
      return value ? { label: named, value } : [];
    });
    this.#show(question, { kind: "rows", rows });
    return terms;
  }

  /** The offers that are switched on. A macro switches one on by listing its id or name under `use`. */
  offers(offers: readonly Offer[]): Term[] {
    const wanted = [this.#given.use ?? []].flat().map(typed);
    return offers.flatMap(({ id, label, value, on, hint = signed(value) }) => {
      const used = on || wanted.some((name) => name === id || sameName(name, label));
      this.#offered.push(id, label);
      return this.flag({ name: `use-${id}`, label, hint }, used) ? { label, value } : [];
    });
  }

  shortcut(name: string, label: string, sets: Options): void {
    if (Object.keys(sets).some((option) => this.locked.includes(option))) return;
    this.shortcuts.push({ kind: "button", name, label, sets });
  }

  /** Notes each given option that no question asked for, which is most likely a typing slip. */
  refuseUnasked(): void {
    const known = [...this.#asked].filter((name) => !name.startsWith("use-")).join(", ");
    for (const [name, value] of Object.entries(this.#given)) {
      if (this.#asked.has(name) || value === undefined) continue;
      this.problems.push(new Refusal(t("Input.unknown", { field: name, known }), name));
    }
    for (const name of [this.#given.use ?? []].flat().map(typed)) {
      if (this.#offered.some((offered) => sameName(offered, name))) continue;
      this.problems.push(new Refusal(t("Input.notOffered", { name }), "use"));
    }
    // An option that seems to be missing may be the one that was misspelt.
    const isMissing = ({ field }: Refusal): number =>
      Number(this.#asked.has(field) && field !== "use" && !this.wasGiven(field));
    this.problems.sort((one, other) => isMissing(one) - isMissing(other));
  }

  #read<Value>(
    question: Question,
    parse: (field: Question, raw: unknown) => Value,
    fallback: Value,
    required = false,
  ): Value {
    const raw = this.raw(question.name);
    if (isBlank(raw) && !required) return fallback;
    const edited = this.#edits !== null && question.name in this.#edits;
    return this.#note(() => parse(edited ? question : { ...question, label: question.name }, raw), fallback);
  }

  #note<Value>(read: () => Value, fallback: Value): Value {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problems.push(error);
      return fallback;
    }
  }

  #show(question: Question, control: Omit<Control, "name" | "label">): void {
    const invalid = this.problems.some(({ field }) => field === question.name);
    const disabled = this.locked.includes(question.name);
    // A text input's hint says what to type.
    const hint = disabled && control.kind === "text" ? undefined : question.hint;
    this.controls.push({ place: "input", ...question, ...control, hint, invalid, disabled });
  }
}

const namesOf = ({ value, label, alias }: Option & { alias?: string }): string[] => [alias ?? value, value, label];
