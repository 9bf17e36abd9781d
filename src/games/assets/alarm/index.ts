import { t } from "../../../foundry/i18n.ts";
import { expectDice } from "../../../table/cards/dice-so-nice.ts";
import { onCardWrites } from "../../../table/cards/store.ts";
import type { Feature } from "../../../table/feature.ts";

import { attempt } from "../../../table/input.ts";
import { alarm, currentRun, entriesFor, isRaised, run, shownEntries, stateName, type Run } from "../models/run.ts";
import {
  alarmIsOn,
  alarmOncePerRoll,
  alarmShown,
  alarmWithoutAssets,
  autoFumbles,
  heatPerDie,
  seesPool,
  seesState,
} from "../models/settings.ts";
import { alarmOnCards } from "./card-addon.ts";
import { AlarmCard } from "./card.ts";
import { undoJob } from "./entries.ts";
import { alarmJobs, applyCard } from "./jobs.ts";
import { addOutcomeDice, alarmEffect } from "./outcome.ts";
import { byRun, checkStamp, stampRun, waitingFumbles } from "./waiting.ts";

function onRunChange(before: Run, after: Run): void {
  // An alarm roll is in the ledger before its card is posted, and must not show before its 3D dice land.
  const known = new Set((after.number < before.number ? after : before).entries.map(({ id }) => id));
  for (const { id, faces, secret } of after.entries) {
    const willAnimate = faces?.length && !known.has(id) && (game.user.isGM || (!secret && seesPool()));
    if (willAnimate && !game.messages.has(id)) expectDice(id);
  }

  const [was, now] = [alarm(before.entries), alarm(after.entries)];
  if (was.pool !== now.pool || was.level !== now.level) Hooks.callAll("errantry.alarmChange", now, was);
}

/** A5: also run when a GM joins or takes over, for fumbles rolled while nobody could apply them. */
function applyPublicFumbles(): void {
  if (!game.user.isActiveGM || !autoFumbles.value || !alarmIsOn()) return;
  // One that the GM has undone waits for a click.
  for (const { id, secret } of waitingFumbles())
    if (!secret && !entriesFor(id).length) void attempt(() => applyCard(id));
}

function ready(): void {
  let seen = currentRun();
  run.watch(() => {
    const before = seen;
    seen = currentRun();
    onRunChange(before, seen);
  });
  Hooks.on("createChatMessage", checkStamp);
  onCardWrites(applyPublicFumbles);
  Hooks.on("userConnected", applyPublicFumbles);

  applyPublicFumbles();
}

function warnings(): string[] {
  const warns = alarmIsOn() && seesState() && isRaised();
  return warns ? [t("Alarm.warning", { state: stateName(alarm(shownEntries()).level) })] : [];
}

export const alarmPool: Feature = {
  parts: [{ offered: () => true, settings: [alarmWithoutAssets] }],
  offered: alarmIsOn,
  cards: { alarmRoll: AlarmCard },
  cardAddons: [alarmOnCards],
  rollAddons: [{ warnings }],
  settings: [run, alarmShown, autoFumbles, alarmOncePerRoll, heatPerDie],
  indexes: [byRun],
  effectTypes: [alarmEffect],
  jobs: [...alarmJobs, undoJob, addOutcomeDice],
  init: () => void Hooks.on("preCreateChatMessage", stampRun),
  ready,
};
