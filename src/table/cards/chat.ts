import { contextMenuEntry } from "../../foundry/version.ts";
import { cardAddons, fullView } from "./addons.ts";
import { cardById } from "./card.ts";
import { followDice } from "./dice-so-nice.ts";
import { keepPlaceholder, useControl } from "./draw.ts";
import { followCards, onCardWrites } from "./store.ts";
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

/** Reads each new card to a screen reader, once its dice have landed. */
function announceCards(): void {
  const announcer = Object.assign(document.createElement("div"), { className: "errantry-announcer", role: "status" });
  document.body.append(announcer);
  onCardWrites((writes) => {
    const card = cardById(writes.findLast(({ action }) => action === "create")?.card.id ?? "");
    if (!card?.message.visible || !card.message.isContentVisible) return;
    const { title, subtitle, verdict } = card.view();
    announcer.textContent = [subtitle, title, verdict?.text, verdict?.aside].filter(Boolean).join(". ");
  });
}

/** Called as the system loads, so that its listeners come before those of modules. */
export function registerChat(): void {
  followCards();
  followDice();
  Hooks.on("renderChatMessageHTML", keepPlaceholder);
  Hooks.on("getChatMessageContextOptions", addMenuEntries);
  Hooks.once("ready", announceCards);
}
