import type { Data } from "../../protocol.ts";
import type { User } from "../documents/user.ts";
import type { SchemaField } from "./container-fields.ts";
import { DataModel } from "./data-model.ts";

/** What a `_pre` method resolves to: false cancels the write. */
export type Consent = Promise<boolean | undefined>;

/** A document's `system`. Its document calls these methods, which do nothing until a system overrides them. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {
    // Runs before embedded documents are prepared.
  }

  prepareDerivedData(): void {
    // Runs after embedded documents are prepared.
  }

  _preCreate(_data: Data, _options: Data, _user: User): Consent {
    return Promise.resolve(undefined);
  }

  _preUpdate(_changes: Data, _options: Data, _user: User): Consent {
    return Promise.resolve(undefined);
  }

  _preDelete(_options: Data, _user: User): Consent {
    return Promise.resolve(undefined);
  }

  _onCreate(_data: Data, _options: Data, _userId: string): void {
    // Runs on every page.
  }

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {
    // Runs on every page.
  }

  _onDelete(_options: Data, _userId: string): void {
    // Runs on every page.
  }
}
