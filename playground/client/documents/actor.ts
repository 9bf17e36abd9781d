import type { Data, DocumentName } from "../../protocol.ts";
import type { Collection } from "../core/collection.ts";
import { CONST } from "../core/config.ts";
import type { Schema } from "../data/container-fields.ts";
import { FilePathField, SchemaField } from "../data/fields.ts";
import type { Consent } from "../data/type-data-model.ts";
import { canvas } from "./canvas.ts";
import type { Token } from "./canvas.ts";
import { Document } from "./document.ts";
import { Item } from "./item.ts";
import { tokenFields } from "./scene.ts";
import type { TokenDocument } from "./scene.ts";
import { commonFields, integerField, nameField } from "./schema.ts";
import type { User } from "./user.ts";

interface Artwork {
  img: string;
  texture: { src: string };
}

export class Actor extends Document {
  static override documentName: DocumentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;

  declare img: string;
  declare sort: number;
  declare items: Collection<Item>;
  declare prototypeToken: { name: string; actorLink: boolean; texture: { src: string | null } };

  static override defineSchema(): Schema {
    const initial = (data: Data): string => (this.implementation as typeof Actor).getDefaultArtwork(data).img;
    return {
      ...commonFields("Actor"),
      name: nameField(),
      img: new FilePathField({ categories: ["IMAGE"], initial }),
      prototypeToken: new SchemaField(tokenFields()),
      sort: integerField(0),
    };
  }

  static getDefaultArtwork(_data: Data): Artwork {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(Item.TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  getActiveTokens(linked = false, document = false): (Token | TokenDocument)[] {
    const tokens = canvas.tokens.placeables.filter(({ document: token }) =>
      this.isToken ? token === this.token : token.actorId === this.id && (!linked || token.actorLink),
    );
    return document ? tokens.map((token) => token.document) : tokens;
  }

  /** The live `system` and not a copy, as in Foundry. */
  getRollData(): object {
    return this.system;
  }

  override async _preCreate(data: Data, options: Data, user: User): Consent {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const artwork = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
    const src = texture.src ?? (this.img === artwork.img ? artwork.texture.src : this.img);
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
    return undefined;
  }
}
