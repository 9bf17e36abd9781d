import { plural, t } from "../../../foundry/i18n.ts";
import { D6, span } from "../../../rules/numbers.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import type { Card, Dependency } from "../../../table/cards/card.ts";
import { button, type CardView, type Note } from "../../../table/cards/view.ts";
import { RollCard, type Setback } from "../../../table/rolls/roll-card.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { currentRun, entriesFor, isOfThisRun, run, type SealedEntry } from "../models/run.ts";
import { alarmShown, seesPool } from "../models/settings.ts";
import { undoEntry } from "./entries.ts";
import { applyCard, withdrawCard } from "./jobs.ts";
import { feedsAlarm, kindOf, setbackOf } from "./waiting.ts";

const MENU = [
  { name: "applyFumble", label: "ERRANTRY.Alarm.applyFumble", icon: "fa-solid fa-bell" },
  { name: "applyMistakes", label: "ERRANTRY.Alarm.applyMistakes", icon: "fa-solid fa-plus" },
  { name: "applyFailure", label: "ERRANTRY.Alarm.applyFailure", icon: "fa-solid fa-plus" },
  { name: "undoAlarm", label: "ERRANTRY.Alarm.undoCard", icon: "fa-solid fa-rotate-left" },
];

const APPLY = { fumble: "applyFumble", mistakes: "applyMistakes", failure: "applyFailure" };

function offer(card: RollCard, setback: Setback, view: CardView): void {
  const kind = kindOf(card, setback);
  const name = APPLY[kind];
  view.buttons.push(button(name, t(`Alarm.${name}`), () => applyCard(card.id), setback.fumble && setback.owed));
  if (setback.owed) view.more.push(button("withdrawMistakes", t("Alarm.withdrawCard"), () => withdrawCard(card.id)));
  if (kind !== "failure") return;
  view.more.push({
    kind: "scale",
    wide: true,
    name: "alarmDice",
    label: t("Alarm.addDice"),
    options: optionsFrom(span(D6), (dice) => `+${dice}`),
    run: (dice) => applyCard(card.id, Number(dice)),
  });
}

function noteOn({ kind, dice, undone }: SealedEntry): Note {
  if (kind === "withdrawn") return { text: t(undone ? "Alarm.restored" : "Alarm.withdrawn"), tone: "muted" };
  return undone ? { text: t("Alarm.takenBack"), tone: "muted" } : { text: plural("Alarm.added", dice), tone: "alarm" };
}

/** A9, S4: what any game's roll has done to the alarm pool, or could do. */
function extend(card: Card, view: CardView): void {
  if (!(card instanceof RollCard) || !seesPool()) return;
  if (!isOfThisRun(card)) {
    const sealed = card.message.flags.errantry?.entry;
    if (sealed) view.notes.push(noteOn(sealed));
    return;
  }
  const { isGM } = game.user;
  const entry = entriesFor(card.id).at(-1);
  const isLive = entry && !entry.undone;
  const undo = isLive && isGM ? button("undoAlarm", t("Alarm.undo"), () => undoEntry(entry.id)) : undefined;
  if (entry) view.notes.push({ ...noteOn(entry), button: undo });
  const setback = !isLive && feedsAlarm(card) && setbackOf(card);
  if (!setback) return;
  if (isGM) offer(card, setback, view);
  else if (setback.owed) view.notes.push({ text: plural("Alarm.notYet", setback.dice), tone: "muted" });
}

function dependsOn(card: Card): Dependency[] {
  if (!(card instanceof RollCard)) return [];
  const { id } = card;
  return [
    { setting: alarmShown },
    { setting: run, part: () => [currentRun().number, currentRun().started, entriesFor(id)] },
  ];
}

async function takeBack({ id }: Card): Promise<boolean> {
  const entry = entriesFor(id).find(({ kind, undone }) => !undone && kind !== "withdrawn");
  return !entry || undoEntry(entry.id, { withRoll: true });
}

export const alarmOnCards: CardAddon = { extend, dependsOn, takeBack, menu: MENU };
