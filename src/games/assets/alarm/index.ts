import { t } from "../../../foundry/i18n.ts";
import { onCardsChange } from "../../../table/cards/card-index.ts";
import { expectDice, onLanding } from "../../../table/cards/dice-so-nice.ts";
import { redrawCard } from "../../../table/cards/draw.ts";
import type { Feature } from "../../../table/feature.ts";
import { gameIsOn } from "../../../table/games.ts";
import { attempt } from "../../../table/input.ts";
import { alarm, currentRun, isRaised, run, shownEntries, stateName, type Run } from "../models/run.ts";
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
import { alarmJobs, applyCard } from "./jobs.ts";
import { byRun, cardsOfRun, stampRun, waitingFumbles } from "./waiting.ts";

/** Redraws just the cards whose entries differ from the ledger as it was last seen. */
function onRunChange(before: Run, after: Run, sealed: readonly string[]): void {
  const seen = new Map(before.entries.map((entry) => [entry.id, JSON.stringify(entry)]));
  const kept = new Set(after.entries.map(({ id }) => id));
  const changed = after.entries.filter((entry) => seen.get(entry.id) !== JSON.stringify(entry));
  const dropped = before.entries.filter(({ id }) => !kept.has(id));
  for (const { id, faces, secret } of changed) {
    const willAnimate = faces?.length && !seen.has(id) && (game.user.isGM || (!secret && seesPool()));
    if (willAnimate && !game.messages.has(id)) expectDice(id);
  }
  new Set([...changed, ...dropped].flatMap(({ id, card }) => [id, card]).concat(sealed)).forEach(redrawCard);
  const [was, now] = [alarm(before.entries), alarm(after.entries)];
  if (was.pool !== now.pool || was.level !== now.level) Hooks.callAll("errantry.alarmChange", now, was);
}

/** A5: also run when a GM joins or takes over, for fumbles rolled while nobody could apply them. */
function applyPublicFumbles(): void {
  if (!game.user.isActiveGM || !autoFumbles.value || !alarmIsOn()) return;
  for (const { id, secret } of waitingFumbles()) if (!secret) void attempt(() => applyCard(id));
}

function ready(): void {
  let seen = currentRun();
  run.watch(() => {
    const before = seen;
    seen = currentRun();
    onRunChange(before, seen, before.number === seen.number ? [] : cardsOfRun(before.number));
  });
  onCardsChange(applyPublicFumbles);
  Hooks.on("userConnected", applyPublicFumbles);
  onLanding(applyPublicFumbles);
  applyPublicFumbles();
}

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
  indexes: [byRun],
  jobs: alarmJobs,
  init: () => void Hooks.on("preCreateChatMessage", stampRun),
  ready,
};
