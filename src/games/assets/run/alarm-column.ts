// What the run panel shows of the alarm: its state, its pool, what waits to join it, and its ledger.
import { percent, plural, t } from "../../../foundry/i18n.ts";
import { alarmDice, alarmOdds } from "../../../rules/assets/alarm.ts";
import { span, sum } from "../../../rules/numbers.ts";
import { isAnimating } from "../../../table/cards/dice-so-nice.ts";
import { formatEntry } from "../alarm/entries.ts";
import { applyCard, withdrawCard } from "../alarm/jobs.ts";
import { describeMeasures } from "../alarm/measures.ts";
import { isOrdinary, waitingMistakes, type Waiting } from "../alarm/waiting.ts";
import { finishTest } from "../extended/jobs.ts";
import { alarm, shownEntries, stateName, type Entry } from "../models/run.ts";
import { findTest } from "../rolls/rounds.ts";
import { alarmMeter, effectsOf } from "../trackers/meters.ts";

const MOST_WAITING = 20;
const MOST_ENTRIES = 100;

const earlierRow = (count: number): object[] => (count > 0 ? [{ text: plural("Alarm.earlier", count) }] : []);

const describe = (entry: Entry): object => ({
  ...formatEntry(entry),
  undo: game.user.isGM && entry.id,
  undone: entry.undone,
});

export function describeState(): object {
  const meter = alarmMeter();
  const { value: level, cap: top } = meter;
  return {
    name: stateName(level),
    level: t("Alarm.level", { level, top }),
    cells: span({ min: 1, max: top }).map((step) => ({ filled: step <= level })),
    effects: effectsOf(meter),
    measures: describeMeasures(),
  };
}

/** The latest few. A fumble needs the GM, so it is the last to be left out. */
function waitingRows(waiting: readonly Waiting[]): object[] {
  const listed = new Set(
    waiting.toSorted((one, other) => Number(one.fumble) - Number(other.fumble)).slice(-MOST_WAITING),
  );
  const rows = waiting
    .filter((each) => listed.has(each))
    .map(({ id, dice, name, fumble, secret }) => ({
      fumble,
      secret,
      apply: game.user.isGM && (secret ? `${id} secret` : id),
      text: plural(fumble ? "Alarm.waitingFumble" : "Alarm.waitingMistakes", dice, { name }),
    }));
  return [...earlierRow(waiting.length - MOST_WAITING), ...rows];
}

export function applyWaiting(value: string): Promise<void> {
  const [id = "", secret] = value.split(" ");
  return findTest(id) ? finishTest(id, Boolean(secret)) : applyCard(id);
}

export function withdrawWaiting(value: string): Promise<void> {
  const [id = "", secret] = value.split(" ");
  return findTest(id) ? finishTest(id, Boolean(secret), "withdrawn") : withdrawCard(id);
}

export function describePool(): object {
  // It did nothing that players could notice, and would tell them that a private roll had mistakes.
  const entries = shownEntries().filter(({ kind, secret }) => game.user.isGM || !secret || kind !== "withdrawn");
  const { pool, level } = alarm(entries);
  const waiting = waitingMistakes().filter(({ id }) => !isAnimating(id));
  const incoming = sum(waiting.filter(isOrdinary).map(({ dice }) => dice));
  return {
    size: plural("Alarm.dice", pool),
    dice: span({ min: 1, max: alarmDice(pool + incoming) }).map((die) => ({ incoming: die > pool })),
    odds: percent(level >= alarmMeter().cap ? 0 : alarmOdds(pool + incoming)),
    incoming: incoming && plural("Alarm.incoming", incoming),
    waiting: waitingRows(waiting),
    entries: [...entries.slice(-MOST_ENTRIES).map(describe).reverse(), ...earlierRow(entries.length - MOST_ENTRIES)],
  };
}
