import { plural, t } from "../../../foundry/i18n.ts";
import { D6, span } from "../../../rules/numbers.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import type { Card, Dependency } from "../../../table/cards/card.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import { RollCard, type Setback } from "../../../table/rolls/roll-card.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { currentRun, entriesFor, isOfThisRun, run } from "../models/run.ts";
import { alarmIsOn, alarmShown, seesPool } from "../models/settings.ts";
import { applyCard, undo } from "./jobs.ts";
import { setbackOf } from "./waiting.ts";

const MENU = [
  { name: "applyFumble", label: "ERRANTRY.Alarm.applyFumble", icon: "fa-solid fa-bell" },
  { name: "applyMistakes", label: "ERRANTRY.Alarm.applyMistakes", icon: "fa-solid fa-plus" },
  { name: "applyFailure", label: "ERRANTRY.Alarm.applyFailure", icon: "fa-solid fa-plus" },
  { name: "undoAlarm", label: "ERRANTRY.Alarm.undoCard", icon: "fa-solid fa-rotate-left" },
];

function offer(card: RollCard, { fumble, owed }: Setback, view: CardView): void {
  const name = fumble ? "applyFumble" : owed ? "applyMistakes" : "applyFailure";
  view.buttons.push(button(name, t(`Alarm.${name}`), () => applyCard(card.id), fumble && owed));
  if (owed || fumble) return;
  view.more.push({
    kind: "scale",
    wide: true,
    name: "alarmDice",
    label: t("Alarm.addDice"),
    options: optionsFrom(span(D6), (dice) => `+${dice}`),
    run: (dice) => applyCard(card.id, Number(dice)),
  });
}

/** A9, S4: what any game's roll has done to the alarm pool, or could do. */
function extend(card: Card, view: CardView): void {
  if (!(card instanceof RollCard) || !alarmIsOn() || !seesPool() || !isOfThisRun(card)) return;
  const { isGM } = game.user;
  const entry = entriesFor(card.id).at(-1);
  if (entry && !entry.undone) {
    const undoButton = isGM ? button("undoAlarm", t("Alarm.undo"), () => undo(entry.id)) : undefined;
    view.notes.push({ text: plural("Alarm.added", entry.dice), tone: "alarm", button: undoButton });
    return;
  }
  const setback = setbackOf(card);
  if (entry) view.notes.push({ text: t("Alarm.takenBack"), tone: "muted" });
  else if (setback?.owed && !isGM) view.notes.push({ text: plural("Alarm.notYet", setback.dice), tone: "muted" });
  if (setback && isGM) offer(card, setback, view);
}

function dependsOn(card: Card): Dependency[] {
  if (!(card instanceof RollCard)) return [];
  const { id } = card;
  return [{ setting: alarmShown }, { setting: run, part: () => [currentRun().number, entriesFor(id)] }];
}

export const alarmOnCards: CardAddon = { extend, dependsOn, menu: MENU };
