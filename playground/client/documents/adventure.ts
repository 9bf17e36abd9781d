import type { DocumentName } from "../../protocol.ts";
import { Hooks } from "../core/hooks.ts";
import { unsupported } from "../core/strict.ts";
import type { Schema } from "../data/container-fields.ts";
import { ArrayField, FilePathField, HTMLField, ObjectField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { commonFields, integerField, nameField } from "./schema.ts";

const CONTENTS = ["actors", "items", "journal", "tables", "folders"];

/** Its contents are plain data, where Foundry has sets of models, so they are good only through `toObject`. */
export class Adventure extends Document {
  static override documentName: DocumentName = "Adventure";

  declare description: string;

  static override defineSchema(): Schema {
    return {
      ...commonFields("Adventure"),
      name: nameField(),
      img: new FilePathField({ categories: ["IMAGE"] }),
      caption: new HTMLField(),
      description: new HTMLField(),
      ...Object.fromEntries(CONTENTS.map((field) => [field, new ArrayField(new ObjectField())])),
      sort: integerField(0),
    };
  }

  /** Only as far as the hook by which a package takes the import over. */
  import(): void {
    if (Hooks.call("preImportAdventure", this, {}, {}, {})) unsupported("importing an Adventure by core's own means");
  }
}
