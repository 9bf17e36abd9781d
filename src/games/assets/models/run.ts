import { tallyAlarm, type Alarm, type Ladder } from "../../../rules/assets/alarm.ts";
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

/** What a card keeps of its entry once the run is over. */
export type SealedEntry = Pick<Entry, "kind" | "dice" | "undone">;

const BLANK = {
  card: "",
  name: "",
  dice: 0,
  steps: 0,
  to: "",
  partOf: "",
  faces: null,
  deed: "",
  spends: 0,
  answers: "",
  text: "",
  threshold: 0,
  guards: 0,
  countdown: 0,
  atZero: "",
  ticks: "",
  rung: 0,
  secret: false,
  resolved: false,
  undone: false,
};
const LONGEST_NAME = 32;

let unpacked: { current: Run; ended?: Run } | undefined;
let byCard: Map<string, Entry[]> | undefined;

const forget = (): void => (unpacked = byCard = undefined);

/** The run in progress. Only the active GM writes it, through `gmJob`s. */
export const run = new ModelSetting(RunModel, { onChange: forget });

function unpack({ entries, ...stored }: StoredRun): Run {
  const filled = entries.map(({ faces, ...rest }) => ({
    ...BLANK,
    ...rest,
    faces: faces === undefined ? null : Array.from(faces.replace(/\D/g, ""), Number),
  }));
  return { ...stored, entries: filled };
}

function pack({ entries, ...rest }: Run): StoredRun {
  const bare = entries.map(({ id, kind, faces, ...entry }) => ({
    id,
    kind,
    ...Object.fromEntries(Object.entries(entry).filter(([, value]) => value)),
    faces: faces?.join(""),
  }));
  return { ...rest, entries: bare };
}

function read(): { current: Run; ended?: Run } {
  if (unpacked) return unpacked;
  const { ended, ...current } = run.value;
  return (unpacked = { current: unpack(current), ended: ended?.map(unpack)[0] });
}

export const currentRun = (): Run => read().current;

/** What the table calls it. Cards and ids use its `number`. */
export const shownNumber = ({ number, skipped = 0 }: Pick<Run, "number" | "skipped">): number => number - skipped;

/** The last run as it was before its end, while nothing has been stored in this one. */
export const endedRun = (): Run | undefined => read().ended;

export async function storeRun(next: Run, ended?: Run): Promise<void> {
  await run.set({ ...pack(next), ...(ended && { ended: [pack(ended)] }) });
  // Foundry does not promise that `onChange` has run by now, and the next job reads the ledger at once.
  forget();
}

export function newEntry(id: string, kind: Entry["kind"], { name = "", ...rest }: Partial<Entry> = {}): Entry {
  const letters = Array.from(name);
  const cut = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
  return { ...BLANK, id, kind, name: cut, ...rest };
}

export const topLevel = (): number => alarmStates().length - 1;

/** The GM can change the list of states during a run. */
export const ladder = (known = currentRun().states): Ladder => ({ states: alarmStates().map(({ id }) => id), known });

export const alarm = (entries = currentRun().entries): Alarm => tallyAlarm(entries, ladder());

/** The ledger without the outcome of an alarm roll whose 3D dice are still moving. */
export const shownEntries = (): Entry[] =>
  currentRun().entries.map((entry) => (isAnimating(entry.id) ? { ...entry, steps: 0, to: "", faces: null } : entry));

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

/** Of this run, or of one that can still be reopened. */
export const mayStillCount = (card: Card): boolean => isOfThisRun(card) || runOf(card) === endedRun()?.number;
