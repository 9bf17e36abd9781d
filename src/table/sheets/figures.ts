// The numbers that most sheets show: vitals beside the portrait, and tiles that roll.
import { t } from "../../foundry/i18n.ts";
import { clamp } from "../../rules/numbers.ts";
import type { Sheet } from "./context.ts";
import { field, type SheetField } from "./fields.ts";

/** What a button with `data-action="roll"` needs. */
export interface RollButton {
  readonly id: string;
  readonly label: string;
  readonly options: string;
}

export const rollButton = (sheet: Sheet, name: string, options: Readonly<Record<string, string>>): RollButton => ({
  id: sheet.idFor("roll", ...Object.values(options)),
  label: t("Sheet.roll", { name }),
  options: JSON.stringify(options),
});

/** An input, or text that cannot be edited. */
type Figure = SheetField | string;

const figure = (value?: Figure): object | undefined =>
  typeof value === "string" ? { text: value } : value && { field: value };

/** A number beside the portrait. */
export interface Vital {
  readonly label?: string;
  readonly value: Figure;
  readonly outOf?: Figure;
  /** Draws a bar, filled from 0 to 1. */
  readonly filled?: number;
}

/** What the partial `errantry.sheet-vitals` draws. */
export const vitals = (...given: Vital[]): object[] =>
  given.map(({ label, value, outOf, filled }) => ({
    label: label ?? (value as SheetField).label,
    value: figure(value),
    outOf: figure(outOf),
    bar: filled === undefined ? null : { filled: clamp(filled || 0, { min: 0, max: 1 }) },
  }));

interface Hp {
  readonly hp: { readonly value: number; readonly max: number };
}

/** Hit points out of a stored maximum. */
export const hpVital = (sheet: Sheet<Hp & { readonly _source: Hp }>): Vital => ({
  value: field(sheet, "hp.value"),
  outOf: field(sheet, "hp.max"),
  filled: sheet.system.hp.value / sheet.system.hp.max,
});

/** A score that can be rolled. */
export interface Tile {
  readonly name: string;
  readonly roll: RollButton;
  readonly value: Figure;
  /** Draws the faces of a d20 that succeed, or this many dice. */
  readonly picture: { readonly faces: number } | { readonly dice: number };
}

/** What the partial `errantry.sheet-tiles` draws. */
export const tiles = (given: readonly Tile[], footnote = ""): object => ({
  rows: given.map(({ value, picture, ...tile }) => ({
    ...tile,
    ...picture,
    isPool: "dice" in picture,
    value: figure(value),
  })),
  footnote,
});
