import { THRESHOLD } from "../../../rules/assets/pool.ts";
import {
  choiceField,
  ENDLESS,
  flagField,
  lineField,
  listField,
  optionalWholeField,
  rowsField,
  sparseFlagField,
  sparseLineField,
  sparseRowsField,
  sparseWholeField,
  wholeField,
} from "../../../table/models/fields.ts";
import type {
  Choice,
  DataSchema,
  Flag,
  Line,
  List,
  OptionalWhole,
  Rows,
  SparseFlag,
  SparseLine,
  SparseRows,
  SparseWhole,
  Whole,
} from "../../../table/models/fields.ts";
import { SettingModel, type Plain } from "../../../table/setting-model.ts";

const ENTRY_KINDS = [
  "fumble",
  "mistakes",
  "failure",
  "roll",
  "hand",
  "finished",
  "interrupted",
  "abandoned",
  "withdrawn",
  "outcome",
  "response",
  "stopped",
] as const;

/** Every change sends the whole ledger to every client, so an entry is stored without its blanks. */
interface EntrySchema extends DataSchema {
  id: Line;
  kind: Choice<(typeof ENTRY_KINDS)[number]>;
  /** The card or the extended test that was applied. */
  card: SparseLine;
  name: SparseLine;
  /** What it did to the alarm pool, and to the alarm state. */
  dice: SparseWhole;
  steps: SparseWhole;
  /** The id of the state that it led to. */
  to: SparseLine;
  /** The alarm roll that took it in. */
  partOf: SparseLine;
  /** The alarm roll that went with it, a digit for each die. Its chat message has the entry's id. */
  faces: SparseLine;
  /** The kind of action that went wrong, for the incident report. */
  deed: SparseLine;
  /** How many spends its card had as it was applied. */
  spends: SparseWhole;
  /** The raise that it resolves, or the countdown that it moves or stops. */
  answers: SparseLine;
  /** What security did, in the outcome's words. */
  text: SparseLine;
  /** What it added to thresholds, to the guards and to a countdown. */
  threshold: SparseWhole;
  guards: SparseWhole;
  countdown: SparseWhole;
  /** For a countdown: what happens at zero, and the ids of the rolls that have run it down, with spaces between. */
  atZero: SparseLine;
  ticks: SparseLine;
  /** How often it has reached zero or left it again. It names the card that says so. */
  rung: SparseWhole;
  /** From a private card: players see what it did, but not who or what did it. */
  secret: SparseFlag;
  resolved: SparseFlag;
  undone: SparseFlag;
}

/** The rules' `ExtendedRoll`. Each roll is a player's own card, and the GM's client copies its figures here. */
interface RollSchema extends DataSchema {
  id: Line;
  by: Line;
  successes: Whole;
  mistakes: Whole;
  spare: Whole;
  lowered: Whole;
  fumble: Flag;
  secret: SparseFlag;
  carried: SparseWhole;
  closedBy: SparseLine;
  lostTo: SparseLine;
  withdrawn: SparseFlag;
}

interface TestSchema extends DataSchema {
  id: Line;
  name: Line;
  cumulative: Flag;
  threshold: OptionalWhole;
  revealed: Flag;
  /** Whether the GM has announced its success. Until then, private rolls end nothing. */
  declared: Flag;
  /** What one round takes. */
  seconds: Whole;
  /** The UUIDs of the runners who may roll. */
  team: List<Line>;
  rolls: Rows<RollSchema>;
  /** How often the GM has answered whether another roll interrupted it. */
  answers: Whole;
  /** The ledger entry that abandoned it, or "". */
  abandonedBy: Line;
  /** Over in an earlier run, and kept only for its cards. */
  past: SparseFlag;
  /** An obstacle's, which does not go on into the next run. */
  oneRun: SparseFlag;
  /** Over, because the GM has marked its obstacle as passed. */
  waived: SparseFlag;
}

interface RunSchema extends DataSchema {
  number: Whole;
  /** How many numbers before it were used up by mistakes that a start dropped, and so were no runs. */
  skipped: SparseWhole;
  /** How often its end has been undone. */
  reopened: Whole;
  /** False between heists. Mistakes count then too, so a table need never start or end a run. */
  started: Flag;
  /** A UUID, or "". */
  location: Line;
  entries: Rows<EntrySchema>;
  /** The ids of the alarm states that it has known, in order, for when one is removed. */
  states: List<Line>;
  /** Kept with the ledger, so that one write moves a test's mistakes to the pool. */
  tests: Rows<TestSchema>;
}

interface Schema extends RunSchema {
  /** The run that has just ended, as it was, until anything happens in this one. */
  ended: SparseRows<RunSchema>;
}

export type StoredRun = Plain<RunSchema>;

const entrySchema = (): EntrySchema => ({
  id: lineField(),
  kind: choiceField(ENTRY_KINDS, "hand"),
  card: sparseLineField(),
  name: sparseLineField(),
  dice: sparseWholeField(),
  steps: sparseWholeField(),
  to: sparseLineField(),
  partOf: sparseLineField(),
  faces: sparseLineField(),
  deed: sparseLineField(),
  spends: sparseWholeField(),
  answers: sparseLineField(),
  text: sparseLineField(),
  threshold: sparseWholeField(),
  guards: sparseWholeField(),
  countdown: sparseWholeField(),
  atZero: sparseLineField(),
  ticks: sparseLineField(),
  rung: sparseWholeField(),
  secret: sparseFlagField(),
  resolved: sparseFlagField(),
  undone: sparseFlagField(),
});

const rollSchema = (): RollSchema => ({
  id: lineField(),
  by: lineField(),
  successes: wholeField(ENDLESS),
  mistakes: wholeField(ENDLESS),
  spare: wholeField(ENDLESS),
  lowered: wholeField(ENDLESS),
  fumble: flagField(),
  secret: sparseFlagField(),
  carried: sparseWholeField(),
  closedBy: sparseLineField(),
  lostTo: sparseLineField(),
  withdrawn: sparseFlagField(),
});

const testSchema = (): TestSchema => ({
  id: lineField(),
  name: lineField(),
  cumulative: flagField(),
  threshold: optionalWholeField(THRESHOLD),
  revealed: flagField(),
  declared: flagField(),
  seconds: wholeField(ENDLESS),
  team: listField(lineField()),
  rolls: rowsField(rollSchema()),
  answers: wholeField(ENDLESS),
  abandonedBy: lineField(),
  past: sparseFlagField(),
  oneRun: sparseFlagField(),
  waived: sparseFlagField(),
});

const runSchema = (): RunSchema => ({
  number: wholeField({ ...ENDLESS, initial: 1, min: 1 }),
  skipped: sparseWholeField(),
  reopened: wholeField(ENDLESS),
  started: flagField(),
  location: lineField(),
  entries: rowsField(entrySchema()),
  states: listField(lineField()),
  tests: rowsField(testSchema()),
});

export class RunModel extends SettingModel<Schema> {
  static override key = "run";

  static override defineSchema(): Schema {
    return { ...runSchema(), ended: sparseRowsField(runSchema()) };
  }
}
