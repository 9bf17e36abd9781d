import type { DocumentName } from "../../protocol.ts";
import type { Collection } from "../core/collection.ts";
import type { Schema } from "../data/container-fields.ts";
import {
  ArrayField,
  BooleanField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  NumberField,
  StringField,
} from "../data/fields.ts";
import { Document } from "./document.ts";
import { commonFields, integerField, nameField } from "./schema.ts";

/** As v13 reshaped it. The older `text`, `documentCollection` and `documentId` are deprecated, so it lacks them. */
export class TableResult extends Document {
  static override documentName: DocumentName = "TableResult";

  declare description: string;
  declare documentUuid: string | null | undefined;
  declare weight: number;
  declare range: [number, number];
  declare drawn: boolean;

  static override defineSchema(): Schema {
    const common = commonFields("TableResult");
    delete common.system;
    return {
      ...common,
      name: new StringField({ required: true }),
      img: new FilePathField({ categories: ["IMAGE"] }),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField({ required: false, initial: undefined }),
      weight: new NumberField({ required: true, nullable: false, integer: true, positive: true, initial: 1 }),
      range: new ArrayField(new NumberField({ integer: true }), {
        validate: ([low = 1, high = 0, ...more]: number[]) => low <= high && more.length === 0,
        validationError: "must be two integers, the lower first",
      }),
      drawn: new BooleanField(),
    };
  }
}

/** It cannot be drawn from: a system rolls its formula and asks for the results. */
export class RollTable extends Document {
  static override documentName: DocumentName = "RollTable";
  static DEFAULT_ICON = "icons/svg/d20-grey.svg";

  declare description: string | undefined;
  declare formula: string | undefined;
  declare results: Collection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...commonFields("RollTable"),
      name: nameField(),
      img: new FilePathField({ categories: ["IMAGE"], initial: this.DEFAULT_ICON }),
      description: new StringField(),
      formula: new StringField(),
      replacement: new BooleanField({ initial: true }),
      displayRoll: new BooleanField({ initial: true }),
      sort: integerField(0),
    };
  }

  getResultsForRoll(value: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && value >= low && value <= high);
  }

  /** Gives each result as many faces as it has weight, and the table the die that has them all. */
  async normalize(): Promise<Document | undefined> {
    let faces = 0;
    const ranges = this.results.map(({ id, weight }) => ({ _id: id, range: [faces + 1, (faces += weight)] }));
    await this.updateEmbeddedDocuments("TableResult", ranges);
    return this.update({ formula: `1d${String(faces)}` });
  }
}
