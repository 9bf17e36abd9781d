import type { Data } from "../../protocol.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { Roll } from "../dice/roll.ts";
import type { ChatMessage } from "../documents/index.ts";
import { h, iconButton, parseHTML } from "./dom.ts";
import { TextEditor } from "./text-editor.ts";

/** What core's own roll template shows. */
export function renderRoll(roll: Roll, { flavor, isPrivate }: { flavor?: string; isPrivate?: boolean } = {}): string {
  return h(
    "div",
    { class: "dice-roll" },
    flavor && !isPrivate ? h("div", { class: "dice-flavor" }, flavor) : null,
    h("div", { class: "dice-formula" }, isPrivate ? "???" : roll.formula),
    h("h4", { class: "dice-total" }, isPrivate ? "?" : String(roll.total)),
  ).outerHTML;
}

/** Rolls take the content's place when it is hidden from this user, or when it holds no element. */
async function contentOf(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  if (isPrivate || (message.rolls.length > 0 && parseHTML(message.content).childElementCount === 0)) {
    return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  }
  return TextEditor.implementation.enrichHTML(message.content, { secrets: game.user.isGM });
}

function headerOf(message: ChatMessage, canDelete: boolean): HTMLElement {
  const shown = message.isContentVisible;
  const author = message.author?.name ?? "";
  const recipients = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const time = new Date(message.timestamp).toLocaleTimeString([], { timeStyle: "short" });
  const flavor = shown ? message.flavor && parseHTML(message.flavor) : `${author} privately rolled some dice`;
  return h(
    "header",
    { class: "message-header" },
    h("h4", { class: "message-sender" }, shown ? message.alias : author),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, time),
      canDelete && iconButton("Delete message", "fa-solid fa-trash", { "data-action": "deleteMessage" }),
    ),
    shown && recipients ? h("span", { class: "whisper-to" }, `To: ${recipients}`) : null,
    flavor ? h("span", { class: "flavor-text" }, flavor) : null,
  );
}

/** Core's `ChatMessage#renderHTML`. */
export async function renderMessage(message: ChatMessage, options: Data = {}): Promise<HTMLElement> {
  const { canDelete = game.user.isGM } = options;
  const element = h(
    "li",
    { class: "chat-message message", "data-message-id": message.id },
    headerOf(message, Boolean(canDelete)),
    h("div", { class: "message-content" }, parseHTML(await contentOf(message))),
  );
  element.classList.toggle("whisper", message.whisper.length > 0);
  element.classList.toggle("blind", message.blind);
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject(), canDelete });
  return element;
}
