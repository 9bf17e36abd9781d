import { OWNERSHIP_LEVELS } from "../../protocol.ts";
import type { DocumentName } from "../../protocol.ts";
import { CONFIG, CONST } from "../core/config.ts";
import { game } from "../core/game.ts";
import type { Schema } from "../data/container-fields.ts";
import { BooleanField, FilePathField, NumberField, StringField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./scene.ts";
import { commonFields, DocumentIdField } from "./schema.ts";
import type { User } from "./user.ts";

export class Combatant extends Document {
  static override documentName: DocumentName = "Combatant";

  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...commonFields("Combatant"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: new StringField(),
      img: new FilePathField({ categories: ["IMAGE"] }),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat(): Combat | null {
    return this.parent as Combat | null;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP_LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ??= this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }

  _getInitiativeFormula(): string {
    const formula = CONFIG.Combat.initiative.formula ?? game.system.initiative;
    if (!formula) throw new Error("Neither system.json nor CONFIG.Combat.initiative gives an initiative formula.");
    return formula;
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }

  async rollInitiative(formula?: string): Promise<Document | undefined> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
