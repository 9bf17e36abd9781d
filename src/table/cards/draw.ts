import { t } from "../../foundry/i18n.ts";
import { render } from "../../foundry/templates.ts";
import { attempt, Refusal } from "../input.ts";
import { listenToControls, selectorFor, type ControlEvent } from "../windows/controls.ts";
import { fullView } from "./addons.ts";
import { cardById, cardOf, type Card } from "./card.ts";
import { PLACEHOLDER } from "./post.ts";
import { drawCurrent } from "./store.ts";
import { findControl } from "./view.ts";
const unfolded = new Set<string>();
const busy = new Set<string>();

/** The control in use, kept because a redraw replaces the whole message and would drop the keyboard's place. */
let inUse: { readonly id: string; readonly selector: string; readonly element: HTMLElement } | undefined;

/** Runs a control if this user's view of the card has it now, whatever an older drawing showed. */
export async function useControl(id: string, name: string, value = ""): Promise<void> {
  const key = `${id}.${name}.${value}`;
  if (busy.has(key)) return;
  busy.add(key);
  await attempt(() => {
    const card = cardById(id);
    const control = card?.message.isContentVisible && findControl(fullView(card), name);
    if (!control) throw new Refusal(t("Refusal.stale"));
    return control.run(value);
  }).finally(() => busy.delete(key));
}

function onControl(id: string, used: ControlEvent): void {
  // The second click of a double click may land on whatever has replaced the button.
  if ((used.event as UIEvent).detail > 1) return;
  inUse = { id, selector: selectorFor(used), element: used.element };
  void useControl(id, used.name, used.value);
}

function restoreFocus(id: string, card: HTMLElement): void {
  if (inUse?.id !== id) return;
  const { selector, element } = inUse;
  const page = element.ownerDocument;
  if (page.activeElement !== element) return;
  requestAnimationFrame(() => {
    if (!card.isConnected || element.isConnected || page.activeElement !== page.body) return;
    const next = card.querySelector<HTMLElement>(selector) ?? card;
    next.focus({ preventScroll: true });
    inUse = { id, selector, element: next };
  });
}
const HOST = ".message-content > .errantry";

/** For a viewer who may not see the card, core puts its own words in place of the content. Modules' listeners come later. */
export function keepPlaceholder(message: ChatMessage.Implementation, frame: HTMLElement): void {
  const content = frame.querySelector(".message-content");
  if (cardOf(message) && content && !frame.querySelector(HOST)) content.innerHTML = PLACEHOLDER;
}

/** Fills the placeholder with this viewer's card, and leaves alone whatever modules have put beside it. */
export async function drawCard(card: Card, frame: HTMLElement): Promise<void> {
  const host = frame.querySelector<HTMLElement>(HOST);
  if (!host) return;
  const { id, message } = card;
  const html = await drawCurrent(card, (view) =>
    view ? render("card", { game: card.game, unfolded: unfolded.has(id), ...view }) : render("card-hidden", {}),
  );
  host.classList.add("errantry-chat");
  host.insertAdjacentHTML("afterbegin", html);

  listenToControls(host, "change", (used) => onControl(id, used));
  host.querySelector("details")?.addEventListener("toggle", ({ target }) => {
    unfolded[(target as HTMLDetailsElement).open ? "add" : "delete"](id);
  });
  restoreFocus(id, host.firstElementChild as HTMLElement);
  if (message.isContentVisible) Hooks.callAll("errantry.renderCard", message, frame);
}

/** The card's words as this viewer reads them, a line each. */
export function cardText(card: Card): string[] {
  if (!card.message.isContentVisible) return [];
  const { title, subtitle, verdict, pictures, facts, notes } = fullView(card);
  const lines = [title, subtitle, verdict?.text, verdict?.aside, ...pictures.map(({ description }) => description)];
  return [...lines, ...facts, ...notes.map(({ text }) => text)].filter((line): line is string => Boolean(line));
}
