/** An Active Effect's changes, which v13 and v14 store differently. */
import type { Data } from "../../protocol.ts";
import { generation } from "../core/generation.ts";
import { getProperty, setProperty } from "../core/utils.ts";
import type { Schema } from "../data/container-fields.ts";
import { ArrayField, DataField, NumberField, SchemaField, StringField } from "../data/fields.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import { integerField } from "./schema.ts";

/** v14's shape. */
export interface Change {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority?: number | null;
}

/** In the order of v13's mode numbers. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export const CHANGE_TYPES = generation === 13 ? MODES : [...MODES, "subtract"];
export const CHANGES_PATH = generation === 13 ? "changes" : "system.changes";

export function changesField(): ArrayField {
  const text = (initial = ""): StringField => new StringField({ required: true, initial });
  const how: Schema =
    generation === 13
      ? { mode: integerField(MODES.indexOf("add")), value: text() }
      : {
          type: text("add"),
          value: new DataField({ required: true, nullable: true, initial: "" }),
          phase: text("initial"),
        };
  return new ArrayField(new SchemaField({ key: text(), ...how, priority: new NumberField() }));
}

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    return { changes: changesField() };
  }
}

function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    // Text that is not JSON stands for itself.
    return value;
  }
}

export function fromV13({ mode = MODES.indexOf("add"), value, ...change }: Data): Change {
  return { ...change, type: MODES[Number(mode)], value: parsed(value), phase: "initial" } as Change;
}

export function changesOf(effect: object): Change[] {
  const stored = getProperty(effect, CHANGES_PATH) as (Change & Data)[];
  return generation === 13 ? stored.map(fromV13) : stored;
}

export function priorityOf({ priority, type }: Change): number {
  return priority ?? MODES.indexOf(type === "subtract" ? "add" : type) * 10;
}

const ARITHMETIC: Record<string, (current: number, delta: number) => number> = {
  add: (current, delta) => current + delta,
  subtract: (current, delta) => current - delta,
  multiply: (current, delta) => current * delta,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, delta) => delta,
};

function outcome(current: unknown, { type, value }: Change): unknown {
  const delta = parsed(value);
  if (typeof current === "number") return ARITHMETIC[type]?.(current, Number(delta) || 0);
  if (type === "add" && typeof current === "string") return current + String(delta);
  return type === "add" || type === "override" ? delta : undefined;
}

/** Returns what it set. The result is not held to its field's limits, which Foundry does not promise either. */
export function applyChange(target: object, change: Change): Data {
  const value = outcome(getProperty(target, change.key), change);
  // A Custom change that nothing handles sets nothing, and is listed all the same (foundryvtt#11979).
  if (value === undefined) return change.type === "custom" ? { [change.key]: undefined } : {};
  setProperty(target, change.key, value);
  return { [change.key]: value };
}
