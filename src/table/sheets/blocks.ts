// The panels that most sheets are made of, beside the item lists.
import { clamp } from "../../rules/numbers.ts";
import { control, controlPaths, type Control, type ControlOptions, type RollButton } from "./controls.ts";
import type { Panel, SheetView } from "./panels.ts";

/** A number beside the portrait. */
export interface Vital {
  readonly label?: string;
  /** An input, or text that cannot be edited. */
  readonly value: Control | string;
  readonly outOf?: Control | string;
  /** Draws a bar, filled from 0 to 1. */
  readonly filled?: number;
}

/** A score that can be rolled. */
export interface Tile {
  readonly name: string;
  readonly roll: RollButton;
  readonly value: Control | string;
  /** Draws the faces of a d20 that succeed, or this many dice. */
  readonly picture: { readonly faces: number } | { readonly dice: number };
}

const figure = (value?: Control | string): object | undefined =>
  typeof value === "string" ? { text: value } : value && { control: value };

export const vitalsPanel = <System>(vitals: (view: SheetView<System>) => Vital[]): Panel<System> => ({
  template: "sheets/vitals",
  context: (view) => ({
    vitals: vitals(view).map(({ label, value, outOf, filled }) => ({
      label: label ?? (value as Control).label,
      value: figure(value),
      outOf: figure(outOf),
      bar: filled === undefined ? null : { filled: clamp(filled || 0, { min: 0, max: 1 }) },
    })),
  }),
});

/** Hit points out of a stored maximum. */
export const hpVital = (view: SheetView<{ hp: { value: number; max: number } }>): Vital => ({
  value: control(view, "hp.value"),
  outOf: control(view, "hp.max"),
  filled: view.system.hp.value / view.system.hp.max,
});

export const tilesPanel = <System>(
  tiles: (view: SheetView<System>) => Tile[],
  footnote?: () => string,
): Panel<System> => ({
  template: "sheets/tiles",
  context: (view) => ({
    tiles: tiles(view).map(({ value, picture, ...tile }) => ({
      ...tile,
      ...picture,
      isPool: "dice" in picture,
      value: figure(value),
    })),
    footnote: footnote?.(),
  }),
});

const isFlag = ({ kind }: Control): number => Number(kind === "flag");

/** Labelled inputs in rows. */
export const fieldsPanel = <System>({
  tab,
  controls,
}: {
  tab?: string;
  controls: (view: SheetView<System>) => Control[];
}): Panel<System> => ({
  tab,
  template: "sheets/fields",
  // Checkboxes come last, where they share a row.
  context: (view) => ({ controls: controls(view).sort((one, other) => isFlag(one) - isFlag(other)) }),
});

/** Inputs that play seldom needs, behind a button. */
export function foldedFields<System>(tab: string, controls: (view: SheetView<System>) => Control[]): Panel<System> {
  return {
    tab,
    template: "sheets/folded-fields",
    context: (view) => ({ controls: view.unfolded.has(tab) ? controls(view) : null }),
    actions: {
      unfoldFields({ unfolded, redraw }) {
        if (!unfolded.delete(tab)) unfolded.add(tab);
        return redraw();
      },
    },
  };
}

/** An input for each labelled field of the item's schema. `options` adjusts some of them, by path. */
export const schemaPanel = (options: () => Readonly<Record<string, ControlOptions>> = () => ({})): Panel =>
  fieldsPanel({ controls: (view) => controlPaths(view.document).map((path) => control(view, path, options()[path])) });
