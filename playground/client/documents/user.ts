import { isGM } from "../../ownership.ts";
import { hasPermission, USER_ROLES } from "../../protocol.ts";
import type { DocumentName } from "../../protocol.ts";
import { game } from "../core/game.ts";
import type { Schema } from "../data/container-fields.ts";
import { ObjectField, StringField } from "../data/fields.ts";
import { fromPrefixes } from "../data/operators.ts";
import type { Actor } from "./actor.ts";
import type { Token } from "./canvas.ts";
import { Document } from "./document.ts";
import type { Macro } from "./macro.ts";
import { commonFields, ForeignDocumentField, integerField, nameField } from "./schema.ts";

const PAGE_SLOTS = 10;

export class User extends Document {
  static override documentName: DocumentName = "User";

  declare role: number;
  declare color: string;
  declare character: Actor | null;
  /** Macro ids by slot. */
  declare hotbar: Record<number, string | undefined>;
  active = false;
  targets = new Set<Token>();

  static override defineSchema(): Schema {
    return {
      ...commonFields("User"),
      name: nameField(),
      role: integerField(USER_ROLES.PLAYER),
      color: new StringField({ required: true }),
      character: new ForeignDocumentField("Actor"),
      hotbar: new ObjectField(),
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

  getHotbarMacros(page = 1): { slot: number; macro: Macro | null }[] {
    const slots = Array.from({ length: PAGE_SLOTS }, (_, index) => (page - 1) * PAGE_SLOTS + index + 1);
    return slots.map((slot) => ({ slot, macro: game.macros.get(this.hotbar[slot]) ?? null }));
  }

  /** A null macro empties the slot. With no slot, the macro takes the first that is free. */
  async assignHotbarMacro(macro: Macro | null, slot?: number | string): Promise<Document | undefined> {
    const place = Number(slot ?? this.getHotbarMacros().find((entry) => !entry.macro)?.slot);
    if (!(place >= 1 && place <= 5 * PAGE_SLOTS)) throw new Error(`The hotbar has no slot ${String(slot)}.`);
    return this.update(fromPrefixes({ hotbar: macro ? { [place]: macro.id } : { [`-=${String(place)}`]: null } }));
  }

  can(permission: string): boolean {
    return this.hasPermission(permission);
  }

  hasPermission(permission: string): boolean {
    return hasPermission(this._source, permission);
  }
}
