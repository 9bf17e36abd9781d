// Side initiative in Foundry's combat tracker: a bar above the list, a heading for each phase, and each row's pace.
import { t } from "../../../foundry/i18n.ts";
import { CALLS, SIDES } from "../../../rules/errant/initiative.ts";
import { attempt } from "../../../table/input.ts";
import { guardButtons } from "../../../table/windows/buttons.ts";
import { keepFocus } from "../../../table/windows/focus.ts";
import { hpOf } from "../models/harm.ts";
import { rollSurprise } from "./encounter.ts";
import { callInitiative, giveInitiative, paceOf, sideOf, switchSides, usesSides, winnerOf } from "./sides.ts";

/** Core redraws the rows before our hook runs, so the keyboard's place is noted as a button is pressed. */
let refocus: (() => void) | undefined;

function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function inset(tag: string, name: string, ...children: (Node | string)[]): HTMLElement {
  const element = make(tag, `errantry errantry-inset game-errant ${name}`, ...children);
  guardButtons(element);
  return element;
}

function button(name: string, label: string, run: () => unknown, attributes: object = {}): HTMLElement {
  const element = Object.assign(make("button", "", label), { type: "button" }, attributes);
  element.dataset.control = name;
  // The row has its own uses for a click and a double click.
  element.addEventListener("dblclick", (event) => event.stopPropagation());
  element.addEventListener("click", (event) => {
    event.stopPropagation();
    refocus = keepFocus(element);
    void attempt(run);
  });
  return element;
}

function bar(combat: Combat.Implementation): HTMLElement {
  const { isGM } = game.user;
  const { round, started } = combat;
  const sides = usesSides(combat);
  const winner = winnerOf(combat);
  const toggle = button("switch", t(sides ? "Sides.off" : "Sides.on"), () => switchSides(combat, !sides));
  if (!sides) return inset("div", "e-sides", make("div", "e-buttons", toggle));
  const status = winner ? `Sides.Wins.${winner}` : started ? "Sides.prompt" : "Sides.waiting";
  const element = inset("div", "e-sides", make("p", "", t(status)));
  if (winner && round < 2 && combat.flags.errantry?.surpriser === winner)
    element.append(make("p", "", t(`Sides.Surprises.${winner}`)));
  if (started && !winner) {
    const calls = CALLS.map((call) =>
      button(call, t(`Sides.Call.${call}`), () => callInitiative(combat, call), { className: "e-primary" }),
    );
    element.append(make("div", "e-buttons", ...calls));
  }
  if (!isGM) return element;
  const rulings = (started ? SIDES : [])
    .filter((side) => side !== winner)
    .map((side) => button(`rule-${side}`, t(`Sides.Give.${side}`), () => giveInitiative(combat, side)));
  const surprise =
    round < 2 && !winner ? [button("surprise", t("Encounter.surprise"), () => rollSurprise(combat))] : [];
  element.append(make("div", "e-buttons e-muted", ...surprise, ...rulings, toggle));
  return element;
}

function rowControls(fighter: Combatant.Implementation): HTMLElement {
  const { id, name = "" } = fighter;
  const [pace, side] = [paceOf(fighter), sideOf(fighter)];
  const words = { name, pace: t(`Sides.Pace.${pace}`), side: t(`Sides.Side.${side}`) };
  const label = (key: string): object => ({ ariaLabel: t(key, words), title: t(key, words) });
  const changePace = (): unknown =>
    fighter.update({ flags: { errantry: { pace: pace === "quick" ? "slow" : "quick" } } });
  const element = inset(
    "span",
    "e-pace",
    button(`pace-${id}`, words.pace, changePace, label(`Sides.ChangePace.${pace}`)),
  );
  if (game.user.isGM) {
    const changeSide = (): unknown =>
      fighter.update({ flags: { errantry: { side: side === "company" ? "foes" : "company" } } });
    element.prepend(button(`side-${id}`, words.side, changeSide, label("Sides.changeSide")));
  }
  return element;
}

function markRows(combat: Combat.Implementation, list: HTMLElement): void {
  let phase = "";
  for (const row of list.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const fighter = combat.combatants.get(row.dataset.combatantId ?? "");
    if (!fighter) continue;
    if (fighter.isOwner) row.append(rowControls(fighter));
    // Until the GM's client has sorted the list, the foes' pace is still their secret.
    if (!combat.flags.errantry?.ordered || !winnerOf(combat)) continue;
    const heading = t("Sides.phase", {
      side: t(`Sides.Side.${sideOf(fighter)}`),
      pace: t(`Sides.Pace.${paceOf(fighter)}`),
    });
    if (heading !== phase) row.before(inset("li", "e-phase", (phase = heading)));
  }
}

export function drawSides(combat: Combat.Implementation | null | undefined, root: HTMLElement): void {
  root.querySelectorAll(".errantry-inset").forEach((element) => element.remove());
  const list = root.querySelector<HTMLElement>(".combat-tracker");
  const sides = Boolean(combat && usesSides(combat));
  list?.classList.toggle("errantry-sides", sides);
  if (!combat || !list) return;
  if (sides || (game.user.isGM && combat.combatants.some(({ actor }) => Boolean(actor && hpOf(actor)))))
    list.before(bar(combat));
  if (sides) markRows(combat, list);
  refocus?.();
}
