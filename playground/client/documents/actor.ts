import type { Data, DocumentName } from "../../protocol.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG, CONST } from "../core/config.ts";
import { game } from "../core/game.ts";
import { generation } from "../core/generation.ts";
import { Hooks } from "../core/hooks.ts";
import { expandObject, getProperty, mergeObject } from "../core/utils.ts";
import type { Schema } from "../data/container-fields.ts";
import { FilePathField, SchemaField } from "../data/fields.ts";
import type { Consent } from "../data/type-data-model.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { canvas } from "./canvas.ts";
import type { Token } from "./canvas.ts";
import { Document } from "./document.ts";
import { applyChange, changesOf, priorityOf } from "./effect-changes.ts";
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
  declare effects: Collection<ActiveEffect>;
  /** What effects have changed, and to what. */
  declare overrides: Data;
  declare statuses: Set<string>;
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

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  override prepareData(): void {
    this.overrides = {};
    this.statuses = new Set();
    super.prepareData();
    if (generation === 14) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(generation === 14 ? "initial" : undefined);
  }

  applyActiveEffects(phase = "initial"): void {
    const effects = this.appliedEffects;
    for (const status of effects.flatMap(({ statuses }) => [...statuses])) this.statuses.add(status);
    const changes = effects.flatMap(changesOf).filter((change) => change.key && change.phase === phase);
    for (const change of changes.sort((a, b) => priorityOf(a) - priorityOf(b))) {
      mergeObject(this.overrides, expandObject(applyChange(this, change)));
    }
  }

  /** Resolves to the new effect, to true if it was there already, to false if it was removed, or to nothing. */
  async toggleStatusEffect(
    statusId: string,
    { active }: { active?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const effectClass = CONFIG.ActiveEffect.documentClass as typeof ActiveEffect;
    const effect = await effectClass.fromStatusEffect(statusId);
    const ids = this.effects
      .filter(({ statuses }) => statuses.size === 1 && statuses.has(statusId))
      .map(({ id }) => id);
    if (ids.length === 0)
      return active === false ? undefined : effectClass.create(effect, { parent: this, keepId: true });
    if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
    return Boolean(active);
  }

  /** A bar's value is kept between 0 and its maximum. */
  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<Document | undefined> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const asked = isDelta ? Number(getProperty(this, path)) + value : value;
    const max = Number(getProperty(this, `system.${attribute}.max`));
    const updates = { [path]: isBar ? Math.min(Math.max(asked, 0), max) : asked };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates)
      ? this.update(updates)
      : this;
  }

  getTokenDocument(data: Data = {}): Promise<Document> {
    const { name, ...prototype } = this.toObject().prototypeToken as Data;
    const source = { ...prototype, name: name === "" ? this.name : name, actorId: this.id, ...data };
    return Promise.resolve(new CONFIG.Token.documentClass(source));
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    return this.getActiveTokens(linked, true) as TokenDocument[];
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
