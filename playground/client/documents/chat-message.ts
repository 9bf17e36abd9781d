import type { Data, DocumentName } from "../../protocol.ts";
import { game } from "../core/game.ts";
import { generation } from "../core/generation.ts";
import { deprecated, unsupported } from "../core/strict.ts";
import { views } from "../core/views.ts";
import type { Schema } from "../data/container-fields.ts";
import {
  ArrayField,
  BooleanField,
  FilePathField,
  HTMLField,
  NumberField,
  SchemaField,
  StringField,
} from "../data/fields.ts";
import type { Consent } from "../data/type-data-model.ts";
import { Roll } from "../dice/roll.ts";
import type { RollData } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import { canvas, Token } from "./canvas.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./scene.ts";
import { commonFields, DocumentIdField, ForeignDocumentField, integerField, JSONField } from "./schema.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  actor?: Actor | null;
  token?: Token | TokenDocument | null;
  alias?: string;
}

const ROLL_MODES: Record<string, string> = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };

/** Foundry falls back to the user's own mode when given an unknown one, which would hide the mistake. */
function address(data: Data, mode: string | undefined, given: string): Data {
  const whisper = (data.whisper ?? []) as string[];
  const gms = whisper.length > 0 ? whisper : ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  const recipients: Record<string, string[]> = { public: [], ic: [], self: [game.userId], gm: gms, blind: gms };
  if (!mode || !(mode in recipients)) throw new Error(`"${given}" is not a message mode in v${String(generation)}.`);
  return Object.assign(data, { whisper: recipients[mode], blind: mode === "blind" });
}

export class ChatMessage extends Document {
  static override documentName: DocumentName = "ChatMessage";

  declare author: User | null;
  declare timestamp: number;
  declare style: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  logged = false;

  static override defineSchema(): Schema {
    const id = (): DocumentIdField => new DocumentIdField();
    const evaluated = (json: string): boolean => (JSON.parse(json) as RollData).evaluated;
    return {
      ...commonFields("ChatMessage"),
      author: new ForeignDocumentField("User", { nullable: false, initial: () => game.userId }),
      timestamp: new NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      style: integerField(0),
      title: new StringField(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(new DocumentIdField({ nullable: false })),
      blind: new BooleanField(),
      rolls: new ArrayField(new JSONField({ validate: evaluated, validationError: "must be an evaluated Roll" })),
      sound: new FilePathField({ categories: ["AUDIO"] }),
      emote: new BooleanField(),
    };
  }

  static applyRollMode(data: Data, mode: string): Data {
    if (generation === 14) deprecated("ChatMessage.applyRollMode");
    return address(data, ROLL_MODES[mode === "roll" ? (game.settings.get("core", "rollMode") as string) : mode], mode);
  }

  static applyMode(data: Data, mode = game.settings.get("core", "messageMode") as string): Data {
    return address(data, mode, mode);
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].some((n) => n?.toLowerCase() === wanted));
  }

  static getSpeaker({ actor, token, alias }: SpeakerOptions = {}): Speaker {
    const placed = token ?? (actor ? (actor.token ?? actor.getActiveTokens(true)[0]) : canvas.tokens.controlled[0]);
    const document = placed instanceof Token ? placed.document : placed;
    const speaking = document?.actor ?? actor ?? game.user.character;
    return {
      scene: canvas.scene?.id ?? null,
      token: document?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? document?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker?: Speaker): Actor | null {
    const token = game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token);
    return token?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return [Roll.fromJSON(json)];
      } catch (error) {
        reportError(error);
        return [];
      }
    });
  }

  applyRollMode(mode: string): void {
    this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, mode));
  }

  applyMode(mode?: string): void {
    this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, mode));
  }

  getRollData(): object {
    return (this.speakerActor ?? this.author?.character)?.getRollData() ?? {};
  }

  /** For Export Chat Log. It reads the stored content, and not what is drawn. */
  export(): string {
    const text = new DOMParser().parseFromString(this.content, "text/html").body.textContent;
    const rolls = this.rolls.map(({ formula, total }) => `${formula} = ${String(total)}`);
    return [`[${new Date(this.timestamp).toLocaleString()}] ${this.alias}`, text, ...rolls].filter(Boolean).join("\n");
  }

  renderHTML(options: Data = {}): Promise<HTMLElement> {
    return views.renderMessage(this, options);
  }

  override async _preCreate(data: Data, options: Data, user: User): Consent {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { rollMode, messageMode } = options as Record<string, string | undefined>;
    if (rollMode && generation === 14) deprecated("The rollMode option");
    if (messageMode && generation === 13) unsupported("the messageMode option in v13");
    if (rollMode && this.isRoll) this.applyRollMode(rollMode);
    if (messageMode) this.applyMode(messageMode);
    return undefined;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    views.ui.chat.postOne(this, { notify: true });
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    if (this.visible) views.ui.chat.updateMessage(this);
    else views.ui.chat.deleteMessage(this.id);
    super._onUpdate(changed, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    views.ui.chat.deleteMessage(this.id);
    super._onDelete(options, userId);
  }
}

if (generation === 13) {
  for (const holder of [ChatMessage, ChatMessage.prototype]) Reflect.deleteProperty(holder, "applyMode");
}
