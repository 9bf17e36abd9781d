import type { Data, DocumentName } from "../../protocol.ts";
import { CONFIG, CONST } from "../core/config.ts";
import { game } from "../core/game.ts";
import { generation } from "../core/generation.ts";
import { deprecated } from "../core/strict.ts";
import { setProperty } from "../core/utils.ts";
import type { Schema } from "../data/container-fields.ts";
import {
  BooleanField,
  FilePathField,
  HTMLField,
  NumberField,
  SchemaField,
  SetField,
  StringField,
} from "../data/fields.ts";
import { Document } from "./document.ts";
import { changesField, fromV13 } from "./effect-changes.ts";
import { commonFields, integerField, nameField } from "./schema.ts";

function generationFields(): Schema {
  const count = (): NumberField => new NumberField({ required: true, integer: true, min: 0 });
  if (generation === 13) {
    return {
      changes: changesField(),
      duration: new SchemaField({ seconds: count(), rounds: count(), turns: count() }),
    };
  }
  const units = new StringField({ required: true, initial: "seconds" });
  return {
    duration: new SchemaField({ value: count(), units, expired: new BooleanField() }),
    showIcon: integerField(CONST.ACTIVE_EFFECT_SHOW_ICON.CONDITIONAL),
  };
}

/** Durations are stored, and never run out. */
export class ActiveEffect extends Document {
  static override documentName: DocumentName = "ActiveEffect";

  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;

  static override defineSchema(): Schema {
    return {
      ...commonFields("ActiveEffect"),
      ...generationFields(),
      name: nameField(),
      img: new FilePathField({ categories: ["IMAGE"] }),
      description: new HTMLField(),
      disabled: new BooleanField(),
      origin: new StringField({ nullable: true, blank: false, initial: null }),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(new StringField({ required: true, blank: false })),
      sort: integerField(0),
    };
  }

  static override migrateData(source: Data): Data {
    source.type ??= "base";
    if (generation === 14 && Array.isArray(source.changes)) {
      setProperty(source, "system.changes", (source.changes as Data[]).map(fromV13));
      delete source.changes;
    }
    return super.migrateData(source);
  }

  static fromStatusEffect(statusId: string): Promise<Document> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) return Promise.reject(new Error(`CONFIG.statusEffects has no "${statusId}".`));
    const shown = generation === 14 && { showIcon: CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS };
    const data = { ...shown, ...status, name: game.i18n.localize(status.name), statuses: [statusId] };
    return Promise.resolve(new this.implementation(data));
  }

  get isSuppressed(): boolean {
    return this.duration.expired === true;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  /** In v13 a status alone makes an effect temporary. */
  get isTemporary(): boolean {
    const { value, seconds, rounds, turns } = this.duration;
    return Boolean(value ?? seconds ?? rounds ?? turns) || (generation === 13 && this.statuses.size > 0);
  }

  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }
}

if (generation === 14) {
  Object.defineProperty(ActiveEffect.prototype, "changes", { get: () => deprecated("ActiveEffect#changes") });
}

/** Whether a token shows the effect's icon. */
export function showsIcon(effect: ActiveEffect): boolean {
  if (generation === 13) return effect.isTemporary;
  const showIcon: unknown = Reflect.get(effect, "showIcon");
  const { ALWAYS, CONDITIONAL } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  return showIcon === ALWAYS || (showIcon === CONDITIONAL && effect.isTemporary);
}
