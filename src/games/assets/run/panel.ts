import { openSheet } from "../../../foundry/applications.ts";
import { t } from "../../../foundry/i18n.ts";
import { templatePath } from "../../../foundry/templates.ts";
import { gameIsOn } from "../../../table/games.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { Panel } from "../../../table/windows/panel.ts";
import { undoFromLedger } from "../alarm/outcome.ts";
import { adjustAlarm, rollAlarm } from "../alarm/jobs.ts";
import { measureCommands } from "../alarm/measures.ts";
import { createRunner } from "../creation/creator.ts";
import { beginTest } from "../extended/begin.ts";
import { listedTests, testRow, useTest } from "../extended/rows.ts";
import { locationOf } from "../models/location.ts";
import { currentRun, runLocation, shownNumber } from "../models/run.ts";
import { crew } from "../models/runner.ts";
import { alarmShown, seesPool, seesState } from "../models/settings.ts";
import { awardSavvy } from "../savvy/award.ts";
import { weekPasses } from "../savvy/clock.ts";
import { meterRows, useMeter } from "../trackers/view.ts";
import { applyWaiting, describePool, describeState, withdrawWaiting } from "./alarm-column.ts";
import { endRun, heatSoFar, reopenable, reopenRun, startRun } from "./heist.ts";
import { crewRows, obstacleCommands, obstacleRows } from "./obstacle-rows.ts";

/** The whole heist in one window: the crew and what stands in their way, and the alarm with how it got there. */
export class RunPanel extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "errantry-run",
    classes: ["errantry-run", "game-assets"],
    window: { title: "ERRANTRY.Alarm.panel", icon: "fa-solid fa-bell" },
    position: { width: 720 },
  };

  static override PARTS = {
    run: {
      template: templatePath("run-panel"),
      scrollable: [".e-alarm-column", ".e-entries", ".e-waiting", ".e-work"],
    },
  };

  protected readonly commands = {
    roll: rollAlarm,
    apply: applyWaiting,
    withdraw: withdrawWaiting,
    undo: undoFromLedger,
    dice: (change: string) => adjustAlarm({ dice: Number(change) }),
    steps: (change: string) => adjustAlarm({ steps: Number(change) }),
    ...measureCommands,
    start: () => startRun(),
    end: () => endRun(),
    reopen: (number: string) => reopenRun(Number(number)),
    ...obstacleCommands,
    create: () => createRunner(),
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
    const { started, entries } = currentRun();
    const location = runLocation();
    const run = t("Alarm.run", { number: shownNumber(currentRun()) });
    const ended = isGM && reopenable();
    const runners = crew().filter(({ isOwner }) => isOwner);
    return {
      isGM,
      via: "control",
      heists: gameIsOn("assets"),
      name: location?.name ?? run,
      subtitle: location ? run : t(started ? "Run.nowhere" : "Run.notStarted"),
      objective: location && locationOf(location).objective,
      crew: crewRows(),
      needsCrew: isGM && crew().length === 0,
      obstacles: obstacleRows(),
      noObstacles: t(isGM ? (location ? "Run.nonePrepared" : "Run.noneYet") : "Run.nonePut"),
      hasSheet: isGM && location !== null,
      started,
      reopen: ended && { number: ended.number, label: t("Run.reopen", { number: shownNumber(ended) }) },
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
