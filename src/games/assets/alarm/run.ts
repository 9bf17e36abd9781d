import { tallyAlarm, type Alarm, type LedgerEntry } from "../../../rules/assets/alarm.ts";
import { Setting } from "../../../table/settings.ts";
import { alarmStates } from "../house.ts";

export interface Entry extends LedgerEntry {
  readonly kind: "fumble" | "mistakes" | "failure" | "roll" | "hand";
  /** The card that was applied, or "". */
  readonly card: string;
  readonly name: string;
  /** The alarm roll that went with it, or null. Its chat message has the entry's id. */
  readonly faces: readonly number[] | null;
  /** From a private card: players see what it did, but not who or what did it. */
  readonly secret: boolean;
  readonly resolved: boolean;
}

export interface Run {
  readonly number: number;
  readonly entries: readonly Entry[];
}

/** The ledger of the run in progress. Only the active GM writes it, through the jobs in `orders.ts`. */
export const run = new Setting<Run>("run", { initial: { number: 1, entries: [] } });

export const alarm = (): Alarm => tallyAlarm(run.value.entries);

export const topLevel = (): number => alarmStates().length - 1;

export const stateName = (level: number): string => alarmStates()[Math.min(level, topLevel())] ?? "";

export const needsResolving = (entry: Entry): boolean => entry.steps > 0 && !entry.undone && !entry.resolved;

/** A9: a raised alarm stays marked until the GM resolves it. */
export const isRaised = (): boolean => run.value.entries.some(needsResolving);

/** Every time that the card was applied in this run. Only the last can still be live. */
export const entriesFor = (cardId: string): Entry[] => run.value.entries.filter(({ card }) => card === cardId);

/**
 * The id that the card's next entry will have. Everyone who sees the same ledger works out the same id, so two requests
 * to apply a card make one entry. It is also a valid document id, for the entry's alarm roll.
 */
export const nextEntryId = (cardId: string): string =>
  `a${entriesFor(cardId).length.toString(36).padStart(2, "0")}${cardId.slice(3)}`;

/** An applied card is closed: nothing done to it later moves the pool, until the GM undoes it. */
export const isApplied = ({ id }: { readonly id: string }): boolean => entriesFor(id).some(({ undone }) => !undone);
