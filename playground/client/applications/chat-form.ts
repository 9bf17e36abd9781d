import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { generation } from "../core/generation.ts";
import { Hooks } from "../core/hooks.ts";
import type { ChatMessage } from "../documents/index.ts";
import { h, iconButton, select } from "./dom.ts";
import { notifications } from "./notifications.ts";

const MODE_SETTING = generation === 13 ? "rollMode" : "messageMode";

function modePicker(): HTMLSelectElement {
  const modes = Object.entries(generation === 13 ? CONFIG.Dice.rollModes : CONFIG.ChatMessage.modes);
  const current = (): string => game.settings.get("core", MODE_SETTING) as string;
  const picker = select(
    { id: "message-mode", "aria-label": "Who sees your rolls" },
    modes.map(([mode, { label }]) => [mode, game.i18n.localize(label)]),
    current(),
  );
  picker.addEventListener("change", () => void game.settings.set("core", MODE_SETTING, picker.value));
  Hooks.on("clientSettingChanged", () => (picker.value = current()));
  return picker;
}

/** Returns whether the text was taken. v13 hands the hook plain text, and v14 hands it HTML. */
export function send(log: object, text: string): boolean {
  const messages = CONFIG.ChatMessage.documentClass as typeof ChatMessage;
  const speaker = messages.getSpeaker();
  const content = text
    .split("\n")
    .map((line) => h("p", {}, line).outerHTML)
    .join("");
  if (!Hooks.call("chatMessage", log, generation === 13 ? text : content, { user: game.user.id, speaker })) return true;
  if (text.startsWith("/")) {
    notifications.error("The playground does not know that chat command.");
    return false;
  }
  void messages.create(
    { content, speaker },
    generation === 13 ? {} : { messageMode: game.settings.get("core", MODE_SETTING) },
  );
  return true;
}

export function chatForm(log: object): HTMLElement {
  const box = h("textarea", {
    id: "chat-message",
    class: "pg-field",
    "aria-label": "Chat",
    placeholder: "Say something",
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const text = box.value.trim();
    if (text && send(log, text)) box.value = "";
  });
  const clear = game.user.isGM && iconButton("Clear chat log", "fa-solid fa-trash", { "data-action": "flush" });
  return h("div", { class: "chat-form" }, modePicker(), clear, box);
}
