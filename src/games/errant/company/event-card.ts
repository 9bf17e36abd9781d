import { plural, t } from "../../../foundry/i18n.ts";
import { eventAt, eventRoll, keptFace, TURN_KINDS } from "../../../rules/errant/event-die.ts";
import type { EventDice, TurnEvent } from "../../../rules/errant/event-die.ts";
import { clockAt } from "../../../rules/errant/travel.ts";
import { D6, span } from "../../../rules/numbers.ts";
import { actorByUuid } from "../../../table/actors.ts";
import { Card, withFields, type Dependency } from "../../../table/cards/card.ts";
import { changeNotes } from "../../../table/cards/change-notes.ts";
import { blankView, button, type CardView } from "../../../table/cards/view.ts";
import { liveChange, remembers } from "../../../table/changes/record.ts";
import { undoChange } from "../../../table/changes/undo.ts";
import { facesOf, numberedDice } from "../../../table/dice.ts";
import {
  choiceField,
  ENDLESS,
  lineField,
  listField,
  optionalChoiceField,
  optionalWholeField,
  wholeField,
} from "../../../table/models/fields.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { companyById, EVENT_KEY, hasDied, type Company } from "../models/company.ts";
import { errantOf } from "../models/errant.ts";
import { journeyField } from "../models/journey.ts";
import { applyEvent, restOnEvent } from "./jobs.ts";
import { refillButtons } from "./refills.ts";
import { hadDowntime, takeDowntime } from "./rests.ts";

/** A late rest was taken after the next turn had been rolled, so it gave that turn no die. */
const SETTLEMENTS = ["applied", "rested", "restedLate"] as const;

export const TURN_RANGE = { min: 0, max: 99_999 };

/** "1 positive die, 2 negative dice", or "" with none. */
export const formatEventDice = ({ positive, negative }: EventDice): string =>
  [positive && plural("Company.positive", positive), negative && plural("Company.negative", negative)]
    .filter(Boolean)
    .join(", ");

const Fields = withFields(Card, () => ({
  companyId: lineField(),
  kind: choiceField(TURN_KINDS, "exploration"),
  turn: wholeField({ initial: 1, ...TURN_RANGE }),
  /** Its place among the turns of every kind. */
  serial: wholeField({ ...ENDLESS, initial: 1 }),
  positive: wholeField(),
  negative: wholeField(),
  journey: journeyField(),
  memberUuids: listField(lineField()),
  /** The face that the GM has put in place of the die's. */
  ruledFace: optionalWholeField(D6),
  settled: optionalChoiceField(SETTLEMENTS),
}));

/** One turn's Event Die, and the bookkeeping that it calls for. */
export class EventCard extends Fields {
  get game(): string {
    return "errant";
  }

  get company(): Company | null {
    return companyById(this.companyId);
  }

  get isNight(): boolean {
    return clockAt(this.journey.time).night;
  }

  get members(): Actor.Implementation[] {
    return this.memberUuids.flatMap((uuid) => actorByUuid(uuid) ?? []);
  }

  get survivors(): Actor.Implementation[] {
    return this.members.filter((member) => !hasDied(member));
  }

  get isRested(): boolean {
    return this.settled === "rested" || this.settled === "restedLate";
  }

  get #rolledFace(): number {
    const faces = this.message.rolls.slice(0, 1).flatMap((roll) => facesOf(roll, D6));
    return faces.length ? keptFace({ faces, keep: eventRoll(this).keep }) : D6.max;
  }

  get event(): TurnEvent {
    return eventAt({ kind: this.kind, die: this.ruledFace ?? this.#rolledFace });
  }

  override get dependsOn(): Dependency[] {
    return this.memberUuids;
  }

  view(): CardView {
    const { kind, event, members, id, settled } = this;
    const view = blankView(t(`Company.Turn.${kind}`, { turn: this.turn }), formatEventDice(this));
    view.verdict = { text: t(`Company.Event.${event}`), tone: "neutral" };
    view.pictures.push(numberedDice(this.message.rolls.slice(0, 1)));
    view.facts.push(t(`Company.Means.${event}`));
    if (this.ruledFace) view.notes.push({ text: t("Card.overruled"), tone: "muted" });
    if (settled && settled !== "applied") view.notes.push({ text: t(`Company.${settled}`) });
    view.notes.push(...members.flatMap((member) => changeNotes(member, id)));
    view.buttons.push(...refillButtons(id, members));
    if (game.user.isGM && settled) this.#offerUndo(view);
    else if (game.user.isGM) this.#offerToGm(view);
    return view;
  }

  #offerUndo({ more }: CardView): void {
    const { id, members } = this;
    // Bookkeeping that changed anyone has its Undo on its last line.
    if (members.some((member) => liveChange(member, { card: id, key: EVENT_KEY })?.onUndo)) return;
    // What a member's record has forgotten stands, so the card must not offer it again.
    if (!this.isRested && !members.every((member) => remembers(member, this.postedAt))) return;
    const undo = async (): Promise<void> => {
      if (this.isRested) return restOnEvent({ id, rests: false });
      // Format 1 recorded each member's bookkeeping by itself.
      for (const member of members) await undoChange(member, { card: id, key: EVENT_KEY });
      if (!members.some((member) => liveChange(member, { card: id, key: EVENT_KEY })))
        await this.write({ settled: null });
    };
    more.push(button("unsettle", t("Company.undoAll"), undo));
  }

  #offerDowntime({ buttons, notes }: CardView): void {
    const { survivors, serial } = this;
    const waiting = survivors.filter((member) => !hadDowntime(member, serial));
    // An NPC keeps no note of downtime, and takes it with the Errants.
    if (waiting.some(errantOf) || waiting.length === survivors.length)
      buttons.push(button("downtime", t("Rest.takeDowntime"), () => takeDowntime(waiting, {}, serial)));
    else notes.push({ text: t("Company.hadDowntime"), tone: "muted" });
  }

  #offerToGm(view: CardView): void {
    const { id, kind, event } = this;
    const { buttons, more } = view;
    if (event === "rest") buttons.push(button("rest", t("Company.rest"), () => restOnEvent({ id, rests: true })));
    if (["rest", "burn", "rations"].includes(event))
      buttons.push(button("settle", t(`Company.Apply.${event}`), () => applyEvent(id), event !== "rest"));
    if (kind === "downtime") this.#offerDowntime(view);
    const faces = optionsFrom(span(D6), (die) => t(`Company.Event.${eventAt({ kind, die })}`));
    more.push({
      kind: "select",
      name: "face",
      label: t("Company.result"),
      value: String(this.ruledFace ?? ""),
      options: [{ value: "", label: t("Card.byDice") }, ...faces],
      run: (face) => this.write({ ruledFace: Number(face) || null }),
    });
  }
}
