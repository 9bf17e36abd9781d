import type { Data } from "../../protocol.ts";
import { unsupported } from "../core/strict.ts";
import { rollFace } from "./faces.ts";

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
}

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
  success?: boolean;
  count?: number;
}

/** The terms inside a group, one list for each argument. */
export const INNER = Symbol("inner terms");
const MOST_DICE = 999;

const FUNCTIONS: Record<string, (...values: number[]) => number> = {
  abs: Math.abs,
  ceil: Math.ceil,
  floor: Math.floor,
  max: Math.max,
  min: Math.min,
  round: Math.round,
};

export abstract class RollTerm {
  options: Data;
  _evaluated = false;
  [INNER]: RollTerm[][] = [];

  constructor({ options = {} }: { options?: Data }) {
    this.options = options;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return (this.options.flavor as string | undefined) ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic(): boolean {
    return this[INNER].flat().every((term) => term.isDeterministic);
  }

  evaluate(options: EvaluateOptions = {}): this {
    if (this._evaluated) throw new Error(`The term ${this.formula} has already been evaluated.`);
    this._evaluated = true;
    for (const term of this[INNER].flat()) term.evaluate(options);
    return this;
  }

  toJSON(): Data {
    const { _evaluated: evaluated, ...own } = Object.fromEntries<unknown>(Object.entries(this));
    return { class: this.constructor.name, evaluated, ...own, ...(this[INNER].length > 0 && { inner: this[INNER] }) };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: { number: number; options?: Data }) {
    super(data);
    this.number = data.number;
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: { operator: string; options?: Data }) {
    super(data);
    this.operator = data.operator;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.operator;
  }
}

function keep(results: DieResult[], modifier: string): void {
  const [, side, count] = /^k([hl]?)(\d*)$/.exec(modifier) ?? unsupported(`the dice modifier "${modifier}"`);
  const ranked = results.filter(({ active }) => active).sort((a, b) => b.result - a.result);
  if (side === "l") ranked.reverse();
  for (const die of ranked.slice(count ? Number(count) : 1)) Object.assign(die, { active: false, discarded: true });
}

function countSuccesses(results: DieResult[], modifier: string): void {
  const [, comparison = "=", target] =
    /^cs([<>]=?|=)?(\d+)$/.exec(modifier) ?? unsupported(`the dice modifier "${modifier}"`);
  for (const die of results) {
    const relation = die.result === Number(target) ? "=" : die.result > Number(target) ? ">" : "<";
    die.success = comparison.includes(relation);
    die.count = Number(die.success);
  }
}

export class Die extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor(data: Partial<Pick<Die, "number" | "faces" | "modifiers" | "results" | "options">> = {}) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
  }

  get expression(): string {
    return `${String(this.number)}d${String(this.faces)}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    const counted = this.results.filter(({ active }) => active);
    return this._evaluated ? counted.reduce((sum, { count, result }) => sum + (count ?? result), 0) : undefined;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  randomFace(): number {
    return rollFace(this.faces);
  }

  override evaluate({ minimize, maximize }: EvaluateOptions = {}): this {
    if (this.number > MOST_DICE) throw new Error(`A term may roll at most ${String(MOST_DICE)} dice.`);
    super.evaluate();
    const face = (): number => (minimize ? 1 : maximize ? this.faces : this.randomFace());
    this.results = Array.from({ length: this.number }, () => ({ result: face(), active: true }));
    for (const modifier of this.modifiers) (modifier.startsWith("k") ? keep : countSuccesses)(this.results, modifier);
    return this;
  }
}

export class ParentheticalTerm extends RollTerm {
  get expression(): string {
    return `(${formulaOf(this[INNER].flat())})`;
  }

  get total(): number | undefined {
    return this._evaluated ? totalOf(this[INNER].flat()) : undefined;
  }
}

export class FunctionTerm extends RollTerm {
  fn: string;

  constructor(data: { fn: string; options?: Data }) {
    super(data);
    this.fn = Object.hasOwn(FUNCTIONS, data.fn) ? data.fn : unsupported(`the function "${data.fn}" in a formula`);
  }

  get expression(): string {
    return `${this.fn}(${this[INNER].map(formulaOf).join(", ")})`;
  }

  get total(): number | undefined {
    return this._evaluated ? FUNCTIONS[this.fn]?.(...this[INNER].map(totalOf)) : undefined;
  }
}

export const termClasses = { Die, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm };

export function termFromData(data: Data): RollTerm {
  const term = new termClasses[data.class as keyof typeof termClasses](data as never);
  term._evaluated = data.evaluated === true;
  term[INNER] = ((data.inner ?? []) as Data[][]).map((terms) => terms.map(termFromData));
  return term;
}

export function formulaOf(terms: RollTerm[]): string {
  return terms
    .map((term) => term.formula)
    .join("")
    .replace(/ +/g, " ")
    .trim();
}

export function diceIn(terms: RollTerm[]): Die[] {
  return terms.flatMap((term) => (term instanceof Die ? [term] : diceIn(term[INNER].flat())));
}

/** Sums the products. An operator that follows another, or comes first, is a sign. */
export function totalOf(terms: RollTerm[]): number {
  const products: number[] = [];
  let joiner: string | undefined = "+";
  let sign = 1;
  for (const { total } of terms) {
    if (typeof total === "string") {
      if (total === "-") sign = -sign;
      joiner ??= total;
      continue;
    }
    const value = sign * Number(total);
    if (joiner === "*") products.push(Number(products.pop()) * value);
    else if (joiner === "/") products.push(Number(products.pop()) / value);
    else products.push(value);
    [joiner, sign] = [undefined, 1];
  }
  return products.reduce((sum, product) => sum + product, 0);
}
