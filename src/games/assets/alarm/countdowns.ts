// House: a countdown falls with each of the crew's public tests and rounds. A roll is stamped with the countdowns that
// run as it is made, so they fall with no GM online. The active GM's page copies the rolls' ids into the ledger.
import { plural, t } from "../../../foundry/i18n.ts";
import { timeTaken } from "../../../rules/assets/measures.ts";
import { hashOf } from "../../../rules/hash.ts";
import { sum } from "../../../rules/numbers.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import { CardIndex } from "../../../table/cards/card-index.ts";
import { cardById, cardOrKept, type Card } from "../../../table/cards/card.ts";
import { keptMessage } from "../../../table/cards/kept.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { RollCard } from "../../../table/rolls/roll-card.ts";
import { currentRun, isOfThisRun, runOf, storeRun, type Entry } from "../models/run.ts";
import { alarmShown } from "../models/settings.ts";
import { isPoolCard } from "../rolls/links.ts";
import { currentTests } from "../rolls/rounds.ts";
import { feedsAlarm } from "./waiting.ts";

const liveEntries = (): Entry[] => currentRun().entries.filter(({ undone }) => !undone);

const beginsOne = ({ countdown, answers, kind }: Entry): boolean => countdown > 0 && (kind === "response" || !answers);

/** Those that have been neither undone nor stopped. One stays listed at zero. */
export function countdowns(): Entry[] {
  const live = liveEntries();
  return live
    .filter(beginsOne)
    .filter(({ id }) => !live.some((each) => each.kind === "stopped" && each.answers === id));
}

const stampOn = ({ message }: Card): readonly string[] => message.flags.errantry?.countdowns ?? [];

/** An assist takes no time of its own, and a private roll must not show by what it moves. */
const takesTime = (card: Card): boolean =>
  card.isPublic &&
  (isPoolCard(card)
    ? card.isCrew && card.kind !== "assist" && card.kind !== "bypass"
    : card instanceof RollCard && Boolean(card.actor?.hasPlayerOwner));

export const timedRolls = new CardIndex(
  (card) => (stampOn(card).length ? String(runOf(card)) : ""),
  (card) => (takesTime(card) ? { id: card.id, countdowns: stampOn(card) } : null),
);

function ticksOf({ id, ticks }: Entry): string[] {
  const recorded = ticks.split(" ").filter((each) => each && !cardOrKept(each)?.withdrawn);
  const rolled = timedRolls.summaries(String(currentRun().number)).filter((roll) => roll.countdowns.includes(id));
  return [...new Set([...recorded, ...rolled.map((roll) => roll.id)])];
}

export function timeLeft(entry: Entry): number {
  const byHand = sum(liveEntries().map(({ answers, countdown }) => (answers === entry.id ? countdown : 0)));
  return Math.max(0, entry.countdown + byHand - timeTaken(ticksOf(entry), currentTests()));
}

export const formatTimeLeft = (left: number): string => (left ? plural("Measures.left", left) : t("Measures.timeUp"));

/** What happens at zero, as this user may know it. */
export const atZeroOf = ({ secret, atZero }: Entry): string => (secret && !game.user.isGM ? "" : atZero);

export const runningCountdowns = (): Entry[] => countdowns().filter(timeLeft);

export function stampCountdowns(message: ChatMessage.Implementation): void {
  const { id, system } = message;
  const ids = system instanceof RollCard && !keptMessage(id ?? "") && feedsAlarm(system) ? runningCountdowns() : [];
  if (ids.length) message.updateSource({ flags: { errantry: { countdowns: ids.map((each) => each.id) } } });
}

export const hasRung = ({ rung }: Entry): boolean => rung % 2 === 1;

function upToDate(entry: Entry): Entry {
  if (!beginsOne(entry)) return entry;
  const isUp = !entry.undone && timeLeft(entry) === 0;
  return { ...entry, ticks: ticksOf(entry).join(" "), rung: entry.rung + Number(isUp !== hasRung(entry)) };
}

const isBehind = (entry: Entry): boolean => {
  const { ticks, rung } = upToDate(entry);
  return ticks !== entry.ticks || rung !== entry.rung;
};

/** Posts that time is up, or strikes that card out if it no longer is. */
async function announce(entry: Entry): Promise<void> {
  const id = hashOf(`countdown ${currentRun().number} ${entry.id} ${Math.ceil(entry.rung / 2)}`);
  if (!hasRung(entry)) return cardById(id)?.write({ withdrawn: true });
  await postReport({
    id,
    game: "alarm",
    title: t("Measures.countdown"),
    verdict: { text: t("Measures.timeUp"), tone: "failure" },
    line: entry.atZero,
    visibility: entry.secret || alarmShown.value === "none" ? "gm" : "public",
  });
}

export const recordCountdowns = gmJob<null>("recordCountdowns", async () => {
  const run = currentRun();
  if (!run.entries.some(isBehind)) return;
  const entries = run.entries.map(upToDate);
  for (const [index, entry] of entries.entries()) if (entry.rung !== run.entries[index]?.rung) await announce(entry);
  await storeRun({ ...run, entries });
});

export async function followCountdowns(): Promise<void> {
  if (currentRun().entries.some(isBehind)) await recordCountdowns(null);
}

/** Deleting a roll gives no time back. */
export const keptTime: CardAddon = { keeps: (card) => isOfThisRun(card) && stampOn(card).length > 0 };
