import { FOLDER_DOCUMENT_TYPES } from "../../protocol.ts";
import type { Data, DocumentName } from "../../protocol.ts";
import { game } from "../core/game.ts";
import { unsupported } from "../core/strict.ts";
import type { Schema } from "../data/container-fields.ts";
import { HTMLField, StringField } from "../data/fields.ts";
import type { Consent } from "../data/type-data-model.ts";
import { worldCollection } from "./collections.ts";
import { Document } from "./document.ts";
import { commonFields, ForeignDocumentField, integerField, nameField } from "./schema.ts";
import type { User } from "./user.ts";

/** Only the world's, and none within a compendium. */
export class Folder extends Document {
  static override documentName: DocumentName = "Folder";

  declare type: DocumentName;
  declare folder: Folder | null;

  static override defineSchema(): Schema {
    return {
      ...commonFields("Folder"),
      name: nameField(),
      type: new StringField({ required: true, choices: FOLDER_DOCUMENT_TYPES }),
      description: new HTMLField(),
      folder: new ForeignDocumentField("Folder"),
      sorting: new StringField({ required: true, initial: "a", choices: ["a", "m"] }),
      sort: integerField(0),
      color: new StringField({ required: true, nullable: true, blank: false, initial: null }),
    };
  }

  get contents(): Document[] {
    return worldCollection(this.type).filter(({ _source }) => _source.folder === this.id);
  }

  get ancestors(): Folder[] {
    return this.folder ? [this.folder, ...this.folder.ancestors] : [];
  }

  getSubfolders(recursive = false): Folder[] {
    const children = game.folders.filter(({ folder }) => folder === this);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }

  /** What it held moves up a level. */
  override async _preDelete(options: Data, user: User): Consent {
    if (options.deleteContents || options.deleteSubfolders) unsupported("deleting what a folder holds along with it");
    for (const held of [...this.contents, ...this.getSubfolders()]) await held.update({ folder: this._source.folder });
    return super._preDelete(options, user);
  }
}
