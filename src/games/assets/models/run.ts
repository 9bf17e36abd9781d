import { tallyAlarm, type Alarm } from "../../../rules/assets/alarm.ts";
import { actorByUuid } from "../../../table/actors.ts";
import type { Card } from "../../../table/cards/card.ts";
import { isAnimating } from "../../../table/cards/dice-so-nice.ts";
import { ModelSetting } from "../../../table/settings.ts";
import { alarmStates } from "./house-lists.ts";
import { RunModel, type StoredRun } from "./run-model.ts";

type StoredEntry = StoredRun["entries"][number];

/** An entry of the ledger, with its blanks filled in. */
export interface Entry extends Required<Omit<StoredEntry, "faces">> {
  readonly faces: readonly number[] | null;
}

export type ExtendedTest = StoredRun["tests"][number];

export interface Run extends Omit<StoredRun, "entries"> {
  readonly entries: readonly Entry[];
}

const BLANK = { card: "", name: "", dice: 0, steps: 0, faces: null, secret: false, resolved: false, undone: false };
const LONGEST_NAME = 32;

let unpacked: Run | undefined;
let byCard: Map<string, Entry[]> | undefined;

const forget = (): void => (unpacked = byCard = undefined);

/** The run in progress. Only the active GM writes it, through `gmJob`s. */
export const run = new ModelSetting(RunModel, { onChange: forget });

export function currentRun(): Run {
  if (unpacked) return unpacked;
  const stored = run.value;
  const entries = stored.entries.map(({ faces, ...rest }) => ({
    ...BLANK,
    ...rest,
    faces: faces === undefined ? null : Array.from(faces.replace(/\D/g, ""), Number),
  }));
  return (unpacked = { ...stored, entries });
}

export async function storeRun({ entries, ...rest }: Run): Promise<void> {
  const pack = ({ id, kind, faces, ...entry }: Entry): StoredEntry => ({
    id,
    kind,
    ...Object.fromEntries(Object.entries(entry).filter(([, value]) => value)),
    faces: faces?.join(""),
  });
  await run.set({ ...rest, entries: entries.map(pack) });
  // Foundry does not promise that `onChange` has run by now, and the next job reads the ledger at once.
  forget();
}

export function newEntry(id: string, kind: Entry["kind"], { name = "", ...rest }: Partial<Entry> = {}): Entry {
  const letters = Array.from(name);
  const cut = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
  return { ...BLANK, id, kind, name: cut, ...rest };
}

export const topLevel = (): number => alarmStates().length - 1;

/** The GM can shorten the list of states during a run. */
export function alarm(entries = currentRun().entries): Alarm {
  const { pool, level } = tallyAlarm(entries);
  return { pool, level: Math.min(level, topLevel()) };
}

/** The ledger without the outcome of an alarm roll whose 3D dice are still moving. */
export const shownEntries = (): Entry[] =>
  currentRun().entries.map((entry) => (isAnimating(entry.id) ? { ...entry, steps: 0, faces: null } : entry));

export const stateName = (level: number): string => alarmStates()[Math.min(level, topLevel())]?.label ?? "";

export const runLocation = (): Actor.Implementation | null => actorByUuid(currentRun().location);

export const needsResolving = (entry: Entry): boolean => entry.steps > 0 && !entry.undone && !entry.resolved;

/** A9: a raised alarm stays marked until the GM resolves it. */
export const isRaised = (): boolean => shownEntries().some(needsResolving);

/** Every time that the card was applied in this run. Only the last can still be live. */
export const entriesFor = (cardId: string): readonly Entry[] =>
  (byCard ??= Map.groupBy(currentRun().entries, ({ card }) => card)).get(cardId) ?? [];

/**
 * The id that the card's next entry will have. Everyone who sees the same ledger works out the same id, so two requests
 * to apply a card make one entry. It is also a valid document id, for the entry's alarm roll.
 */
export const nextEntryId = (cardId: string): string =>
  `a${entriesFor(cardId).length.toString(36).padStart(2, "0")}${cardId.slice(3)}`;

/** An applied card is closed: nothing done to it later moves the pool, until the GM undoes it. */
export const isApplied = ({ id }: { readonly id: string }): boolean => entriesFor(id).some(({ undone }) => !undone);

/** The run in which a card was rolled, or 0. */
export const runOf = (card: Card): number => card.message.flags.errantry?.run ?? 0;

export const isOfThisRun = (card: Card): boolean => runOf(card) === currentRun().number;
