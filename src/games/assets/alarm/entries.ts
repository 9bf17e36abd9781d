// The ledger's entries in words, and their Undo.
import { plural, signed, t } from "../../../foundry/i18n.ts";
import { actionOf } from "../../../rules/assets/alarm.ts";
import { askToUndoToo } from "../../../table/changes/undo.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal } from "../../../table/input.ts";
import { currentRun, type Entry } from "../models/run.ts";
import { entriesUndoneWith, freshRun, save, withUndone } from "./ledger.ts";

export const formatSurcharge = (by: number): string => t("Measures.surcharge", { by: signed(by) });

export const formatGuards = (by: number): string => plural(by < 0 ? "Measures.leave" : "Measures.arrive", Math.abs(by));

/** As this user may know it. */
export function formatEntry(entry: Entry): { text: string; effect: string } {
  const { kind, name, dice, steps, faces, secret, threshold, guards, countdown } = entry;
  const concealed = secret && !game.user.isGM;
  const effects = [
    dice && plural("Alarm.diceChange", Math.abs(dice), { change: signed(dice) }),
    steps && t("Alarm.stateChange", { change: signed(steps) }),
    faces && !steps && !concealed && t("Alarm.noRise"),
    threshold && formatSurcharge(threshold),
    guards && formatGuards(guards),
    countdown && t("Measures.countdownBy", { by: kind === "hand" ? signed(countdown) : countdown }),
  ];
  const text = concealed ? t("Alarm.Entry.secret") : t(`Alarm.Entry.${kind}`, { name });
  return { text, effect: effects.filter(Boolean).join(", ") };
}

/** `agreed` is all that the GM knew would go. */
export const undoJob = gmJob("undoEntry", async (order: { run: number; id: string; agreed: readonly string[] }) => {
  if (order.run !== currentRun().number) throw new Refusal(t("Refusal.stale"));
  const gone = entriesUndoneWith(order.id);
  if (gone.some(({ id }) => !order.agreed.includes(id))) throw new Refusal(t("Changes.stale"));
  if (gone.length) await save(gone.reduce(withUndone, freshRun()));
});

/**
 * Takes back the entry's whole action, and those that rest on it if the GM agrees. Resolves to whether it is gone. One
 * that goes only because its roll does is named too.
 */
export async function undoEntry(id: string, { withRoll = false } = {}): Promise<boolean> {
  const run = currentRun().number;
  const gone = entriesUndoneWith(id);
  const own = gone.find((entry) => entry.id === id);
  if (!own) return true;
  // A card's mistakes are part of the roll that took them in, which the GM may not expect to lose.
  const later = gone.filter((entry) => withRoll || (own.partOf ? entry !== own : actionOf(entry) !== id));
  const list = later.map(formatEntry).map(({ text, effect }) => [text, effect].filter(Boolean).join(" · "));
  if (!later.length || (await askToUndoToo(list))) await undoJob({ run, id, agreed: gone.map((each) => each.id) });
  return !entriesUndoneWith(id).length;
}
