import { isGM } from "../../ownership.ts";
import { hasPermission, USER_ROLES } from "../../protocol.ts";
import type { DocumentName } from "../../protocol.ts";
import { game } from "../core/game.ts";
import type { Schema } from "../data/container-fields.ts";
import { StringField } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import type { Token } from "./canvas.ts";
import { Document } from "./document.ts";
import { commonFields, ForeignDocumentField, integerField, nameField } from "./schema.ts";

export class User extends Document {
  static override documentName: DocumentName = "User";

  declare role: number;
  declare color: string;
  declare character: Actor | null;
  active = false;
  targets = new Set<Token>();

  static override defineSchema(): Schema {
    return {
      ...commonFields("User"),
      name: nameField(),
      role: integerField(USER_ROLES.PLAYER),
      color: new StringField({ required: true }),
      character: new ForeignDocumentField("Actor"),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  can(permission: string): boolean {
    return this.hasPermission(permission);
  }

  hasPermission(permission: string): boolean {
    return hasPermission(this._source, permission);
  }
}
