import { openSheet } from "../../../foundry/applications.ts";
import { percent, plural, t } from "../../../foundry/i18n.ts";
import { templatePath } from "../../../foundry/templates.ts";
import { alarmDice, alarmOdds } from "../../../rules/assets/alarm.ts";
import { span, sum } from "../../../rules/numbers.ts";
import { isAnimating } from "../../../table/cards/dice-so-nice.ts";
import { gameIsOn } from "../../../table/games.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { Panel } from "../../../table/windows/panel.ts";
import { formatEntry } from "../alarm/entries.ts";
import { undoFromLedger } from "../alarm/outcome.ts";
import { adjustAlarm, applyCard, resolveAlarm, rollAlarm, withdrawCard } from "../alarm/jobs.ts";
import { isOrdinary, waitingMistakes, type Waiting } from "../alarm/waiting.ts";
import { beginTest } from "../extended/begin.ts";
import { finishTest } from "../extended/jobs.ts";
import { listedTests, testRow, useTest } from "../extended/rows.ts";
import { alarm, currentRun, isRaised, needsResolving, runLocation, shownEntries, stateName } from "../models/run.ts";
import type { Entry } from "../models/run.ts";
import { crew } from "../models/runner.ts";
import { alarmShown, seesPool, seesState } from "../models/settings.ts";
import { findTest } from "../rolls/rounds.ts";
import { awardSavvy } from "../savvy/award.ts";
import { weekPasses } from "../savvy/clock.ts";
import { alarmMeter, effectsOf } from "../trackers/meters.ts";
import { meterRows, useMeter } from "../trackers/view.ts";
import { endRun, heatSoFar, reopenable, reopenRun, startRun } from "./heist.ts";

const MOST_WAITING = 20;
const MOST_ENTRIES = 100;

const earlierRow = (count: number): object[] => (count > 0 ? [{ text: plural("Alarm.earlier", count) }] : []);

const describe = (entry: Entry): object => ({
  ...formatEntry(entry),
  undo: game.user.isGM && entry.id,
  undone: entry.undone,
});

function describeState(): object {
  const meter = alarmMeter();
  const { value: level, cap: top } = meter;
  return {
    name: stateName(level),
    level: t("Alarm.level", { level, top }),
    cells: span({ min: 1, max: top }).map((step) => ({ filled: step <= level })),
    effects: effectsOf(meter),
    raised: isRaised(),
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

function applyWaiting(value: string): Promise<void> {
  const [id = "", secret] = value.split(" ");
  return findTest(id) ? finishTest(id, Boolean(secret)) : applyCard(id);
}

function withdrawWaiting(value: string): Promise<void> {
  const [id = "", secret] = value.split(" ");
  return findTest(id) ? finishTest(id, Boolean(secret), "withdrawn") : withdrawCard(id);
}

function describePool(): object {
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

/** The whole heist in one window: the alarm, what is waiting to join it, the work in hand, and how it got there. */
export class RunPanel extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "errantry-run",
    classes: ["errantry-run", "game-assets"],
    window: { title: "ERRANTRY.Alarm.panel", icon: "fa-solid fa-bell" },
    position: { width: 680 },
  };

  static override PARTS = {
    run: { template: templatePath("run-panel"), scrollable: [".e-entries", ".e-waiting", ".e-work"] },
  };

  protected readonly commands = {
    roll: rollAlarm,
    apply: applyWaiting,
    withdraw: withdrawWaiting,
    undo: undoFromLedger,
    dice: (change: string) => adjustAlarm({ dice: Number(change) }),
    steps: (change: string) => adjustAlarm({ steps: Number(change) }),
    resolve: () =>
      resolveAlarm(
        shownEntries()
          .filter(needsResolving)
          .map(({ id }) => id),
      ),
    start: () => startRun(),
    end: () => endRun(),
    reopen: (number: string) => reopenRun(Number(number)),
    begin: () => beginTest(),
    test: useTest,
    meter: useMeter,
    award: () => awardSavvy(),
    week: weekPasses,
    shown: (shown: string) => alarmShown.set(shown as typeof alarmShown.value),
    location: () => openSheet(runLocation()),
  };

  protected context(): object {
    const { isGM } = game.user;
    const { number, started, entries } = currentRun();
    const location = runLocation();
    const run = t("Alarm.run", { number });
    const runners = crew().filter(({ isOwner }) => isOwner);
    return {
      isGM,
      via: "control",
      heists: gameIsOn("assets"),
      name: location?.name ?? run,
      subtitle: location ? run : t(started ? "Run.nowhere" : "Run.notStarted"),
      hasSheet: isGM && location !== null,
      started,
      reopen: isGM && reopenable()?.number,
      end:
        isGM && (started || entries.length > 0) && (location ? t("Run.endWith", { heat: heatSoFar() }) : t("Run.end")),
      state: seesState() && describeState(),
      pool: seesPool() && describePool(),
      tests: listedTests().map(testRow),
      meters: [
        ...(location ? meterRows(location, isGM) : []),
        ...runners.flatMap((each) => meterRows(each, true, true)),
      ],
      shown: {
        kind: "scale",
        name: "shown",
        label: t("Alarm.playersSee"),
        value: alarmShown.value,
        options: optionsFrom(["all", "state", "none"], (id) => t(`Settings.alarmShown.${id}`)),
      },
    };
  }
}
