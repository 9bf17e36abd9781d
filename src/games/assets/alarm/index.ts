import { expectDice } from "../../../table/cards/dice-so-nice.ts";
import { onCardWrites } from "../../../table/cards/store.ts";
import type { Feature } from "../../../table/feature.ts";
import { onTakingOver } from "../../../table/gm-jobs.ts";
import { attempt } from "../../../table/input.ts";
import { alarm, currentRun, entriesFor, mayStillCount, run, type Run } from "../models/run.ts";
import {
  alarmIsOn,
  alarmOncePerRoll,
  alarmShown,
  alarmWithoutAssets,
  autoFumbles,
  heatFades,
  heatPerDie,
  seesPool,
} from "../models/settings.ts";
import { alarmOnCards } from "./card-addon.ts";
import { AlarmCard } from "./card.ts";
import { followCountdowns, keptTime, recordCountdowns, stampCountdowns, timedRolls } from "./countdowns.ts";
import { undoJob } from "./entries.ts";
import { houseResponses } from "./house-responses.ts";
import { alarmJobs, applyCard, followWithdrawal, recountMistakes } from "./jobs.ts";
import { adjustMeasures, alarmWarnings, guardTerms } from "./measures.ts";
import { addOutcomeDice, ledgerEffects } from "./outcome.ts";
import { offerResponses, ResponseCard, withdrawResponses } from "./response-card.ts";
import { byRun, checkStamp, isResponse, stampRun, waitingFumbles } from "./waiting.ts";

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

/** What the active GM's page keeps in step with the cards and the ledger. */
function catchUp(): void {
  if (!game.user.isActiveGM) return;
  for (const step of [recountMistakes, followCountdowns, withdrawResponses]) void attempt(step);
}

function ready(): void {
  let seen = currentRun();
  run.watch(() => {
    const before = seen;
    seen = currentRun();
    onRunChange(before, seen);
    catchUp();
  });
  Hooks.on("createChatMessage", checkStamp);
  onCardWrites(applyPublicFumbles);
  Hooks.on("userConnected", applyPublicFumbles);
  onCardWrites(catchUp);
  onCardWrites((landed) => {
    if (game.user.isActiveGM) for (const { card } of landed) void attempt(() => followWithdrawal(card.id));
  });
  onTakingOver(catchUp);

  applyPublicFumbles();
}

function init(): void {
  Hooks.on("preCreateChatMessage", stampRun);
  Hooks.on("preCreateChatMessage", stampCountdowns);
}

export const alarmPool: Feature = {
  parts: [{ offered: () => true, settings: [alarmWithoutAssets] }],
  offered: alarmIsOn,
  cards: { alarmRoll: AlarmCard, alarmResponse: ResponseCard },
  cardAddons: [alarmOnCards, keptTime, { keeps: (card) => isResponse(card) && mayStillCount(card) }],
  rollAddons: [{ warnings: alarmWarnings, terms: guardTerms }],
  settings: [run, alarmShown, autoFumbles, alarmOncePerRoll, heatPerDie, heatFades],
  indexes: [byRun, timedRolls],
  outcomes: houseResponses,
  effectTypes: ledgerEffects,
  jobs: [...alarmJobs, undoJob, addOutcomeDice, offerResponses, recordCountdowns, adjustMeasures],
  init,
  ready,
};
