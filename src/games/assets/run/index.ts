import { plural, t } from "../../../foundry/i18n.ts";
import { onLanding } from "../../../table/cards/dice-so-nice.ts";
import { onCardWrites } from "../../../table/cards/store.ts";
import type { Feature } from "../../../table/feature.ts";
import { readOptionsAlone } from "../../../table/forms/ask-user.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { forMacros, MODIFIER, notify, Refusal, withoutOptions } from "../../../table/input.ts";
import { library } from "../../../table/outcomes/library.ts";
import { macrosFor } from "../../../table/requests/procedure.ts";
import { redrawDock, type Launcher } from "../../../table/windows/dock.ts";
import { countdowns, timeLeft } from "../alarm/countdowns.ts";
import { adjustAlarm, rollAlarm } from "../alarm/jobs.ts";
import { countdownStatus } from "../alarm/measures.ts";
import { waitingFumbles } from "../alarm/waiting.ts";
import { houseLists } from "../models/house-lists.ts";
import { isLocation } from "../models/location.ts";
import { arrivedGuards, surcharge } from "../models/measures.ts";
import { alarm, currentRun, isRaised, run, shownEntries, shownNumber, stateName } from "../models/run.ts";
import { ObstacleModel } from "../models/obstacle.ts";
import { isRunner } from "../models/runner.ts";
import { alarmIsOn, alarmShown, heatPerDie, seesPool, seesState } from "../models/settings.ts";
import { TrackerModel } from "../models/tracker.ts";
import { endRun, orderEnd, orderReopen, orderStart, startRun } from "./heist.ts";
import { obstacleControls, obstacleJobs } from "./obstacles.ts";
import { RunPanel } from "./panel.ts";
import { obstacleProcedure, runProcedure } from "./procedures.ts";

const launcher: Launcher = {
  id: "run",
  title: "ERRANTRY.Alarm.panel",
  icon: "fa-solid fa-bell",
  available: alarmIsOn,
  status() {
    if (!seesState()) return { text: t("Alarm.run", { number: shownNumber(currentRun()) }), urgent: false };
    const { pool, level } = alarm(shownEntries());
    const fumbles = game.user.isGM ? waitingFumbles().length : 0;
    const parts = [
      stateName(level),
      seesPool() && plural("Alarm.dice", pool),
      countdownStatus(),
      fumbles && plural("Alarm.fumblesWaiting", fumbles),
    ];
    return { text: parts.filter(Boolean).join(" · "), urgent: isRaised() || fumbles > 0 };
  },
  open: () => RunPanel.open(),
};

/** Options that hold no amount have always changed nothing, so a macro that builds them goes on. */
async function adjust(options?: Options): Promise<void> {
  const read = (form: Form): (number | undefined)[] =>
    ["pool", "level"].map((name) => form.number({ name, label: name }, MODIFIER, undefined));
  if (options === undefined) throw new Refusal(t("Alarm.adjustWhat"), "pool");
  const [dice, steps] = readOptionsAlone(read, options);
  if (dice === undefined && steps === undefined) notify("warn", t("Alarm.adjustWhat"));
  else await adjustAlarm({ dice, steps });
}

const api = {
  get pool(): number {
    return alarm().pool;
  },
  get level(): number {
    return alarm().level;
  },
  get surcharge(): number {
    return surcharge();
  },
  get guards(): number {
    return arrivedGuards();
  },
  get countdowns(): { left: number; atZero: string }[] {
    return countdowns().map((entry) => ({ left: timeLeft(entry), atZero: entry.atZero }));
  },
  open: async (): Promise<void> => RunPanel.open(),
  roll: forMacros(withoutOptions(rollAlarm)),
  adjust: forMacros(adjust),
  startRun: forMacros(startRun),
  endRun: forMacros(endRun),
};

function refresh(): void {
  RunPanel.refresh();
  void redrawDock();
}

function ready(): void {
  onCardWrites(refresh);
  onLanding(refresh);
  for (const setting of [run, alarmShown, heatPerDie, houseLists, library]) setting.watch(refresh);
  const onItem = ({ system }: Item.Implementation): void => {
    if (system instanceof TrackerModel || system instanceof ObstacleModel) refresh();
  };
  const onActor = (actor: Actor.Implementation): void => {
    if (isLocation(actor) || isRunner(actor)) refresh();
  };
  Hooks.on("createItem", onItem);
  Hooks.on("updateItem", onItem);
  Hooks.on("deleteItem", onItem);
  Hooks.on("createActor", onActor);
  Hooks.on("updateActor", onActor);
  Hooks.on("deleteActor", onActor);
}

/** A heist from its start to its heat, and the panel that the GM runs it from. */
export const runs: Feature = {
  offered: alarmIsOn,
  cardAddons: [obstacleControls],
  procedures: [runProcedure, obstacleProcedure],
  jobs: [...obstacleJobs, orderStart, orderEnd, orderReopen],
  launchers: [launcher],
  api: { ...macrosFor(runProcedure, obstacleProcedure), alarm: api },
  ready,
};
