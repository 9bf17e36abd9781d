import { plural, t } from "../../../foundry/i18n.ts";
import { onCardsChange } from "../../../table/cards/card-index.ts";
import { redrawCard } from "../../../table/cards/draw.ts";
import { expectDice, isTumbling, onLanding } from "../../../table/cards/tumbling.ts";
import type { Launcher } from "../../../table/dock.ts";
import type { Feature } from "../../../table/feature.ts";
import { gameIsOn } from "../../../table/games.ts";
import { attempt, forMacros, MODIFIER, readNumber } from "../../../table/input.ts";
import { lazy } from "../../../table/lazy.ts";
import { houseLists } from "../house.ts";
import {
  alarmIsOn,
  alarmOncePerRoll,
  alarmShown,
  alarmWithoutAssets,
  autoFumbles,
  heatPerDie,
  seesPool,
  seesState,
} from "../settings.ts";
import { alarmOnCards } from "./card-addon.ts";
import { adjustAlarm, applyCard, rollAlarm } from "./orders.ts";
import { refreshRun } from "./refresh.ts";
import { AlarmCard } from "./roll-card.ts";
import { alarm, currentRun, isRaised, run, shownEntries, stateName, type Run } from "./run.ts";
import { cardsOfRun, stampRun, waitingMistakes, type Waiting } from "./waiting.ts";

const startRun = lazy(() => import("./ask-run.ts"), "startRun");
const endRun = lazy(() => import("./ask-run.ts"), "endRun");

const waitingFumbles = (): Waiting[] => waitingMistakes().filter(({ id, fumble }) => fumble && !isTumbling(id));

const open = async (): Promise<void> => (await import("./panel.ts")).RunPanel.open();

const launcher: Launcher = {
  id: "run",
  title: "ERRANTRY.Alarm.panel",
  icon: "fa-solid fa-bell",
  available: alarmIsOn,
  status() {
    if (!seesState()) return { text: t("Alarm.run", { number: currentRun().number }), urgent: false };
    const { pool, level } = alarm(shownEntries());
    const fumbles = game.user.isGM ? waitingFumbles().length : 0;
    const parts = [
      stateName(level),
      seesPool() && plural("Alarm.dice", pool),
      fumbles && plural("Alarm.fumblesWaiting", fumbles),
    ];
    return { text: parts.filter(Boolean).join(" · "), urgent: isRaised() || fumbles > 0 };
  },
  open: () => void open(),
};

/** Redraws just the cards whose entries differ from the ledger as it was last seen. */
function onRunChange(before: Run, after: Run, sealed: readonly string[]): void {
  const seen = new Map(before.entries.map((entry) => [entry.id, JSON.stringify(entry)]));
  const kept = new Set(after.entries.map(({ id }) => id));
  const changed = after.entries.filter((entry) => seen.get(entry.id) !== JSON.stringify(entry));
  const dropped = before.entries.filter(({ id }) => !kept.has(id));
  for (const { id, faces, secret } of changed) {
    const willTumble = faces?.length && !seen.has(id) && (game.user.isGM || (!secret && seesPool()));
    if (willTumble && !game.messages.has(id)) expectDice(id);
  }
  new Set([...changed, ...dropped].flatMap(({ id, card }) => [id, card]).concat(sealed)).forEach(redrawCard);
  refreshRun();
  const [was, now] = [alarm(before.entries), alarm(after.entries)];
  if (was.pool !== now.pool || was.level !== now.level) Hooks.callAll("errantry.alarmChange", now, was);
}

/** A5: also run when a GM joins or takes over, for fumbles rolled while nobody could apply them. */
function applyPublicFumbles(): void {
  if (!game.user.isActiveGM || !autoFumbles.value || !alarmIsOn()) return;
  for (const { id, secret } of waitingFumbles()) if (!secret) void attempt(() => applyCard(id));
}

function followCards(): void {
  refreshRun();
  applyPublicFumbles();
}

function ready(): void {
  let seen = currentRun();
  run.watch(() => {
    const before = seen;
    seen = currentRun();
    onRunChange(before, seen, before.number === seen.number ? [] : cardsOfRun(before.number));
  });
  onCardsChange(followCards);
  Hooks.on("userConnected", applyPublicFumbles);
  onLanding(followCards);
  for (const setting of [alarmShown, heatPerDie, houseLists]) setting.watch(refreshRun);
  applyPublicFumbles();
}

const api = {
  get pool(): number {
    return alarm().pool;
  },
  get level(): number {
    return alarm().level;
  },
  open,
  roll: forMacros(rollAlarm),
  adjust: forMacros(({ pool = 0, level = 0 }: { pool?: unknown; level?: unknown }) =>
    adjustAlarm({
      dice: readNumber({ name: "pool" }, pool, MODIFIER),
      steps: readNumber({ name: "level" }, level, MODIFIER),
    }),
  ),
  startRun: forMacros(startRun),
  endRun: forMacros(endRun),
};

function warnings(): string[] {
  const warns = alarmIsOn() && seesState() && isRaised();
  return warns ? [t("Alarm.warning", { state: stateName(alarm(shownEntries()).level) })] : [];
}

export const alarmPool: Feature = {
  parts: [{ offered: () => !gameIsOn("assets"), settings: [alarmWithoutAssets] }],
  offered: alarmIsOn,
  cards: { alarmRoll: AlarmCard },
  cardAddons: [alarmOnCards],
  rollAddons: [{ warnings }],
  settings: [run, alarmShown, autoFumbles, alarmOncePerRoll, heatPerDie],
  launchers: [launcher],
  api: { alarm: api },
  init: () => void Hooks.on("preCreateChatMessage", stampRun),
  ready,
};
