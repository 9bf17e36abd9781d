// What the table is shown: the figures, the cards, and each line that has an Undo.
import type { Seat } from "../support/pageless/seat.ts";
import { windowOf } from "./gestures.ts";
import { State } from "./model.ts";

/** Runs in a client. Items of one name count together, however they are stacked. */
function figures() {
  const all = { pool: game.errantry.alarm.pool };
  const add = (name, value) => void (value && (all[name] = (all[name] ?? 0) + Number(value)));
  const tokens = canvas.scene.tokens.filter((token) => !token.actorLink);
  const sidebar = (name) => (tokens.some((token) => token.name === name) ? `${name} in the sidebar` : name);
  const actors = [
    ...game.actors.map((actor) => [sidebar(actor.name), actor]),
    ...tokens.map((each) => [each.name, each.actor]),
  ];
  for (const [who, { system, items }] of actors) {
    const { guilders = 0, shillings = 0, pennies = 0 } = system.coins ?? {};
    add(`${who} pennies`, 100 * guilders + 10 * shillings + pennies);
    for (const name of ["xp", "exhaustion", "savvy", "heat", "debt"]) add(`${who} ${name}`, system[name]);
    add(`${who} coins`, typeof system.coins === "number" && system.coins);
    add(`${who} hp`, system.hp?.value);
    add(`${who} spent`, system.resource?.spent);
    for (const { name, type, system } of items) {
      const quantity = system.quantity ?? 1;
      const item = `${who} ${type === "errantWound" ? "wounds" : name}`;
      add(item, quantity);
      add(`${item} unstable`, system.unstable);
      add(`${item} successes`, system.successes);
      add(`${item} charges`, type === "falchionHexcite" && system.charges.value);
      if (type !== "errantGear" || !quantity) continue;
      add(`${item} uses`, system.depletion.value + (quantity - 1) * system.depletion.max);
      add(`${item} blocks`, system.blocks.value);
      add(`${item} lit`, system.lit);
      add(`${item} quality`, ["weapon", "armour"].includes(system.kind) && system.quality);
    }
  }
  return all;
}

export const stateOf = async (page: Seat): Promise<State> => new State(await page.evaluate(figures));

export const wordsIn = ({ textContent }: Element): string => textContent.replace(/\s+/g, " ").trim();

export interface Card {
  id: string;
  /** As in `table.join`. */
  author: string;
  text: string;
}

const documentOf = (page: Seat): Document => page.elements()[0].ownerDocument;

/** Searching a whole page is slow, so the log is read by its children. */
function logOf(page: Seat): Map<string, Element> {
  const log = documentOf(page).getElementById("chat").querySelector("[data-message-id]")?.parentElement;
  return new Map([...(log?.children ?? [])].map((each) => [each.dataset.messageId, each]));
}

export async function cardsOf(page: Seat): Promise<Card[]> {
  const messages = await page.evaluate(() => game.messages.map(({ id, author }) => [id, author.id.replace(/0+$/, "")]));
  const log = logOf(page);
  return messages.map(([id, author]) => ({ id, author, text: wordsIn(log.get(id).querySelector(".message-content")) }));
}

export const isCard = (place: string): boolean => /^(\w{16})?$/.test(place);

/** A card by its id, or a window by its name. */
export const placeOf = async (page: Seat, place: string): Promise<Element | undefined> =>
  isCard(place) ? logOf(page).get(place) : (await windowOf(page, place)).elements()[0];

/** What is put before a user: notifications, a dialog's complaints, and the Yes of a question. */
export function promptsOf(page: Seat): { notices: Element[]; yes?: Element } {
  const document = documentOf(page);
  const dialogs = [...document.body.children].filter((each) => each.matches(".dialog, .errantry-form"));
  const within = (selector: string) => dialogs.flatMap((each) => [...each.querySelectorAll(selector)]);
  return {
    notices: [...(document.getElementById("notifications")?.children ?? []), ...within(".e-problem")],
    yes: within("[data-action=yes]").find(({ disabled }) => !disabled),
  };
}

/** On a slow link, a notification can come and go between two looks. Gives the way to stop watching. */
export function watchNotifications(page: Seat, onNotice: () => void): () => void {
  const list = documentOf(page).getElementById("notifications");
  const { append } = list;
  list.append = (...notices) => (onNotice(), append.apply(list, notices));
  return () => void delete list.append;
}

export interface Line {
  /** On a card, it follows the card's title. */
  text: string;
  /** Without the title and the button. */
  own: string;
  undo: HTMLButtonElement;
}

/** The lines that have an Undo, oldest first. */
export function linesIn(place: Element | undefined): Line[] {
  const undos = [...(place?.querySelectorAll("button") ?? [])].filter((each) => /^Undo/.test(wordsIn(each)));
  const lines = undos.map((undo) => {
    const title = undo.closest(".e-card")?.querySelector("h3");
    const own = wordsIn(undo.closest(".e-note, .e-outcome, .e-entries li") ?? undo);
    return { undo, own: own.replace(/ ?Undo.*$/, ""), text: title ? `${wordsIn(title)}: ${own}` : own };
  });
  return undos[0]?.closest(".e-entries") ? lines.reverse() : lines;
}

/** Runs in a client. */
export async function closeWindows(selector: string): Promise<void> {
  for (const app of [...foundry.applications.instances.values()])
    if (app.element?.matches(selector)) await app.close({ animate: false });
}
