// Alarm dice as an outcome, in any game. Its entry in the ledger stands and falls with the line on its card.
import { plural, signed, t } from "../../../foundry/i18n.ts";
import { allActors } from "../../../table/actors.ts";
import { cardOrKept } from "../../../table/cards/card.ts";
import { liveChange, OUTCOME_KEY } from "../../../table/changes/record.ts";
import { undoChange } from "../../../table/changes/undo.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal } from "../../../table/input.ts";
import type { JudgedCard } from "../../../table/outcomes/card.ts";
import type { EffectType } from "../../../table/outcomes/effects.ts";
import { isJudged } from "../../../table/outcomes/offers.ts";
import { currentRun, isOfThisRun, newEntry } from "../models/run.ts";
import { alarmShown } from "../models/settings.ts";
import { undoEntry } from "./entries.ts";
import { entriesUndoneWith, freshRun, save, withEntries } from "./ledger.ts";
import { feedsAlarm } from "./waiting.ts";

/** Every page works out the same one, so two GMs add one entry. */
const entryId = ({ id, taken }: JudgedCard): string => `o${taken.count.toString(36).padStart(2, "0")}${id.slice(3)}`;

const isRecorded = (card: JudgedCard): boolean => currentRun().entries.some(({ id }) => id === entryId(card));

export const addOutcomeDice = gmJob("addOutcomeDice", async ({ id, dice }: { id: string; dice: number }) => {
  const card = cardOrKept(id);
  if (!isJudged(card) || !card.isTaken || !isOfThisRun(card) || isRecorded(card)) return;
  // Not the card's own id, under which its mistakes are entered.
  const entry = newEntry(entryId(card), "outcome", {
    card: `${id} outcome`,
    name: card.name,
    dice,
    secret: !card.isPublic,
  });
  await save(withEntries(freshRun(), [entry]));
});

export const alarmEffect: EffectType = {
  type: "alarm",
  amount: { min: 1, max: 20 },
  plan: ({ amount }, { card }) =>
    isOfThisRun(card) && feedsAlarm(card)
      ? { text: plural("Outcomes.alarm", amount, { by: signed(amount) }), hidden: alarmShown.value !== "all" }
      : null,
  shared: {
    async make(card, { amount }) {
      if (isOfThisRun(card) && !isRecorded(card)) await addOutcomeDice({ id: card.id, dice: amount });
    },
    async takeBack(card, asks) {
      if (!isOfThisRun(card) && card.isTaken && asks) throw new Refusal(t("Outcomes.runEnded"));
      if (!isOfThisRun(card) || (!asks && entriesUndoneWith(entryId(card)).length > 1)) return false;
      return undoEntry(entryId(card));
    },
  },
};

/** The ledger's Undo. An outcome's dice take the rest of that outcome with them. */
export function undoFromLedger(id: string): Promise<boolean> {
  const entry = currentRun().entries.find((each) => each.id === id && each.kind === "outcome");
  const name = { card: entry?.card.split(" ")[0] ?? "", key: OUTCOME_KEY };
  const holder = entry && allActors().find((actor) => liveChange(actor, name));
  return holder ? undoChange(holder, name, { first: () => undoEntry(id) }) : undoEntry(id);
}
