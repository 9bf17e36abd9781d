import { percent, plural, signed, t } from "../../../foundry/i18n.ts";
import { templatePath } from "../../../foundry/templates.ts";
import { alarmDice, alarmOdds } from "../../../rules/assets/alarm.ts";
import { span, sum } from "../../../rules/numbers.ts";
import { Panel } from "../../../table/panel.ts";
import { adjustAlarm, applyCard, resolveAlarm, rollAlarm, undo } from "./orders.ts";
import { alarm, needsResolving, run, stateName, topLevel, type Entry } from "./run.ts";
import { waitingCards } from "./waiting.ts";

function describe({ id, kind, name, dice, steps, faces, secret, undone }: Entry): object {
  const concealed = secret && !game.user.isGM;
  const effects = [
    dice && plural("Alarm.diceChange", Math.abs(dice), { change: signed(dice) }),
    steps && t("Alarm.stateChange", { change: signed(steps) }),
    faces && !steps && !concealed && t("Alarm.noRise"),
  ];
  const text = concealed ? t("Alarm.Entry.secret") : t(`Alarm.Entry.${kind}`, { name });
  return { id: game.user.isGM ? id : "", text, effect: effects.filter(Boolean).join(", "), undone };
}

/** The alarm as it stands, what is waiting to join it, and how it got there. */
export class RunPanel extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "errantry-run",
    classes: ["errantry-run", "game-assets"],
    window: { title: "ERRANTRY.Alarm.panel", icon: "fa-solid fa-bell" },
    position: { width: 340 },
  };

  static override PARTS = { run: { template: templatePath("run-panel"), scrollable: [".e-entries"] } };

  protected readonly commands = {
    roll: rollAlarm,
    apply: (card: string) => applyCard(card),
    undo,
    dice: (change: string) => adjustAlarm({ dice: Number(change) }),
    steps: (change: string) => adjustAlarm({ steps: Number(change) }),
    resolve: () => resolveAlarm(run.value.entries.filter(needsResolving).map(({ id }) => id)),
  };

  protected context(): object {
    const { number, entries } = run.value;
    const { pool, level } = alarm();
    const top = topLevel();
    const waiting = waitingCards();
    const incoming = sum(waiting.map(({ card, setback }) => (card.isPublic && !setback.fumble ? setback.dice : 0)));
    return {
      isGM: game.user.isGM,
      name: t("Alarm.run", { number }),
      state: stateName(level),
      level: t("Alarm.level", { level, top }),
      steps: span({ min: 1, max: top }).map((step) => ({ filled: step <= level })),
      raised: entries.some(needsResolving),
      pool: plural("Alarm.dice", pool),
      dice: span({ min: 1, max: alarmDice(pool) }),
      odds: percent(level >= top ? 0 : alarmOdds(pool + incoming)),
      incoming: incoming && plural("Alarm.incoming", incoming),
      waiting: waiting.map(({ card, setback }) => ({
        id: card.id,
        text: plural(setback.fumble ? "Alarm.waitingFumble" : "Alarm.waitingMistakes", setback.dice, {
          name: card.name,
        }),
        fumble: setback.fumble,
        secret: !card.isPublic,
      })),
      entries: entries.map(describe).reverse(),
    };
  }
}
