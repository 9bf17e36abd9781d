import { applyDelta } from "../../delta.ts";
import { sameValue } from "../../objects.ts";
import { OWNERSHIP_LEVELS } from "../../protocol.ts";
import type { Data, DocumentName } from "../../protocol.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG, CONST } from "../core/config.ts";
import { game } from "../core/game.ts";
import type { Schema } from "../data/container-fields.ts";
import { BooleanField, FilePathField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import { Token } from "./canvas.ts";
import { Document } from "./document.ts";
import { commonFields, DocumentIdField, integerField, nameField } from "./schema.ts";
import type { User } from "./user.ts";

/** What a token shares with an actor's prototype token. */
export function tokenFields(): Schema {
  const bar = (): SchemaField => new SchemaField({ attribute: new StringField({ required: true, nullable: true }) });
  return {
    name: new StringField({ required: true }),
    actorLink: new BooleanField(),
    disposition: integerField(CONST.TOKEN_DISPOSITIONS.HOSTILE),
    displayName: integerField(CONST.TOKEN_DISPLAY_MODES.NONE),
    displayBars: integerField(CONST.TOKEN_DISPLAY_MODES.NONE),
    bar1: bar(),
    bar2: bar(),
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
  #object: Token | undefined;

  static override defineSchema(): Schema {
    const placed = { actorId: new DocumentIdField(), delta: new ObjectField(), hidden: new BooleanField() };
    return { ...commonFields("Token"), ...tokenFields(), ...placed };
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

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP_LEVELS.NONE;
  }

  override _onDelete(options: Data, userId: string): void {
    this.object.release();
    this.object.setTarget(false, { releaseOthers: false });
    super._onDelete(options, userId);
  }
}

export class Scene extends Document {
  static override documentName: DocumentName = "Scene";

  declare tokens: Collection<TokenDocument>;

  static override defineSchema(): Schema {
    return { ...commonFields("Scene"), name: nameField(), active: new BooleanField() };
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
