// Every outcome that a world has: the house set, those of modules, and the GM's own.
import { GRADES, type Grade, type Outcome } from "../../rules/outcomes.ts";
import { gmJob } from "../gm-jobs.ts";
import { choiceField, flagField, lineField, listField, rowsField, wholeField } from "../models/fields.ts";
import type { Choice, DataSchema, Flag, Line, List, Rows, Whole } from "../models/fields.ts";
import { SettingModel } from "../setting-model.ts";
import { ModelSetting, SystemSetting } from "../settings.ts";
import { filledIn } from "./effects.ts";

interface Schema extends DataSchema {
  /** One that has the id of the house's or a module's takes its place. */
  own: Rows<{
    id: Line;
    game: Line;
    label: Line;
    grades: List<Choice<Grade>>;
    tags: List<Line>;
    effects: Rows<{ type: Line; amount: Whole; what: Line; onFoe: Flag }>;
  }>;
  /** The ids of those that are switched off. */
  off: List<Line>;
}

/** As wide as any type of effect allows, which is money. */
const ANY_AMOUNT = { min: -9999, max: 9999 };

class LibraryModel extends SettingModel<Schema> {
  static override key = "outcomes";

  static override defineSchema(): Schema {
    const effect = { type: lineField(), amount: wholeField(ANY_AMOUNT), what: lineField(), onFoe: flagField() };
    return {
      own: rowsField({
        id: lineField(),
        game: lineField(),
        label: lineField(),
        grades: listField(choiceField(GRADES, "risky")),
        tags: listField(lineField()),
        effects: rowsField(effect),
      }),
      off: listField(lineField()),
    };
  }
}

export interface Listed extends Outcome {
  readonly source: "house" | "module" | "world";
  /** Whether the GM has rewritten the house's or a module's. */
  readonly isEdited: boolean;
  readonly isOn: boolean;
}

let listed: Listed[] | undefined;
const forget = (): void => (listed = undefined);

export const library = new ModelSetting(LibraryModel, { onChange: forget });

export const offersShown = new SystemSetting<boolean>("offerOutcomes", { initial: true });

const shipped = new Map<string, Outcome & Pick<Listed, "source">>();

export function addOutcomes(outcomes: readonly Outcome[], source: "house" | "module"): void {
  for (const outcome of outcomes) shipped.set(outcome.id, { ...outcome, source });
  forget();
}

export function allOutcomes(): readonly Listed[] {
  if (listed) return listed;
  const { own, off } = library.value;
  const all = new Map([...shipped].map(([id, outcome]) => [id, { ...outcome, isEdited: false }]));
  for (const outcome of own) {
    const source = shipped.get(outcome.id)?.source ?? "world";
    all.set(outcome.id, { ...outcome, source, isEdited: source !== "world" });
  }
  const switchedOff = new Set(off);
  return (listed = Array.from(all.values(), (outcome) => ({ ...outcome, isOn: !switchedOff.has(outcome.id) })));
}

/** By id, so that two GMs' changes to different outcomes both stand. */
export interface Amendment {
  readonly put?: readonly Outcome[];
  /** The GM's own are deleted, and a rewritten one goes back to what was shipped. */
  readonly remove?: readonly string[];
  readonly on?: Readonly<Record<string, boolean>>;
}

export const amendLibrary = gmJob("amendOutcomes", async ({ put = [], remove = [], on = {} }: Amendment) => {
  const now = library.value;
  const own = new Map(now.own.map((outcome) => [outcome.id, outcome]));
  for (const { effects, ...outcome } of put) own.set(outcome.id, { ...outcome, effects: effects.map(filledIn) });
  for (const id of remove) own.delete(id);
  const isOff = (id: string): boolean => !on[id] && (shipped.has(id) || !remove.includes(id));
  await library.set({ own: [...own.values()], off: [...new Set([...now.off, ...Object.keys(on)])].filter(isOff) });
  // Foundry does not promise that `onChange` has run by now.
  forget();
});
