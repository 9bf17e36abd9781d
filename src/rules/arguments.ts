export interface Range {
  readonly min: number;
  readonly max: number;
}

/** Wide enough for any table, and small enough that no sum or loop can run away. */
export const ANY_SCORE: Range = { min: -999, max: 999 };
export const ANY_COUNT: Range = { min: 0, max: 999 };

function show(value: unknown): string {
  if (typeof value === "object" && value) return Array.isArray(value) ? "a list" : "an object";
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

export function whole(name: string, value: unknown, { min, max }: Range = ANY_SCORE): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${show(value)}.`);
}

export function wholeList(name: string, values: unknown, range: Range = ANY_SCORE): number[] {
  if (!Array.isArray(values)) throw new TypeError(`${name} must be a list of numbers, not ${show(values)}.`);
  return Array.from(values, (value, index) => whole(`${name}[${index}]`, value, range));
}

export function anObject<Value>(name: string, value: Value): Value {
  if (typeof value === "object" && value) return value;
  throw new TypeError(`${name} must be an object, not ${show(value)}.`);
}

export function oneOf<T extends string | number | boolean>(name: string, value: unknown, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) throw new RangeError(`${name} must be one of ${choices.join(", ")}, not ${show(value)}.`);
  return choice;
}
