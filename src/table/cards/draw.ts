import { redrawMessage } from "../../foundry/chat-log.ts";
import { t } from "../../foundry/i18n.ts";
import { render } from "../../foundry/templates.ts";
import { attempt, Refusal } from "../input.ts";
import { listenToControls, selectorFor, type ControlEvent } from "../windows/controls.ts";
import { fullView } from "./addons.ts";
import { cardById, type Card } from "./card.ts";
import { isAnimating } from "./dice-so-nice.ts";
import { findControl } from "./view.ts";

const drawn = new Set<string>();
const unfolded = new Set<string>();
const busy = new Set<string>();
/** How often each card has been asked to redraw. A drawing that an ask overtakes starts again. */
const asked = new Map<string, number>();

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

function htmlOf(card: Card): Promise<string> {
  const { id } = card;
  if (!card.message.isContentVisible) return render("card-hidden", {});
  const view = fullView(card);
  // Dice So Nice hides a new message while its dice move, but not a card that gains a reroll.
  const { title, subtitle, portrait } = view;
  const shown = isAnimating(id) ? { title, subtitle, portrait, facts: [t("Card.tumbling")] } : view;
  return render("card", { game: card.game, unfolded: unfolded.has(id), ...shown });
}

/** Fills core's message frame with this viewer's card, or with a placeholder that says nothing of it. */
export async function drawCard(card: Card, frame: HTMLElement): Promise<void> {
  const content = frame.querySelector<HTMLElement>(".message-content");
  if (!content) return;
  const { id } = card;
  content.classList.add("errantry", "errantry-chat");
  let answered: number | undefined;
  do {
    answered = asked.get(id);
    content.innerHTML = await htmlOf(card);
  } while (answered !== asked.get(id));
  drawn.add(id);
  listenToControls(content, "change", (used) => onControl(id, used));
  content.querySelector("details")?.addEventListener("toggle", ({ target }) => {
    unfolded[(target as HTMLDetailsElement).open ? "add" : "delete"](id);
  });
  restoreFocus(id, content.firstElementChild as HTMLElement);
}

export function redrawCard(id: string): void {
  const message = game.messages.get(id);
  if (!message) return;
  asked.set(id, (asked.get(id) ?? 0) + 1);
  if (drawn.has(id)) redrawMessage(message);
}

/** For a change of setting, which any card may depend on. */
export function redrawAllCards(): void {
  drawn.forEach(redrawCard);
}
