import { contextMenuEntry } from "../../foundry/version.ts";
import { cardAddons, fullView } from "./addons.ts";
import { linkedCards } from "./card-index.ts";
import { cardById, cardOf } from "./card.ts";
import { followDice, isAnimating, onLanding } from "./dice-so-nice.ts";
import { redrawCard, useControl } from "./draw.ts";
import { findControl } from "./view.ts";

const idOf = (target: HTMLElement): string => target.dataset.messageId ?? "";

function addMenuEntries(_app: unknown, entries: object[]): void {
  for (const { name, label, icon } of cardAddons.flatMap((addon) => addon.menu ?? [])) {
    const visible = (target: HTMLElement): boolean => {
      const card = cardById(idOf(target));
      return Boolean(card?.message.isContentVisible && findControl(fullView(card), name));
    };
    entries.push(contextMenuEntry({ label, icon, visible, run: (target) => void useControl(idOf(target), name) }));
  }
}

function redrawLinked(message: ChatMessage.Implementation): void {
  const card = cardOf(message);
  if (card && !isAnimating(card.id)) for (const { id } of linkedCards(card)) redrawCard(id);
}

let announcer: HTMLElement | undefined;

function announce(message: ChatMessage.Implementation): void {
  const card = cardOf(message);
  if (!announcer || !card || isAnimating(card.id) || !message.visible || !message.isContentVisible) return;
  const { title, subtitle, verdict } = card.view();
  announcer.textContent = [subtitle, title, verdict?.text, verdict?.aside].filter(Boolean).join(". ");
}

function showLanded(id: string): void {
  const message = game.messages.get(id);
  if (!message) return;
  redrawCard(id);
  redrawLinked(message);
  announce(message);
}

export function registerChat(): void {
  followDice();
  onLanding(showLanded);
  Hooks.on("getChatMessageContextOptions", addMenuEntries);
  Hooks.on("createChatMessage", announce);
  Hooks.on("createChatMessage", redrawLinked);
  Hooks.on("updateChatMessage", redrawLinked);
  Hooks.on("deleteChatMessage", redrawLinked);
  Hooks.once("ready", () => {
    announcer = Object.assign(document.createElement("div"), { className: "errantry-announcer", role: "status" });
    document.body.append(announcer);
  });
}
