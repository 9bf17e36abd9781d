// A character's record of changes, kept in its flags. Each is under a key of its own, so no writer overwrites another,
// and every client has them in the order that the server took them.
import { actorByUuid } from "../actors.ts";
import type { Place, StoredEdit } from "./edits.ts";

export interface ChangeName {
  /** The card that shows the change, or "". */
  readonly card: string;
  /** Tells apart several changes that one card makes to one character. */
  readonly key?: string;
}

/** What a change found at a place, and what it left. A removed item is kept whole as `from`. */
export interface Move extends Place {
  readonly from: unknown;
  readonly to: unknown;
}

/** What came of a change in its turn. Whoever works it out gets the same. */
export interface Result {
  readonly state: "made" | "repeated" | "refused";
  readonly refusal?: string;
  readonly moves: readonly Move[];
  /** The ids of the changes that it took back. */
  readonly undid?: readonly string[];
}

/** A card to post, or fields and rolls to add to one. */
export type MessageWrite =
  | { readonly create: { readonly _id: string } }
  | { readonly id: string; readonly system: object; readonly rolls?: readonly string[] };

export interface Change extends Required<ChangeName> {
  readonly id: string;
  /** The UUID of its actor, since a copy of an actor has its flags too, and so has an unlinked token. */
  readonly on?: string;
  /** The user's id. */
  readonly by: string;
  readonly time: number;
  /** What the card said at the time, such as its damage. */
  readonly version: string;
  /** How many changes of this name its author knew to have been made. Two who ask for the same one make it once. */
  readonly attempt: number;
  /** The line on the card. */
  readonly text: string;
  readonly edits: readonly StoredEdit[];
  /** A figure for the card to read back, such as the DV of a save that the change calls for. */
  readonly outcome?: number;
  /** Whether only a GM may read the line. */
  readonly hidden?: boolean;
  /** Changes, on any character, without which this one cannot stand. */
  readonly restsOn?: readonly Required<ChangeName>[];
  /** The id of the change that lowered a maximum, where this one brings the value down after it. They go together. */
  readonly follows?: string;
  /** Whether every later change to the character rests on it. */
  readonly underlies?: boolean;
  /** The UUID of an actor who exists because of it. Every change to them rests on it. */
  readonly makes?: string;
  /** Whether it paid for its card, so that all that the card did rests on it. */
  readonly buysCard?: boolean;
  /** Whether only a GM may undo its action. */
  readonly gmUndoes?: boolean;
  /** The changes of one action stand or fall together. */
  readonly action?: { readonly id: string; readonly size: number; readonly actors: readonly string[] };
  /** What it hands to a character whom its author need not own. */
  readonly gift?: { readonly to: string; readonly text: string; readonly edits: readonly StoredEdit[] };
  /** Whether the gift is known to have been taken in, for when its receiver is gone. */
  readonly arrived?: boolean;
  /** The id of the latest change that its author saw done, or "". It is worked out afresh if another gets in first. */
  readonly after?: string;
  /** The id of an earlier version, whose place among the changes it takes. */
  readonly at?: string;
  /** An undo is a change too. A quiet one leaves no line, and later changes may go on without what it takes back. */
  readonly undoes?: readonly string[];
  readonly quiet?: boolean;
  /** For an undo that nobody pressed, of a change that crossed the Undo of what it rests on. */
  readonly unasked?: boolean;
  /** What it has yet to write to the chat log, and what its undo must. */
  readonly messages?: readonly MessageWrite[];
  readonly onUndo?: readonly MessageWrite[];
  readonly result?: Result;
  /** Whether its items and messages have been written. */
  readonly done?: boolean;
}

/** A change that was made, as a card or a sheet lists it. */
export interface ListedChange extends Change {
  readonly undone: boolean;
}

/** The change that a card's outcome makes. The card draws its line from its own data. */
export const OUTCOME_KEY = "outcome";

/** Older changes stand, but can no longer be undone. */
const KEPT = 50;

/** Oldest first. A write that arrives after its change was forgotten leaves a stub, which is passed over. */
export const recordOf = (actor: Actor.Implementation): Change[] =>
  Object.values(actor.flags.errantry?.record ?? {}).filter(({ id, on = actor.uuid }) => id && on === actor.uuid);

/** Whether a change has begun and has writes still to come. */
export const isChanging = (actor: Actor.Implementation): boolean => recordOf(actor).some(({ done }) => !done);

export const wasMade = ({ result }: Change): boolean => result?.state === "made";

export function inForce(record: readonly Change[]): Change[] {
  const undid = new Set(record.flatMap(({ result }) => result?.undid ?? []));
  return record.filter((change) => wasMade(change) && !change.undoes && !undid.has(change.id));
}

export const isNamed =
  ({ card, key = "" }: ChangeName) =>
  (change: Change): boolean =>
    change.card === card && change.key === key && !change.undoes;

/** Those in force and those that someone undid, oldest first. One that was made again is listed once. */
export function changesOf(actor: Actor.Implementation): ListedChange[] {
  const listed = new Map<string, ListedChange>();
  for (const change of recordOf(actor).filter(wasMade)) {
    const { card, key, undoes, quiet, result } = change;
    if (!undoes) listed.set(`${card} ${key}`, { ...change, undone: false });
    for (const [name, each] of undoes ? listed : []) {
      if (!result?.undid?.includes(each.id)) continue;
      if (quiet) listed.delete(name);
      else listed.set(name, { ...each, undone: true });
    }
  }
  return [...listed.values()];
}

export const liveChange = (actor: Actor.Implementation, name: ChangeName): Change | undefined =>
  inForce(recordOf(actor)).find(isNamed(name));

/** Whether the change was made, and then taken back for good. */
export const wasUndone = (actor: Actor.Implementation, name: ChangeName): boolean =>
  changesOf(actor).find(isNamed(name))?.undone ?? false;

export const isBeingUndone = (actor: Actor.Implementation, { id }: Change): boolean =>
  recordOf(actor).some(({ undoes, result }) => !result && undoes?.includes(id));

/** Whether the record still reaches back to that time. An older card may have been applied and forgotten. */
export const remembers = (actor: Actor.Implementation, time: number): boolean =>
  time > (actor.flags.errantry?.forgotten ?? 0);

/** The character who has yet to be handed this change's gift. */
export function awaitedBy({ card, key, time, gift, arrived }: Change): Actor.Implementation | null {
  const actor = gift && !arrived && actorByUuid(gift.to);
  return actor && remembers(actor, time) && !changesOf(actor).some(isNamed({ card, key })) ? actor : null;
}

/** The oldest changes that are over, and that no later one points at. */
export function forgettable(record: readonly Change[], mustStay?: (change: Change) => boolean): Change[] {
  const live = inForce(record);
  const open = record.findIndex(
    (change) => !change.done || Boolean(mustStay?.(change)) || (live.includes(change) && awaitedBy(change)),
  );
  for (let count = Math.min(record.length - KEPT, open < 0 ? Infinity : open); count > 0; count--) {
    const old = record.slice(0, count);
    const pointedAt = new Set(
      record.slice(count).flatMap(({ at = "", undoes = [], result }) => [at, ...undoes, ...(result?.undid ?? [])]),
    );
    if (!old.some(({ id }) => pointedAt.has(id))) return old;
  }
  return [];
}

/** Calls the listener on every client with the card of each change that is made or undone, and with who did it. */
export function watchChanges(listener: (card: string, userId: string) => void): void {
  Hooks.on("updateActor", (actor, update) => {
    const written = foundry.utils.getProperty(update, "flags.errantry.record") as
      Record<string, Partial<Change> | null> | undefined;
    const record = written ? recordOf(actor) : [];
    for (const { card, by, result } of record.filter((change) => wasMade(change) && written?.[change.id]?.done)) {
      const undone = record.filter(({ id }) => result?.undid?.includes(id));
      for (const each of new Set([card, ...undone.map((change) => change.card)])) listener(each, by);
    }
  });
}
