import { tallyAlarm, type Alarm, type LedgerEntry } from "../../../rules/assets/alarm.ts";
import type { ExtendedRoll } from "../../../rules/assets/extended.ts";
import { actorByUuid } from "../../../table/actors.ts";
import type { Card } from "../../../table/cards/card.ts";
import { isAnimating } from "../../../table/cards/dice-so-nice.ts";
import { SystemSetting } from "../../../table/settings.ts";
import { alarmStates } from "./house-lists.ts";

export interface Entry extends LedgerEntry {
  readonly kind: "fumble" | "mistakes" | "failure" | "roll" | "hand" | "finished" | "interrupted" | "abandoned";
  /** The card or the extended test that was applied, or "". */
  readonly card: string;
  readonly name: string;
  /** The alarm roll that went with it, or null. Its chat message has the entry's id. */
  readonly faces: readonly number[] | null;
  /** From a private card: players see what it did, but not who or what did it. */
  readonly secret: boolean;
  readonly resolved: boolean;
}

/** An extended test as the run stores it. Each roll is a player's own card; the GM's client copies its figures here. */
export interface ExtendedTest {
  readonly id: string;
  readonly name: string;
  readonly cumulative: boolean;
  readonly threshold: number | null;
  readonly revealed: boolean;
  /** Whether the GM has announced its success. Until then, private rolls end nothing. */
  readonly declared: boolean;
  /** What one round takes. */
  readonly minutes: number;
  /** The UUIDs of the runners who may roll. */
  readonly team: readonly string[];
  readonly rolls: readonly ExtendedRoll[];
  /** How often the GM has answered whether another roll interrupted it. */
  readonly answers: number;
  /** The ledger entry that abandoned it, or "". */
  readonly abandonedBy: string;
  /** Over in an earlier run, and kept only for its cards. */
  readonly past?: boolean;
}

export interface Run {
  readonly number: number;
  /** False between heists. Mistakes count then too, so a table need never start or end a run. */
  readonly started: boolean;
  /** A UUID, or "". */
  readonly location: string;
  readonly entries: readonly Entry[];
  /** Kept with the ledger, so that one write moves a test's mistakes to the pool. */
  readonly tests: readonly ExtendedTest[];
}

/** Every change sends the whole ledger to every client, so an entry is stored without its blanks, its faces as digits. */
type Stored = Omit<Run, "entries"> & { readonly entries: readonly (Partial<Omit<Entry, "faces">> & Digits)[] };
type Digits = { readonly faces?: string };

const BLANK = { card: "", name: "", dice: 0, steps: 0, faces: null, secret: false, resolved: false, undone: false };
const LONGEST_NAME = 32;

let unpacked: Run | undefined;
let byCard: Map<string, Entry[]> | undefined;

const forget = (): void => (unpacked = byCard = undefined);

/** The run in progress. Only the active GM writes it, through `gmJob`s. */
export const run = new SystemSetting<Stored>("run", {
  initial: { number: 1, started: false, location: "", entries: [], tests: [] },
  onChange: forget,
});

export function currentRun(): Run {
  if (unpacked) return unpacked;
  const stored = run.value;
  const entries = stored.entries.map(({ faces, ...rest }) => ({
    ...BLANK,
    ...rest,
    faces: faces === undefined ? null : Array.from(faces, Number),
  }));
  return (unpacked = { ...stored, entries: entries as Entry[] });
}

export async function storeRun({ entries, ...rest }: Run): Promise<void> {
  const pack = ({ faces, ...entry }: Entry): object => ({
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
