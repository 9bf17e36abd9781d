import type { Data, DocumentName } from "../../protocol.ts";
import { game } from "../core/game.ts";
import { views } from "../core/views.ts";
import type { Schema } from "../data/container-fields.ts";
import { FilePathField, StringField } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import { canvas } from "./canvas.ts";
import type { Token } from "./canvas.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import { commonFields, ForeignDocumentField, integerField, nameField } from "./schema.ts";
import type { User } from "./user.ts";

interface Scope extends Data {
  actor?: Actor;
  token?: Token;
}

type Script = (...values: unknown[]) => Promise<unknown>;

/** The language gives this constructor no global name, so it is taken from an async function. */
const AsyncFunction = runScript.constructor as new (...source: string[]) => Script;

async function runScript(macro: Macro, { actor, token, ...scope }: Scope): Promise<unknown> {
  const speaker = ChatMessage.getSpeaker({ actor, token });
  const { character } = game.user;
  const placed = token ?? canvas.tokens.get(speaker.token ?? "") ?? null;
  const names = { speaker, actor: actor ?? placed?.actor ?? character, token: placed, character, scope, ...scope };
  return await new AsyncFunction(...Object.keys(names), `{${macro.command}\n}`).apply(macro, Object.values(names));
}

export class Macro extends Document {
  static override documentName: DocumentName = "Macro";
  static DEFAULT_ICON = "icons/svg/dice-target.svg";

  declare author: User | null;
  declare img: string;
  declare command: string;

  static override defineSchema(): Schema {
    const common = commonFields("Macro");
    delete common.system;
    return {
      ...common,
      name: nameField(),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      img: new FilePathField({ categories: ["IMAGE"], initial: this.DEFAULT_ICON }),
      scope: new StringField({ required: true, choices: ["global", "actors", "actor"], initial: "global" }),
      command: new StringField({ required: true }),
      sort: integerField(0),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.canUserExecute(game.user);
  }

  canUserExecute(user: User): boolean {
    return this.testUserPermission(user, "LIMITED") && (this.type !== "script" || user.can("MACRO_SCRIPT"));
  }

  execute(scope: Scope = {}): Promise<unknown> | undefined {
    if (!this.canExecute) views.ui.notifications.warn("You may not run that macro.");
    else if (this.type === "script") return runScript(this, scope);
    else views.ui.chat.processMessage(this.command);
    return undefined;
  }

  override _onClickDocumentLink(event: MouseEvent): unknown {
    return this.execute({ event });
  }
}
