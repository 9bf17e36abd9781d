import type { DocumentName } from "../../protocol.ts";
import type { Collection } from "../core/collection.ts";
import { game } from "../core/game.ts";
import type { Schema } from "../data/container-fields.ts";
import { BooleanField, HTMLField, SchemaField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { commonFields, integerField, nameField } from "./schema.ts";

/** Only pages of text. */
export class JournalEntryPage extends Document {
  static override documentName: DocumentName = "JournalEntryPage";

  declare title: { show: boolean; level: number };
  declare text: { content: string };
  declare sort: number;

  static override defineSchema(): Schema {
    return {
      ...commonFields("JournalEntryPage"),
      name: nameField(),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: integerField(1) }),
      text: new SchemaField({ content: new HTMLField(), format: integerField(1) }),
      sort: integerField(0),
    };
  }

  /** A link to a page opens its journal there. */
  override _onClickDocumentLink(): unknown {
    return this.parent?.sheet?.render({ force: true, pageId: this.id });
  }
}

export class JournalEntry extends Document {
  static override documentName: DocumentName = "JournalEntry";

  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...commonFields("JournalEntry"), name: nameField(), sort: integerField(0) };
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}
