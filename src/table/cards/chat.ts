import { contextMenuEntry } from "../../foundry/version.ts";
import { cardAddons, fullView } from "./addons.ts";
import { cardById } from "./card.ts";
import { followDice } from "./dice-so-nice.ts";
import { keepPlaceholder, useControl } from "./draw.ts";
import { followCards, onCardWrites } from "./store.ts";
import { findControl, type CardView } from "./view.ts";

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

/** What has come of a roll, and what this user can now pick. */
function storyOf({ outcomes = [], offers }: CardView): (string | undefined)[] {
  const lines = outcomes.flatMap(({ text, detail, isPlain }) => (isPlain ? [] : [text, detail]));
  return offers ? [...lines, offers.title, ...offers.choices.map(({ label }) => label)] : lines;
}

/** Reads a card to a screen reader when it is posted or its story moves on, once its dice have landed. */
function announceCards(): void {
  const announcer = Object.assign(document.createElement("div"), { className: "errantry-announcer", role: "status" });
  document.body.append(announcer);
  onCardWrites((writes) => {
    const write =
      writes.findLast(({ action }) => action === "create") ?? writes.findLast(({ action }) => action === "update");
    const card = cardById(write?.card.id ?? "");
    if (!card?.message.visible || !card.message.isContentVisible) return;
    const view = fullView(card);
    const { title, subtitle, verdict, outcomes, offers } = view;
    const lines = [subtitle, title, verdict?.text, verdict?.aside, ...storyOf(view)];
    const text = lines.flatMap((line) => (line ? line.replace(/(?<![.!?])$/, ".") : [])).join(" ");
    const isNews = write?.action === "create" || (Boolean(outcomes ?? offers) && text !== announcer.textContent);
    if (isNews) announcer.textContent = text;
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
