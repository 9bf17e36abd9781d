import { applyDelta } from "../../delta.ts";
import { getProperty, sameValue } from "../../objects.ts";
import { OWNERSHIP_LEVELS } from "../../protocol.ts";
import type { Data, DocumentName } from "../../protocol.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG, CONST } from "../core/config.ts";
import { game } from "../core/game.ts";
import type { Schema } from "../data/container-fields.ts";
import { DataModel } from "../data/data-model.ts";
import { BooleanField, FilePathField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import { Token } from "./canvas.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import { commonFields, DocumentIdField, integerField, nameField } from "./schema.ts";
import type { User } from "./user.ts";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

function lightField(): SchemaField {
  const measure = (initial: number): NumberField =>
    new NumberField({ required: true, nullable: false, min: 0, initial });
  const optional = (): StringField => new StringField({ nullable: true, blank: false, initial: null });
  return new SchemaField({
    bright: measure(0),
    dim: measure(0),
    angle: measure(360),
    alpha: measure(0.5),
    color: optional(),
    animation: new SchemaField({ type: optional(), speed: integerField(5), intensity: integerField(5) }),
  });
}

/** What a token shares with an actor's prototype token. */
export function tokenFields(): Schema {
  const bar = (initial?: string): SchemaField =>
    new SchemaField({ attribute: new StringField({ required: true, nullable: true, initial }) });
  return {
    name: new StringField({ required: true }),
    actorLink: new BooleanField(),
    disposition: integerField(CONST.TOKEN_DISPOSITIONS.HOSTILE),
    displayName: integerField(CONST.TOKEN_DISPLAY_MODES.NONE),
    displayBars: integerField(CONST.TOKEN_DISPLAY_MODES.NONE),
    bar1: bar(game.system.primaryTokenAttribute),
    bar2: bar(game.system.secondaryTokenAttribute),
    light: lightField(),
    sight: new SchemaField({ enabled: new BooleanField() }),
    texture: new SchemaField({ src: new FilePathField({ categories: ["IMAGE", "VIDEO"] }) }),
  };
}

const ownActors = new WeakMap<TokenDocument, Actor>();

function ownSource(token: TokenDocument, base: Actor): Data {
  return applyDelta(base._source, token._source.delta as Data);
}

export class TokenDocument extends Document {
  static override documentName: DocumentName = "Token";

  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare displayBars: number;
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  declare light: { bright: number; dim: number };
  declare sight: { enabled: boolean };
  #object: Token | undefined;

  static override defineSchema(): Schema {
    const placed = { actorId: new DocumentIdField(), delta: new ObjectField(), hidden: new BooleanField() };
    return { ...commonFields("Token"), ...tokenFields(), ...placed, x: integerField(0), y: integerField(0) };
  }

  /** A GM with no encounter starts one. */
  static async createCombatants(
    tokens: TokenDocument[],
    { combat = game.combat }: { combat?: Combat | null } = {},
  ): Promise<Document[]> {
    if (!combat && !game.user.isGM) throw new Error("There is no encounter to join.");
    const joined = combat ?? (await CONFIG.Combat.documentClass.create({ scene: tokens[0]?.parent, active: true }));
    const entries = tokens
      .filter(({ inCombat }) => !inCombat)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
    return joined?.createEmbeddedDocuments("Combatant", entries) ?? [];
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  /** The world's actor for a linked token, and otherwise the token's own. */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    const documentClass = CONFIG.Actor.documentClass as typeof Actor;
    const actor = ownActors.get(this) ?? new documentClass(ownSource(this, base), { parent: this, strict: false });
    ownActors.set(this, actor);
    return actor;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get object(): Token {
    return (this.#object ??= new Token(this));
  }

  async toggleCombatant({ active = !this.inCombat }: { active?: boolean } = {}): Promise<boolean> {
    await (active ? TokenDocument.createCombatants([this]) : this.combatant?.delete());
    return this.inCombat;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  /** Only a number that the schema stores can be edited from a token. */
  getBarAttribute(barName: "bar1" | "bar2", { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const [attribute, system] = [alternative ?? this[barName].attribute, this.actor?.system];
    if (!attribute || !system) return null;
    const stored = (path: string): boolean =>
      system instanceof DataModel && system.schema.getField(path) instanceof NumberField;
    const data = getProperty(system, attribute);
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: stored(attribute) };
    if (typeof data !== "object" || !data || !("value" in data && "max" in data)) return null;
    return {
      type: "bar",
      attribute,
      value: Number(data.value),
      max: Number(data.max),
      editable: stored(`${attribute}.value`),
    };
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP_LEVELS.NONE;
  }

  override _onDelete(options: Data, userId: string): void {
    if (userId === game.userId) void this.combatant?.delete();
    this.object.release();
    this.object.setTarget(false, { releaseOthers: false });
    super._onDelete(options, userId);
  }
}

export class Scene extends Document {
  static override documentName: DocumentName = "Scene";

  declare active: boolean;
  declare tokens: Collection<TokenDocument>;

  static override defineSchema(): Schema {
    const grid = new SchemaField({ size: integerField(100) });
    return { ...commonFields("Scene"), name: nameField(), active: new BooleanField(), grid };
  }

  /** Only one scene is active. */
  async activate(): Promise<this> {
    await Scene.updateDocuments(game.scenes.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }
}

/** Rebuilds the own actor of each token that is among `changed`, or whose base actor is. */
export function refreshTokenActors(changed: Document[]): void {
  for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
    const [actor, base] = [ownActors.get(token), token.baseActor];
    if (!actor || !base || !(changed.includes(token) || changed.includes(base))) continue;
    const source = actor._initializeSource(ownSource(token, base));
    if (sameValue(source, actor._source)) continue;
    Object.assign(actor._source, source);
    actor.reset();
    actor.render();
  }
}
