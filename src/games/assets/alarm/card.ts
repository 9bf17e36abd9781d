import { plural, t } from "../../../foundry/i18n.ts";
import { isMistake } from "../../../rules/assets/pool.ts";
import { D6 } from "../../../rules/numbers.ts";
import { Card, withFields, type Dependency } from "../../../table/cards/card.ts";
import { blankView, button, type CardView } from "../../../table/cards/view.ts";
import { facesOf } from "../../../table/dice.ts";
import { lineField, wholeField } from "../../../table/models/fields.ts";
import { currentRun, needsResolving, run } from "../models/run.ts";
import { alarmShown, seesPool } from "../models/settings.ts";
import { diceRow } from "../rolls/pictures.ts";
import { undoEntry } from "./entries.ts";
import { offerResponses, responseId } from "./response-card.ts";

const Fields = withFields(Card, () => ({
  /** Whose fumble caused it, or "". */
  name: lineField(),
  pool: wholeField(),
  steps: wholeField(),
  state: lineField(),
}));

/** Displays one roll of the alarm pool. The ledger has the last word; the card's own copy is for after the run. */
export class AlarmCard extends Fields {
  get game(): string {
    return "alarm";
  }

  override get dependsOn(): Dependency[] {
    const { id } = this;
    const part = (): unknown => currentRun().entries.find((entry) => entry.id === id);
    return [responseId(id), { setting: alarmShown }, { setting: run, part }];
  }

  view(): CardView {
    const { name, pool, state } = this;
    const entry = currentRun().entries.find(({ id }) => id === this.id);
    const faces = entry?.faces ?? this.message.rolls.flatMap((roll) => facesOf(roll, D6));
    const steps = entry?.steps ?? this.steps;
    const ones = faces.filter(isMistake).length;

    const view = blankView(t("Alarm.roll"), name ? t("Alarm.afterFumble", { name }) : t("Alarm.byGm"));
    const text = steps ? plural("Alarm.rises", steps) : t(ones ? "Alarm.atTop" : "Alarm.quiet");
    view.verdict = { text, tone: "neutral", aside: steps === this.steps ? state : "" };
    view.pictures.push(diceRow(faces, { alarm: true }));
    view.facts.push(plural(pool > faces.length ? "Alarm.rolledPart" : "Alarm.rolledAll", faces.length, { pool }));
    if ((entry ?? this.message.flags.errantry?.entry)?.undone)
      view.notes.push({ text: t("Alarm.undone"), tone: "muted" });
    if (!entry || entry.undone || !seesPool()) return view;

    if (needsResolving(entry)) view.notes.push({ text: t("Alarm.raised"), tone: "alarm" });
    if (!game.user.isGM) return view;
    if (needsResolving(entry) && !game.messages.has(responseId(entry.id)))
      view.buttons.push(button("resolve", t("Alarm.resolve"), () => offerResponses(entry.id), true));
    view.buttons.push(button("undoAlarm", t("Alarm.undo"), () => undoEntry(entry.id)));
    return view;
  }
}
