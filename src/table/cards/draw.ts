import { redrawMessage } from "../../foundry/chat-log.ts";
import { t } from "../../foundry/i18n.ts";
import { render } from "../../foundry/templates.ts";
import { attempt, Refusal } from "../input.ts";
import { guardButtons } from "../windows/buttons.ts";
import { listenToControls } from "../windows/controls.ts";
import { keepFocus } from "../windows/focus.ts";
import { fullView } from "./addons.ts";
import { cardById, cardOf, type Card } from "./card.ts";
import { PLACEHOLDER } from "./post.ts";
import { drawCurrent } from "./store.ts";
import { findControl } from "./view.ts";

/** By card: each fold that this user has opened or shut. */
const folds = new Map<string, Record<string, boolean>>();
const busy = new Set<string>();

/** The drawing that last had the focus. A redraw replaces the whole message, and would drop the keyboard's place. */
let inUse: { readonly id: string; readonly host: HTMLElement; refocus?: () => void } | undefined;

/** Hands the focus to a card's new drawing. Two drawings can come within a frame, and the second finds no focus to note. */
function followFocus(was: NonNullable<typeof inUse>): void {
  if (was.host.isConnected) was.refocus = keepFocus(was.host);
  requestAnimationFrame(() => {
    was.refocus?.();
    if (inUse === was && !was.host.isConnected) inUse = undefined;
  });
}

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

/** A module may have wrapped it. */
const HOST = ".message-content div.errantry";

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
  const html = await drawCurrent(card, (view) => {
    const open = { offers: view?.offers?.isOpen, choice: true, lesson: true, ...folds.get(id) };
    if (!view) return render("card-hidden", {});
    // With nothing between them, the facts share the last line with the stakes.
    const factsLast = view.stakes && ![view.fields, view.notes, view.buttons].some((list) => list?.length);
    return render("card", { game: card.game, folds: open, factsLast, ...view });
  });
  host.classList.add("errantry-chat");
  host.insertAdjacentHTML("afterbegin", html);

  guardButtons(host);
  listenToControls(host, "change", ({ name, value }) => void useControl(id, name, value));
  host.addEventListener("focusin", () => (inUse = { id, host }));
  for (const fold of host.querySelectorAll("details")) {
    fold.addEventListener("toggle", () => {
      folds.set(id, { ...folds.get(id), [fold.dataset.fold ?? ""]: fold.open });
      // It was drawn shut, with only its summary.
      if (fold.open && fold.childElementCount === 1) redrawMessage(message);
    });
  }
  if (inUse?.id === id) followFocus(inUse);
  if (message.isContentVisible) Hooks.callAll("errantry.renderCard", message, frame);
}

/** The card's words as this viewer reads them, a line each. */
export function cardText(card: Card): string[] {
  if (!card.message.isContentVisible) return [];
  const { title, subtitle, verdict, pictures, outcomes = [], facts, notes } = fullView(card);
  const lines = [title, subtitle, verdict?.text, verdict?.aside, ...pictures.map(({ description }) => description)];
  const story = outcomes.flatMap(({ text, detail }) => [text, detail]);
  return [...lines, ...story, ...facts, ...notes.map(({ text }) => text)].filter((line): line is string =>
    Boolean(line),
  );
}
