import { t } from "../../../foundry/i18n.ts";
import { addEntry, alarmDice, alarmSteps, tallyAlarm, undoEntry } from "../../../rules/assets/alarm.ts";
import { D6 } from "../../../rules/numbers.ts";
import { cardById, postCard } from "../../../table/cards/card.ts";
import { RollCard, type Setback } from "../../../table/cards/roll-card.ts";
import { gmJob } from "../../../table/gm-queue.ts";
import { Refusal } from "../../../table/input.ts";
import { facesOf } from "../../../table/rolls/dice.ts";
import { alarmOncePerRoll } from "../settings.ts";
import { alarm, nextEntryId, run, stateName, topLevel, type Entry } from "./run.ts";
import { isOfThisRun, waitingCards } from "./waiting.ts";

function entry(id: string, kind: Entry["kind"], rest: Partial<Entry> = {}): Entry {
  return {
    id,
    kind,
    card: "",
    name: "",
    dice: 0,
    steps: 0,
    faces: null,
    secret: false,
    resolved: false,
    undone: false,
    ...rest,
  };
}

function entryFor(card: RollCard, { dice, fumble, owed }: Setback): Entry {
  const kind = fumble ? "fumble" : owed ? "mistakes" : "failure";
  return entry(nextEntryId(card.id), kind, { card: card.id, name: card.name, dice, secret: !card.isPublic });
}

const isRecorded = (id: string): boolean => run.value.entries.some((each) => each.id === id);

const adding = (entries: readonly Entry[], ...added: Entry[]): readonly Entry[] =>
  added.reduce((ledger, each) => addEntry(ledger, each, topLevel()), entries);

/** The one write. Resolves to false if a module cancelled it. */
async function save(entries: readonly Entry[]): Promise<boolean> {
  if (!Hooks.call("errantry.preAlarmChange", tallyAlarm(entries), alarm())) return false;
  await run.set({ ...run.value, entries });
  return true;
}

/** A9: takes in every public card's ordinary mistakes, adds the cause, rolls the pool, and posts the roll. */
async function rollWith(cause: Entry): Promise<void> {
  const ordinary = waitingCards().filter(({ card, setback }) => card.isPublic && !setback.fumble);
  const swept = adding(run.value.entries, ...ordinary.map(({ card, setback }) => entryFor(card, setback)));
  const dice = alarmDice(tallyAlarm(swept).pool + cause.dice);
  // Not interactive: a prompt for hand-rolled dice would hold up every other change.
  const roll = await new Roll(dice ? `${dice}d6` : "0").evaluate({ allowInteractive: false });
  if (isRecorded(cause.id)) return;
  const faces = facesOf(roll, D6);
  const entries = adding(swept, { ...cause, faces, steps: alarmSteps({ faces, oncePerRoll: alarmOncePerRoll.value }) });
  if (!(await save(entries))) return;

  const { pool, level } = tallyAlarm(entries);
  const system = { name: cause.name, pool, steps: entries.at(-1)?.steps, state: stateName(level) };
  const card = {
    id: cause.id,
    type: "alarmRoll",
    system,
    rolls: [roll],
    visibility: cause.secret ? "blind" : "public",
  } as const;
  if (game.messages.has(cause.id)) return;
  await postCard(card).catch((error: unknown) => {
    // The GM's other tab may have posted it first.
    if (!game.messages.has(cause.id)) throw error;
  });
}

const apply = gmJob("applyCard", async (order: { card: string; entry: string; dice?: number }) => {
  if (order.entry !== nextEntryId(order.card)) return;
  const card = cardById(order.card);
  const setback = card instanceof RollCard && isOfThisRun(card) && card.setback;
  if (!setback) throw new Refusal(t("Refusal.stale"));
  if (run.value.entries.some((each) => each.card === card.id && !each.undone)) return;
  const added = entryFor(card, { ...setback, dice: order.dice ?? setback.dice });
  await (setback.fumble ? rollWith(added) : save(adding(run.value.entries, added)));
});

/** The amount is read from the card when the job runs. `dice` is the GM's own figure for a failed d20. */
export const applyCard = (card: string, dice?: number): Promise<void> =>
  apply({ card, entry: nextEntryId(card), dice });

export const undo = gmJob("undoEntry", async (id: string) => {
  if (run.value.entries.some((each) => each.id === id && !each.undone))
    await save(undoEntry(run.value.entries, id, topLevel()));
});

const rollJob = gmJob("rollAlarm", async (id: string) => {
  if (!isRecorded(id)) await rollWith(entry(id, "roll"));
});

export const rollAlarm = (): Promise<void> => rollJob(foundry.utils.randomID());

const adjustJob = gmJob("adjustAlarm", async ({ id, dice, steps }: { id: string; dice: number; steps: number }) => {
  if (isRecorded(id)) return;
  const entries = adding(run.value.entries, entry(id, "hand", { dice, steps }));
  const added = entries.at(-1);
  if (added?.dice || added?.steps) await save(entries);
});

export const adjustAlarm = ({ dice = 0, steps = 0 }): Promise<void> =>
  adjustJob({ id: foundry.utils.randomID(), dice, steps });

/** Names the entries, so that a raise which the GM has not yet seen stays marked. */
export const resolveAlarm = gmJob("resolveAlarm", async (ids: readonly string[]) => {
  const entries = run.value.entries.map((each) => (ids.includes(each.id) ? { ...each, resolved: true } : each));
  await run.set({ ...run.value, entries });
});
