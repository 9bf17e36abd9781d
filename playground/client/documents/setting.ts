import type { Data, DocumentName } from "../../protocol.ts";
import { game } from "../core/game.ts";
import type { Schema } from "../data/container-fields.ts";
import { StringField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { commonFields, DocumentIdField, JSONField } from "./schema.ts";

/** The stored value of a world setting, or of one user's. */
export class Setting extends Document {
  static override documentName: DocumentName = "Setting";

  declare key: string;
  declare user: string | null;

  static override defineSchema(): Schema {
    const key = new StringField({ required: true, blank: false });
    return { ...commonFields("Setting"), key, value: new JSONField(), user: new DocumentIdField() };
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this.#changed(options, userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    this.#changed(options, userId);
  }

  #changed(options: Data, userId: string): void {
    const setting = game.settings.settings.get(this.key);
    if (this.user !== null && this.user !== game.userId) return;
    setting?.onChange?.(game.settings.get(setting.namespace, setting.key), options, userId);
  }
}
