import { buriedIn, editsSince, planWrites, stepsAt, type Edit, type StoredEdit, type Writes } from "./edits.ts";
import { woundBack } from "./replay.ts";

export interface ChangeName {
  /** The card that shows the change. */
  readonly card: string;
  /** Tells apart several changes that one card makes to one character. */
  readonly key?: string;
  /** What the card said at the time, such as its damage. A change of another version takes this one's place. */
  readonly version?: string;
}

export interface Described {
  /** The line on the card. */
  readonly text: string;
  readonly edits: readonly Edit[];
  /** A figure for the card to read back, such as the DV of a save that the change calls for. */
  readonly outcome?: number;
  /** Whether it can be undone only while no later change is in force. */
  readonly whileLatest?: boolean;
}

/** `then` turns a number of the actor's, as it is now, into what it was before the change's first version. */
export type Describe = (then: (path: string, now: number) => number) => Described;

/** A change that a card made to a character. It is kept on the character, whose owner may not own the card. */
export interface Change extends Required<ChangeName>, Omit<Described, "edits"> {
  readonly reverse: readonly StoredEdit[];
  readonly undone: boolean;
  /** When it was made or undone. */
  readonly time: number;
}

/** Older changes stand, but can no longer be undone. */
const KEPT = 50;

let queue: foundry.utils.Semaphore | undefined;

/** One at a time, so that the second click of a double click sees what the first did. */
const inTurn = <Result>(work: () => Promise<Result>): Promise<Result> =>
  (queue ??= new foundry.utils.Semaphore(1)).add(work);

/** Oldest first. */
export const changesOf = (actor: Actor.Implementation): readonly Change[] => actor.flags.errantry?.changes ?? [];

export const liveChange = (actor: Actor.Implementation, { card, key = "" }: ChangeName): Change | undefined =>
  changesOf(actor).find((change) => change.card === card && change.key === key && !change.undone);

/** Whether the change was made, and then taken back for good. */
export const wasUndone = (actor: Actor.Implementation, { card, key = "" }: ChangeName): boolean =>
  changesOf(actor).findLast((change) => change.card === card && change.key === key)?.undone ?? false;

/** Whether the record still reaches back to that time. An older card may have been applied and forgotten. */
export function remembers(actor: Actor.Implementation, time: number): boolean {
  const changes = changesOf(actor);
  return changes.length < KEPT || changes.some((change) => change.time <= time);
}

/** The record goes in the same write as the actor's own numbers, so that neither can exist without the other. */
async function write(
  actor: Actor.Implementation,
  { updates, create, remove }: Writes,
  changes: readonly Change[],
): Promise<void> {
  await actor.update({ ...updates.get(""), flags: { errantry: { changes: changes.slice(-KEPT) } } });
  const items = [...updates].flatMap(([_id, update]) => (_id && !remove.includes(_id) ? { _id, ...update } : []));
  if (create.length) await actor.createEmbeddedDocuments("Item", create, { keepId: true });
  if (items.length) await actor.updateEmbeddedDocuments("Item", items);
  if (remove.length) await actor.deleteEmbeddedDocuments("Item", remove);
}

/** The record on either side of a change. What comes after it is a copy, to be rewritten through `since`. */
function around(
  actor: Actor.Implementation,
  change?: Change,
): { before: Change[]; after: Change[]; since: StoredEdit[] } {
  const changes = changesOf(actor);
  const index = change ? changes.indexOf(change) : changes.length;
  const after = foundry.utils.deepClone(changes.slice(index + 1));
  const later = after.flatMap(({ reverse }) => reverse.toReversed());
  return { before: changes.slice(0, index), after, since: editsSince(actor, change?.reverse ?? [], later) };
}

/**
 * Changes a character and records how to take it back. Resolves to false, having done nothing, if that change is
 * already in force. `describe` runs when it is this change's turn, so that it reads the character as they then are.
 */
export function applyChange(
  actor: Actor.Implementation,
  { card, key = "", version = "" }: ChangeName,
  describe: Describe,
): Promise<boolean> {
  return inTurn(async () => {
    const earlier = liveChange(actor, { card, key });
    if (earlier?.version === version) return false;
    const { before, after, since } = around(actor, earlier);
    const others = before.filter((change) => change.card !== card || change.key !== key);
    if (earlier) await write(actor, planWrites(actor, earlier.reverse, since), [...others, ...after]);
    // The same user's other tab may have made it meanwhile.
    if (liveChange(actor, { card, key })) return false;
    const { text, edits, outcome, whileLatest } = describe((path, now) => woundBack(now, stepsAt(since, { path })));
    const writes = planWrites(actor, edits, since);
    const { reverse } = writes;
    const change = { card, key, version, text, outcome, whileLatest, reverse, undone: false, time: Date.now() };
    await write(actor, writes, [...others, change, ...after]);
    return true;
  });
}

/** The record as it would be with one more change, for an update that makes the edits by itself. */
export function recordWith(actor: Actor.Implementation, key: string, { text, edits }: Described): Change[] {
  const { reverse } = planWrites(actor, edits, []);
  return [...changesOf(actor), { card: "", key, version: "", text, reverse, undone: false, time: Date.now() }].slice(
    -KEPT,
  );
}

/** Leaves the character as if the change had never been made. Resolves to false if it is not in force. */
export function undoChange(actor: Actor.Implementation, name: ChangeName): Promise<boolean> {
  return inTurn(async () => {
    const change = liveChange(actor, name);
    if (!change) return false;
    const { before, after, since } = around(actor, change);
    if (change.whileLatest && after.some(({ undone }) => !undone)) throw buriedIn(actor);
    const undone = { ...change, reverse: [], undone: true, time: Date.now() };
    await write(actor, planWrites(actor, change.reverse, since), [...before, undone, ...after]);
    const message = game.messages.get(name.card);
    if (message) Hooks.callAll("errantry.undo", message, actor);
    return true;
  });
}

/** Calls the listener on every client with the card of each change that is made or undone, and with who did it. */
export function watchChanges(listener: (card: string, userId: string) => void): void {
  const lastSeen = new Map<string, Set<string>>();
  const stateOf = ({ card, key, time, undone }: Change): string => [card, key, time, undone].join();
  Hooks.on("updateActor", (actor, update, _options, userId) => {
    if (!foundry.utils.hasProperty(update, "flags.errantry.changes")) return;
    const changes = changesOf(actor);
    const seen = lastSeen.get(actor.uuid);
    lastSeen.set(actor.uuid, new Set(changes.map(stateOf)));
    const fresh = seen
      ? changes.filter((change) => !seen.has(stateOf(change)))
      : changes.toSorted((one, other) => one.time - other.time).slice(-1);
    for (const { card } of fresh) listener(card, userId);
  });
}
