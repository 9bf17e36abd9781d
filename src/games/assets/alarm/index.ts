import { plural, t } from "../../../foundry/i18n.ts";
import { tallyAlarm } from "../../../rules/assets/alarm.ts";
import { cardOf } from "../../../table/cards/card.ts";
import { redrawCard } from "../../../table/cards/draw.ts";
import { RollCard } from "../../../table/cards/roll-card.ts";
import { redrawDock, type Launcher } from "../../../table/dock.ts";
import type { Feature } from "../../../table/feature.ts";
import { attempt, forMacros, readNumber } from "../../../table/input.ts";
import { MODIFIER } from "../../../table/forms/form.ts";
import { alarmEnabled, alarmOncePerRoll, autoFumbles } from "../settings.ts";
import { alarmOnCards } from "./card-addon.ts";
import { adjustAlarm, applyCard, rollAlarm } from "./orders.ts";
import { RunPanel } from "./panel.ts";
import { AlarmCard } from "./roll-card.ts";
import { alarm, isRaised, run, stateName, type Run } from "./run.ts";
import { stampRun, waitingCards } from "./waiting.ts";

const launcher: Launcher = {
  id: "run",
  title: "ERRANTRY.Alarm.panel",
  icon: "fa-solid fa-bell",
  available: () => alarmEnabled.value,
  status() {
    const { pool, level } = alarm();
    const fumbles = game.user.isGM ? waitingCards().filter(({ setback }) => setback.fumble).length : 0;
    const parts = [stateName(level), plural("Alarm.dice", pool), fumbles && plural("Alarm.fumblesWaiting", fumbles)];
    return { text: parts.filter(Boolean).join(" · "), urgent: isRaised() || fumbles > 0 };
  },
  open: () => RunPanel.open(),
};

function refresh(): void {
  RunPanel.refresh();
  void redrawDock();
}

/** Redraws just the cards whose entries differ from the ledger as it was last seen. */
function onRunChange(before: Run, after: Run): void {
  const seen = new Map(before.entries.map((entry) => [entry.id, JSON.stringify(entry)]));
  const kept = new Set(after.entries.map(({ id }) => id));
  const changed = after.entries.filter((entry) => seen.get(entry.id) !== JSON.stringify(entry));
  const dropped = before.entries.filter(({ id }) => !kept.has(id));
  for (const { id, card } of [...changed, ...dropped]) [id, card].forEach(redrawCard);
  refresh();
  const [was, now] = [tallyAlarm(before.entries), tallyAlarm(after.entries)];
  if (was.pool !== now.pool || was.level !== now.level) Hooks.callAll("errantry.alarmChange", now, was);
}

/** A5: also run when a GM joins or takes over, for fumbles rolled while nobody could apply them. */
function applyPublicFumbles(): void {
  if (!game.user.isActiveGM || !autoFumbles.value || !alarmEnabled.value) return;
  for (const { card, setback } of waitingCards()) {
    if (setback.fumble && card.isPublic) void attempt(() => applyCard(card.id));
  }
}

function onCardChange(message: ChatMessage.Implementation): void {
  if (!(cardOf(message) instanceof RollCard)) return;
  refresh();
  applyPublicFumbles();
}

function ready(): void {
  let seen = structuredClone(run.value);
  run.watch(() => {
    const before = seen;
    seen = structuredClone(run.value);
    onRunChange(before, seen);
  });
  // Builds the index first, so that its hooks run before the ones below.
  waitingCards();
  Hooks.on("createChatMessage", onCardChange);
  Hooks.on("updateChatMessage", onCardChange);
  Hooks.on("deleteChatMessage", onCardChange);
  Hooks.on("userConnected", applyPublicFumbles);
  applyPublicFumbles();
}

const api = {
  get pool(): number {
    return alarm().pool;
  },
  get level(): number {
    return alarm().level;
  },
  open: launcher.open,
  roll: forMacros(rollAlarm),
  adjust: forMacros(({ pool = 0, level = 0 }: { pool?: unknown; level?: unknown }) =>
    adjustAlarm({
      dice: readNumber({ name: "pool" }, pool, MODIFIER),
      steps: readNumber({ name: "level" }, level, MODIFIER),
    }),
  ),
};

export const alarmPool: Feature = {
  cards: { alarmRoll: AlarmCard },
  cardAddons: [alarmOnCards],
  rollAddons: [
    {
      warnings: () =>
        alarmEnabled.value && isRaised() ? [t("Alarm.warning", { state: stateName(alarm().level) })] : [],
    },
  ],
  settings: [run, alarmEnabled, autoFumbles, alarmOncePerRoll],
  launchers: [launcher],
  api: { alarm: api },
  init: () => void Hooks.on("preCreateChatMessage", stampRun),
  ready,
};
