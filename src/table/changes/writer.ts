// Carries out a character's record. Any owner's client may, at any time: every step gives the same values whoever takes
// it, and each value is stored with the id of the change that it reflects, so one that arrives late is put right.
import { t } from "../../foundry/i18n.ts";
import { Refusal } from "../input.ts";
import { fieldAt, type DataField } from "../models/fields.ts";
import { keyOfPlace, type NewItem, type Place } from "./edits.ts";
import { recordOf, type Change, type MessageWrite, type Move, type Result } from "./record.ts";
import { decide, isRealMove, type Holdings } from "./replay.ts";

/** Creating and deleting items and effects, and writing values, take six writes at most. Past twice that, they are being refused. */
const MOST_WRITES = 12;

const markOf = (path: string): string => path.replaceAll(".", "/");

const holds = (actor: Actor.Implementation, id: string): boolean => actor.items.has(id) || actor.effects.has(id);

/** For each place, the latest change that moved it. */
function latestMoves(record: readonly Change[]): Map<string, { move: Move; change: Change }> {
  const moves = record.flatMap((change) =>
    (change.result?.moves ?? []).filter(isRealMove).map((move) => ({ move, change })),
  );
  return new Map(moves.map((each) => [keyOfPlace(each.move), each]));
}

/** The moves that the documents do not show yet, or no longer do. */
function unwritten(actor: Actor.Implementation): { move: Move; change: Change }[] {
  const record = recordOf(actor);
  return [...latestMoves(record).values()].filter(({ move: { item, path }, change }) => {
    const mark = (item ? actor.items.get(item) : actor)?.flags.errantry?.reflects?.[markOf(path)];
    // An item that comes back from a compendium under its old id has no marks, and owes the record nothing.
    return mark !== change.id && (!change.done || (path !== "" && record.some(({ id }) => id === mark)));
  });
}

/** A keyed number is absent until it is first written, and counts until then as its field's initial value. */
function unsetValue(actor: Actor.Implementation, path: string): number {
  const { schema }: { schema?: DataField } = actor.system;
  const initial: unknown = fieldAt(schema, path)?.initial;
  return typeof initial === "number" ? initial : 0;
}

/** Works from stored values, never from those that effects have modified. */
export function holdingsOf(actor: Actor.Implementation): Holdings {
  const due = new Map(unwritten(actor).map(({ move }) => [keyOfPlace(move), move.to]));
  const itemData = (id: string): { name: string } | undefined => {
    const coming = due.get(keyOfPlace({ item: id, path: "" }));
    const held = actor.items.get(id)?.toObject() ?? actor.effects.get(id)?.toObject();
    return held ?? (typeof coming === "object" ? (coming as { name: string }) : undefined);
  };
  const now = (place: Place): unknown => {
    const { item, path } = place;
    const key = keyOfPlace(place);
    if (due.has(key)) return path ? due.get(key) : Boolean(due.get(key));
    if (!path) return holds(actor, item ?? "");
    const source = item ? (actor.items.get(item)?._source ?? itemData(item)) : actor._source;
    return source && (foundry.utils.getProperty(source, `system.${path}`) ?? (item ? 0 : unsetValue(actor, path)));
  };
  return { now, itemData };
}

/** Values and their marks, for one document. */
export function updateFor(moves: readonly { move: Move; change: Change }[], item: string): object {
  const entries = moves
    .filter(({ move }) => (move.item ?? "") === item && move.path)
    .flatMap(({ move, change }): [string, unknown][] => [
      [`system.${move.path}`, move.to],
      [`flags.errantry.reflects.${markOf(move.path)}`, change.id],
    ]);
  return foundry.utils.expandObject(Object.fromEntries(entries));
}

/** With a diff, a value could be left out of a write that its mark is in. */
const WHOLE = { diff: false };

/** For `update`: changes to members of the record. */
export const inRecord = (changes: object): object => ({ flags: { errantry: { record: changes } } });

/** Stores a change's result in the same write as the actor's own numbers. */
async function writeResult(actor: Actor.Implementation, change: Change): Promise<void> {
  const record = recordOf(actor);
  const result = decide(record.slice(0, record.indexOf(change)), change, holdingsOf(actor));
  const moves = result.moves.filter(isRealMove);
  const isDone = !change.messages?.length && !moves.some(({ item }) => item);
  const values = updateFor(
    moves.map((move) => ({ move, change })),
    "",
  );
  await actor.update(
    foundry.utils.mergeObject(values, inRecord({ [change.id]: { result, ...(isDone && { done: true }) } })),
    WHOLE,
  );
  if (recordOf(actor).find(({ id }) => id === change.id)?.result) return;
  const refusal = t("Changes.blocked", { name: actor.name });
  const refused: Result = { state: "refused", refusal, moves: [] };
  if (!(await actor.update(inRecord({ [change.id]: { result: refused } })))) throw new Refusal(refusal);
}

/** Gives each change that has none its result, oldest first. */
export async function decideAll(actor: Actor.Implementation): Promise<void> {
  const undecided = (): Change | undefined => recordOf(actor).find(({ result }) => !result);
  for (let change = undecided(); change; change = undecided()) await writeResult(actor, change);
}

/** The next write that brings the documents up to the record, if there is one. */
function nextWrite(actor: Actor.Implementation, mine: readonly Change[]): (() => Promise<unknown>) | undefined {
  const due = unwritten(actor);
  const latest = latestMoves(recordOf(actor));
  // Two clients cannot both create or delete an item, so that is left to whoever is finishing the change.
  const presences = mine.flatMap(({ result }) => result?.moves ?? []).filter((move) => !move.path && isRealMove(move));
  const wanted = [...new Set(presences.flatMap((move) => latest.get(keyOfPlace(move))?.move ?? []))];
  const create = wanted.flatMap(({ item = "", to }) =>
    typeof to === "object" && to && !holds(actor, item)
      ? (foundry.utils.mergeObject(to, updateFor([...latest.values()], item), { inplace: false }) as NewItem)
      : [],
  );
  const { Item: gear, ActiveEffect: effects } = Object.groupBy(create, (data) =>
    "statuses" in data ? "ActiveEffect" : "Item",
  );
  if (gear) return () => actor.createEmbeddedDocuments("Item", gear, { keepId: true });
  if (effects)
    return () => actor.createEmbeddedDocuments("ActiveEffect", effects as ActiveEffect.CreateData[], { keepId: true });
  const gone = wanted.flatMap(({ item = "", to }) => (to ? [] : item));
  const [remove, lift] = [gone.filter((id) => actor.items.has(id)), gone.filter((id) => actor.effects.has(id))];
  if (remove.length) return () => actor.deleteEmbeddedDocuments("Item", remove);
  if (lift.length) return () => actor.deleteEmbeddedDocuments("ActiveEffect", lift);

  // Someone else may be deleting an item, and Foundry would answer a write to it with an error.
  const stays = (item: string): boolean =>
    actor.items.has(item) && !due.some(({ move }) => move.item === item && !move.path && !move.to);
  const items = new Set(due.flatMap(({ move: { item = "", path } }) => (path && stays(item) ? item : [])));
  const updates = Array.from(items, (_id) => ({ _id, ...updateFor(due, _id) }));
  if (updates.length) return () => actor.updateEmbeddedDocuments("Item", updates, WHOLE);
  return due.some(({ move }) => !move.item)
    ? (): Promise<unknown> => actor.update(updateFor(due, ""), WHOLE)
    : undefined;
}

/** Looks again after each write, since it may have arrived after someone else's later one. */
export async function writeValues(actor: Actor.Implementation, mine: readonly Change[]): Promise<void> {
  for (let tries = 0; tries < MOST_WRITES; tries++) {
    const write = nextWrite(actor, mine);
    if (!write) return;
    await write().catch((error: unknown) => {
      // Someone else may have created or deleted an item meanwhile.
      if (tries === MOST_WRITES - 1) throw error;
    });
  }
  throw new Refusal(t("Changes.blocked", { name: actor.name }));
}

export const isBehind = (actor: Actor.Implementation): boolean => nextWrite(actor, []) !== undefined;

/** Each puts a deleted card back in the log, if it still counts and this user may. */
export const restorers: ((id: string) => Promise<void>)[] = [];

/** Resolves to false if a module cancelled it. */
export async function writeMessage(write: MessageWrite): Promise<boolean> {
  if ("create" in write) {
    // Foundry would replace a message of that id in silence (foundryvtt#9223).
    const exists = game.messages.has(write.create._id);
    // Only a GM may post in the name of a user who has left.
    const data = { ...foundry.utils.deepClone(write.create), ...(!game.user.isGM && { author: game.user.id }) };
    if (exists) return true;
    await ChatMessage.create(data, { keepId: true }).catch((error: unknown) => {
      // Someone else who was finishing the same change may have posted it first.
      if (!game.messages.has(data._id)) throw error;
    });
    return game.messages.has(data._id);
  }
  for (const restore of restorers) await restore(write.id);
  const message = game.messages.get(write.id);
  if (!message) return false;
  const held = message.rolls.map((roll) => JSON.stringify(roll));
  const added = (write.rolls ?? []).filter((roll) => !held.includes(roll));
  const update = { system: write.system, ...(added.length > 0 && { rolls: [...held, ...added] }) };
  const written = await message.update(update, WHOLE).catch((error: unknown) => {
    if (game.messages.has(write.id)) throw error;
    return null;
  });
  // It was deleted meanwhile, and may have left a copy that needs this write.
  return Boolean(written) || (!game.messages.has(write.id) && writeMessage(write));
}
