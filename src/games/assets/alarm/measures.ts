// Where security's measures show: in the run panel, in the dock and in the roll dialog.
import { plural, t } from "../../../foundry/i18n.ts";
import { span } from "../../../rules/numbers.ts";
import type { Term } from "../../../table/forms/terms.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal } from "../../../table/input.ts";
import { detailOf } from "../../../table/outcomes/effects.ts";
import { findOffer, offersOf } from "../../../table/outcomes/offers.ts";
import { takeOutcome } from "../../../table/outcomes/take.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import { arrivedGuards, hiredGuards, surcharge } from "../models/measures.ts";
import { alarm, isRaised, needsResolving, newEntry, shownEntries, stateName } from "../models/run.ts";
import type { Entry } from "../models/run.ts";
import { alarmIsOn, alarmShown, seesState } from "../models/settings.ts";
import { atZeroOf, countdowns, formatTimeLeft, runningCountdowns, timeLeft } from "./countdowns.ts";
import { formatSurcharge } from "./entries.ts";
import { resolveAlarm } from "./jobs.ts";
import { freshRun, save, withEntries } from "./ledger.ts";
import { offerResponses, responseTo } from "./response-card.ts";

type Adjustment = Pick<Entry, "id" | "kind"> & Partial<Pick<Entry, "threshold" | "guards" | "countdown" | "answers">>;

export const adjustMeasures = gmJob("adjustMeasures", async ({ id, kind, ...change }: Adjustment) => {
  const { threshold = 0, guards = 0, answers } = change;
  const isGone = answers !== undefined && !runningCountdowns().some((each) => each.id === answers);
  if (isGone || surcharge() < -threshold || arrivedGuards() < -guards) return;
  await save(withEntries(freshRun(), [newEntry(id, kind, change)]));
});

const adjust = (change: Partial<Adjustment>): Promise<void> =>
  adjustMeasures({ id: foundry.utils.randomID(), kind: "hand", ...change });

const raises = (): Entry[] => shownEntries().filter(needsResolving);

function takeResponse(value: string): Promise<void> {
  const [raise = "", ...id] = value.split(" ");
  const card = responseTo(raise);
  const offer = card && findOffer(card, id.join(" "));
  if (!offer) throw new Refusal(t(card?.isTaken ? "Outcomes.hasOne" : "Outcomes.cannotNow"));
  return takeOutcome(card, offer);
}

/** For the controls of the partial `errantry.measures`. */
export const measureCommands = {
  resolve: offerResponses,
  pass: (ids: string): Promise<void> => resolveAlarm(ids.split(" ")),
  respond: takeResponse,
  surcharge: (by: string): Promise<void> => adjust({ threshold: Number(by) }),
  guards: (by: string): Promise<void> => adjust({ guards: Number(by) }),
  countdown(value: string): Promise<void> {
    const [answers, by] = value.split(" ");
    return adjust(by === "stop" ? { answers, kind: "stopped" } : { answers, countdown: Number(by) });
  },
};

/** The oldest raise comes first, with its offers once the GM has asked for them. Only that one is then let pass. */
function describeRaise(): object | undefined {
  const [first] = raises();
  if (!first) return undefined;
  const card = responseTo(first.id);
  const isPosted = card && game.messages.has(card.id);
  return {
    pass: (isPosted ? [first] : raises()).map(({ id }) => id).join(" "),
    resolve: !isPosted && first.id,
    state: isPosted && card.state,
    offers: (isPosted && !card.hasOpenChoice ? offersOf(card) : []).map((offer) => ({
      value: `${first.id} ${offer.id}`,
      label: offer.label,
      hint: detailOf(offer),
    })),
  };
}

function describeCountdown(entry: Entry): object {
  const left = timeLeft(entry);
  return {
    id: entry.id,
    left,
    reading: formatTimeLeft(left),
    atZero: atZeroOf(entry),
    cells: span({ min: 1, max: Math.max(left, entry.countdown) }).map((cell) => ({ filled: cell <= left })),
  };
}

export function describeMeasures(): object {
  // Hired guards are a countermeasure, which players learn of by meeting it.
  const [threshold, guards] = [surcharge(), arrivedGuards() + (game.user.isGM ? hiredGuards() : 0)];
  return {
    raise: describeRaise(),
    surcharge: threshold && formatSurcharge(threshold),
    guards: guards && plural("Measures.onDuty", guards),
    hasArrivals: arrivedGuards() > 0,
    countdowns: countdowns().map(describeCountdown),
  };
}

/** For the dock: the countdown that is nearest its end. */
export function countdownStatus(): string {
  const left = runningCountdowns().map(timeLeft);
  return left.length ? formatTimeLeft(Math.min(...left)) : "";
}

export function alarmWarnings({ actor }: RollForm): string[] {
  if (!alarmIsOn() || !seesState()) return [];
  const raised = isRaised() ? [t("Alarm.warning", { state: stateName(alarm(shownEntries()).level) })] : [];
  const running = actor.hasPlayerOwner ? runningCountdowns() : [];
  return [...raised, ...running.map((entry) => plural("Measures.runningOut", timeLeft(entry)))];
}

/** House: each extra guard is a die for the GM's side. A card names them only if players know of the alarm. */
export function guardTerms(form: RollForm, tags: readonly string[]): Term[] {
  const value = arrivedGuards() + hiredGuards();
  if (!value || !tags.includes("assets.test") || form.actor.hasPlayerOwner) return [];
  const label = t(alarmShown.value === "none" ? "Tracker.unseen" : "Measures.term");
  return form.offers([{ id: "guards", label, value, on: true }]);
}
