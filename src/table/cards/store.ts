// The one place that follows the chat log, and decides when a card is drawn again.
import { redrawMessage } from "../../foundry/chat-log.ts";
import { t } from "../../foundry/i18n.ts";
import { isChanging, watchChanges } from "../changes/record.ts";
import { restorers } from "../changes/writer.ts";
import { cardAddons, fullView } from "./addons.ts";
import { refile, threadOf } from "./card-index.ts";
import { cardById, cardOf, type Card, type Dependency } from "./card.ts";
import { isAnimating, onLanding } from "./dice-so-nice.ts";
import { keepCards } from "./keeping.ts";
import { keptMessage, rereadKept, restore } from "./kept.ts";
import type { CardView } from "./view.ts";

/** A card that has been posted, changed or deleted, or whose change to a character has been made or undone. */
export interface CardWrite {
  readonly card: Card;
  readonly action: "create" | "update" | "delete" | "change";
  readonly userId: string;
}

interface Drawing {
  /** The view that was last drawn, as JSON. */
  shown: string;
  dependencies: { readonly dependency: Dependency; readonly was: string }[];
  /** Rises when the view changes, so that a drawing which is under way can start again. */
  revision: number;
}

const drawings = new Map<string, Drawing>();
const listeners: ((writes: readonly CardWrite[]) => void)[] = [];
const watched = new Set<unknown>();

/** What has changed since the last pass: UUIDs, cards' ids and settings. */
let changed = new Set<unknown>();
/** Writes that listeners have yet to hear of. One waits here while its 3D dice move. */
let writes: CardWrite[] = [];
let isDue = false;

/** The sources that wait for a change to be done, and the characters that have been written meanwhile. */
const held = { sources: new Set<unknown>(), actors: new Set<Actor.Implementation>() };
/** How long cards wait for the next write of a change, whose author may have left. */
const PATIENCE_MS = 2000;

/** Calls the listener once for each batch of writes, when every index is up to date and the dice have landed. */
export const onCardWrites = (listener: (writes: readonly CardWrite[]) => void): void => void listeners.push(listener);

/** Null for a viewer who may not see it. Dice So Nice hides a new message while its dice move, but not a reroll. */
function shownView(card: Card): Partial<CardView> | null {
  if (!card.message.isContentVisible) return null;
  const view = fullView(card);
  const { title, subtitle, portrait } = view;
  return isAnimating(card.id) ? { title, subtitle, portrait, facts: [t("Card.tumbling")] } : view;
}

const sourceOf = (dependency: Dependency): unknown =>
  typeof dependency === "string" ? dependency : dependency.setting;
const partOf = (dependency: Dependency): string =>
  typeof dependency === "string" || !dependency.part ? "" : JSON.stringify([dependency.part()]);

function dependenciesOf(card: Card): Drawing["dependencies"] {
  const all = [...card.dependsOn, ...cardAddons.flatMap((addon) => addon.dependsOn?.(card) ?? [])];
  for (const dependency of all) {
    if (typeof dependency === "string" || watched.has(dependency.setting)) continue;
    watched.add(dependency.setting);
    dependency.setting.watch(() => noteDependency(dependency.setting));
  }
  return all.map((dependency) => ({ dependency, was: partOf(dependency) }));
}

/** Draws this viewer's card with `draw`, and keeps it current from then on. */
export async function drawCurrent<Drawn>(
  card: Card,
  draw: (view: Partial<CardView> | null) => Promise<Drawn>,
): Promise<Drawn> {
  const drawing = drawings.get(card.id) ?? { shown: "", dependencies: [], revision: 0 };
  drawings.set(card.id, drawing);
  const { revision } = drawing;
  const view = shownView(card);
  Object.assign(drawing, { shown: JSON.stringify(view), dependencies: dependenciesOf(card) });
  const drawn = await draw(view);
  return revision === drawing.revision ? drawn : drawCurrent(cardOf(card.message) ?? card, draw);
}

/** Redraws a card only if its viewer would see a difference. */
function review(id: string): void {
  const drawing = drawings.get(id);
  const card = drawing && cardById(id);
  if (!card) return void drawings.delete(id);
  drawing.dependencies = dependenciesOf(card);
  if (JSON.stringify(shownView(card)) === drawing.shown) return;
  drawing.revision++;
  redrawMessage(card.message);
}

function pass(): void {
  isDue = false;
  const landed = writes.filter(({ card }) => !isAnimating(card.id));
  writes = writes.filter((write) => !landed.includes(write));
  const sources = changed;
  changed = new Set();

  // Core draws these itself, unless their dice have only now landed.
  const drawnByCore = landed.filter(({ card, action }) => action === "update" && !sources.has(card.id));

  const stale = new Set<string>();
  const mark = (id: string): void => {
    if (!stale.has(id)) for (const each of threadOf(id)) stale.add(each);
  };
  for (const source of sources) if (typeof source === "string") mark(source);
  for (const { card } of landed) mark(card.id);
  for (const id of stale) sources.add(id);
  for (const [id, { dependencies }] of drawings) {
    const hasChanged = dependencies.some(
      ({ dependency, was }) => sources.has(sourceOf(dependency)) && (!was || was !== partOf(dependency)),
    );
    if (hasChanged) mark(id);
  }
  for (const { card } of drawnByCore) stale.delete(card.id);
  stale.forEach(review);
  for (const listener of listeners) if (landed.length) listener(landed);
}

/** Every hook of one write runs before the pass, so the order of their listeners does not matter. */
function schedule(): void {
  if (!isDue) queueMicrotask(pass);
  isDue = true;
}

function noteChange(source: unknown): void {
  changed.add(source);
  schedule();
}

function releaseHeld(): void {
  held.sources.forEach(noteChange);
  held.sources.clear();
  held.actors.clear();
}

const releaseLater = foundry.utils.debounce(releaseHeld, PATIENCE_MS);

/** A change takes several writes, and its character may be on every card in the log. They are reviewed after the last. */
function noteDependency(source: unknown): void {
  held.sources.add(source);
  if ([...held.actors].some(isChanging)) releaseLater();
  else releaseHeld();
}

function noteWrite(message: ChatMessage.Implementation | undefined, action: CardWrite["action"], userId: string): void {
  const card = cardOf(message);
  if (!card) return;
  refile(card);
  writes.push({ card, action, userId });
  schedule();
}

export function followCards(): void {
  Hooks.on("createChatMessage", (message, _options, userId) => noteWrite(message, "create", userId));
  Hooks.on("updateChatMessage", (message, _changes, _options, userId) => noteWrite(message, "update", userId));
  Hooks.on("deleteChatMessage", (message, _options, userId) => noteWrite(message, "delete", userId));
  watchChanges((id, userId) => noteWrite(game.messages.get(id), "change", userId));
  // An Undo must reach a deleted card too, or its copy would go on counting.
  restorers.push(async (id) => (keptMessage(id)?.isOwner ? restore(id) : undefined));
  onLanding(noteChange);
  Hooks.on("updateUser", (_user, changes, _options, userId) => {
    if (!foundry.utils.hasProperty(changes, "flags.errantry.kept")) return;
    for (const message of rereadKept()) noteWrite(message, "change", userId);
  });
  // A card may have been posted or changed while its deletion was on its way.
  onCardWrites((landed) => {
    const deleted = landed.filter(({ action, userId }) => action === "delete" && userId === game.user.id);
    if (deleted.length) void keepCards(deleted.map(({ card }) => card));
  });

  const noteDocument = (document: foundry.abstract.Document.Any | null): void => {
    if (!document) return;
    if (document instanceof Actor) held.actors.add(document as Actor.Implementation);
    noteDependency(document.uuid);
    if (document instanceof TokenDocument) noteDependency(`${document.uuid}.Actor.${document.actorId}`);
    else noteDocument(document.parent);
  };
  const names = ["Actor", "Item", "ActiveEffect", "Combat", "RollTable", "JournalEntry", "JournalEntryPage"] as const;
  for (const name of names) {
    for (const action of ["create", "update", "delete"] as const) Hooks.on(`${action}${name}`, noteDocument);
  }
  Hooks.on("deleteToken", noteDocument);
}
