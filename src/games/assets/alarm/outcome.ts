// What an outcome does to the run: alarm dice in any game, and security's measures. All of one outcome is one entry in
// the ledger, which stands and falls with the line on its card.
import { plural, signed, t } from "../../../foundry/i18n.ts";
import { ALARM_DICE, COUNTDOWN, GUARDS, SURCHARGE } from "../../../rules/assets/measures.ts";
import type { OutcomeEffect } from "../../../rules/outcomes.ts";
import { allActors } from "../../../table/actors.ts";
import { cardOrKept } from "../../../table/cards/card.ts";
import { liveChange, OUTCOME_KEY } from "../../../table/changes/record.ts";
import { undoChange } from "../../../table/changes/undo.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal } from "../../../table/input.ts";
import type { JudgedCard } from "../../../table/outcomes/card.ts";
import { filledIn, storedEffects, type Consequence, type EffectType } from "../../../table/outcomes/effects.ts";
import { isJudged } from "../../../table/outcomes/offers.ts";
import { canUndoOutcome, undoOutcome } from "../../../table/outcomes/take.ts";
import { arrivedGuards, surcharge } from "../models/measures.ts";
import { currentRun, isOfThisRun, newEntry, type Entry } from "../models/run.ts";
import { alarmShown } from "../models/settings.ts";
import { formatGuards, formatSurcharge, undoEntry } from "./entries.ts";
import { entriesUndoneWith, freshRun, save, withEntries, withResolved } from "./ledger.ts";
import { feedsAlarm, isResponse } from "./waiting.ts";

/** Every page works out the same one, so two GMs add one entry. */
export const outcomeEntryId = ({ id, taken }: JudgedCard): string =>
  `o${taken.count.toString(36).padStart(2, "0")}${id.slice(3)}`;

function entryFor(card: JudgedCard): Entry {
  const effects = storedEffects(card.taken.effects).map(filledIn);
  const find = (type: string): (typeof effects)[number] =>
    effects.find((each) => each.type === type) ?? filledIn({ type });
  const measures = {
    threshold: find("threshold").amount,
    guards: find("guards").amount,
    countdown: find("countdown").amount,
    atZero: find("countdown").what,
  };
  const answers = isResponse(card) ? card.raise : "";
  return newEntry(outcomeEntryId(card), answers ? "response" : "outcome", {
    // Not the card's own id, under which its mistakes are entered.
    card: `${card.id} outcome`,
    name: card.name,
    dice: find("alarm").amount,
    ...measures,
    answers,
    text: answers || Object.values(measures).some(Boolean) ? card.taken.label : "",
    // A response is private only while players see nothing of the alarm.
    secret: !answers && !card.isPublic,
  });
}

/** With no character's record between them, the later of two GMs' outcomes stands, as it does on the card. */
function isMissing(card: JudgedCard): boolean {
  if (!card.isTaken || card.withdrawn || !isOfThisRun(card)) return false;
  const { id, text, answers } = entryFor(card);
  const find = (wanted: string): Entry | undefined => currentRun().entries.find((each) => each.id === wanted);
  const known = find(id);
  return known ? !known.undone && known.text !== text : !find(answers)?.undone;
}

export const addOutcomeDice = gmJob("addOutcomeDice", async ({ id }: { id: string }) => {
  const card = cardOrKept(id);
  if (!isJudged(card) || !isMissing(card)) return;
  const [run, entry] = [freshRun(), entryFor(card)];
  const others = run.entries.filter((each) => each.id !== entry.id);
  await save(withResolved(withEntries({ ...run, entries: others }, [entry]), [entry.answers]));
});

export const inLedger = {
  async make(card: JudgedCard): Promise<void> {
    if (isMissing(card)) await addOutcomeDice({ id: card.id });
  },
  async takeBack(card: JudgedCard, asks: boolean): Promise<boolean> {
    if (!isOfThisRun(card) && card.isTaken && asks) throw new Refusal(t("Outcomes.runEnded"));
    if (!isOfThisRun(card) || (!asks && entriesUndoneWith(outcomeEntryId(card)).length > 1)) return false;
    return undoEntry(outcomeEntryId(card));
  },
};

/** In a few words. One that is not the ledger's gets only its name. */
export function formatEffect({ type, amount = 0, what = "" }: OutcomeEffect): string {
  if (type === "threshold") return formatSurcharge(amount);
  if (type === "guards") return formatGuards(amount);
  if (type === "countdown") return plural("Measures.countdownTo", amount, { what });
  return type === "alarm" ? plural("Outcomes.alarm", amount, { by: signed(amount) }) : t(`Outcomes.Effect.${type}`);
}

/** Players know of a measure as they do of the state. */
const measure = (effect: OutcomeEffect, card: JudgedCard): Consequence | null =>
  isOfThisRun(card) ? { text: formatEffect(effect), hidden: alarmShown.value === "none" } : null;

export const ledgerEffects: EffectType[] = [
  {
    type: "alarm",
    amount: { ...ALARM_DICE, min: 1 },
    planForAll: (effect, card) =>
      isOfThisRun(card) && feedsAlarm(card) ? { text: formatEffect(effect), hidden: alarmShown.value !== "all" } : null,
    shared: inLedger,
  },
  {
    type: "threshold",
    game: "assets",
    amount: { min: -SURCHARGE.max, max: SURCHARGE.max },
    planForAll: (effect, card) => (surcharge() < -effect.amount ? null : measure(effect, card)),
    shared: inLedger,
  },
  {
    type: "guards",
    game: "assets",
    amount: { min: -GUARDS.max, max: GUARDS.max },
    planForAll: (effect, card) => (arrivedGuards() < -effect.amount ? null : measure(effect, card)),
    shared: inLedger,
  },
  {
    type: "countdown",
    game: "assets",
    amount: { ...COUNTDOWN, min: 1 },
    what: "words",
    planForAll: measure,
    shared: inLedger,
  },
];

/** The ledger's Undo. An outcome's entry takes the rest of that outcome with it. */
export function undoFromLedger(id: string): Promise<boolean> {
  const entry = currentRun().entries.find((each) => each.id === id && ["outcome", "response"].includes(each.kind));
  const name = { card: entry?.card.split(" ")[0] ?? "", key: OUTCOME_KEY };
  const holder = entry && allActors().find((actor) => liveChange(actor, name));
  if (holder) return undoChange(holder, name, { first: () => undoEntry(id) });
  const card = cardOrKept(name.card);
  return isJudged(card) && canUndoOutcome(card) && outcomeEntryId(card) === id ? undoOutcome(card) : undoEntry(id);
}
