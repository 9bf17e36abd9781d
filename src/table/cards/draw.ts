import { redrawMessage } from "../../foundry/chat-log.ts";
import { t } from "../../foundry/i18n.ts";
import { render } from "../../foundry/templates.ts";
import { listenToControls, selectorFor, type ControlEvent } from "../controls.ts";
import { attempt, Refusal } from "../input.ts";
import { fullView } from "./addons.ts";
import { cardById, type Card } from "./card.ts";
import { findControl } from "./view.ts";

const drawn = new Set<string>();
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

/** Fills core's message frame with this viewer's card, or with a placeholder that says nothing of it. */
export async function drawCard(card: Card, frame: HTMLElement): Promise<void> {
  const content = frame.querySelector<HTMLElement>(".message-content");
  if (!content) return;
  const { id } = card;
  const context = card.message.isContentVisible && { game: card.game, unfolded: unfolded.has(id), ...fullView(card) };
  content.classList.add("errantry", "errantry-chat");
  content.innerHTML = await (context ? render("card", context) : render("card-hidden", {}));
  drawn.add(id);
  listenToControls(content, "change", (used) => onControl(id, used));
  content.querySelector("details")?.addEventListener("toggle", ({ target }) => {
    unfolded[(target as HTMLDetailsElement).open ? "add" : "delete"](id);
  });
  restoreFocus(id, content.firstElementChild as HTMLElement);
}

export function redrawCard(id: string): void {
  const message = game.messages.get(id);
  if (message && drawn.has(id)) redrawMessage(message);
}

/** For a change of setting, which any card may depend on. */
export function redrawAllCards(): void {
  drawn.forEach(redrawCard);
}
