import type { Data, DocumentName } from "../../protocol.ts";
import type { Collection } from "../core/collection.ts";
import type { Schema } from "../data/container-fields.ts";
import { FilePathField } from "../data/fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { commonFields, integerField, nameField } from "./schema.ts";

export class Item extends Document {
  static override documentName: DocumentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare img: string;
  declare sort: number;
  declare effects: Collection<ActiveEffect>;

  static override defineSchema(): Schema {
    const initial = (data: Data): string => (this.implementation as typeof Item).getDefaultArtwork(data).img;
    return {
      ...commonFields("Item"),
      name: nameField(),
      img: new FilePathField({ categories: ["IMAGE"], initial }),
      sort: integerField(0),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter(({ transfer }) => transfer);
  }

  getRollData(): object {
    return this.system;
  }
}
