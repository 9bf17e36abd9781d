import { plural, t } from "../../../foundry/i18n.ts";
import { eventAt, eventRoll, keptFace, TURN_KINDS } from "../../../rules/errant/event-die.ts";
import type { EventDice, TurnEvent } from "../../../rules/errant/event-die.ts";
import { refillCost } from "../../../rules/errant/inventory.ts";
import { D6, span } from "../../../rules/numbers.ts";
import { actorByUuid, nameOf } from "../../../table/actors.ts";
import { Card, withFields, type Dependency } from "../../../table/cards/card.ts";
import { changeNotes } from "../../../table/cards/change-notes.ts";
import { blankView, button, type CardControl, type CardView } from "../../../table/cards/view.ts";
import { applyChange } from "../../../table/changes/changes.ts";
import { liveChange, wasUndone } from "../../../table/changes/record.ts";
import { facesOf, numberedDice } from "../../../table/dice.ts";
import {
  choiceField,
  lineField,
  listField,
  optionalChoiceField,
  optionalWholeField,
  wholeField,
} from "../../../table/models/fields.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { refill, relightEdits } from "../inventory/uses.ts";
import { EVENT_KEY } from "../models/company.ts";
import { gearOf } from "../models/gear.ts";
import { settleEvent } from "./jobs.ts";
import { takeDowntime } from "./rests.ts";

const SETTLEMENTS = ["applied", "rested"] as const;
export type Settlement = (typeof SETTLEMENTS)[number];

export const TURN_RANGE = { min: 0, max: 99_999 };

/** "1 positive die, 2 negative dice", or "" with none. */
export const formatEventDice = ({ positive, negative }: EventDice): string =>
  [positive && plural("Company.positive", positive), negative && plural("Company.negative", negative)]
    .filter(Boolean)
    .join(", ");

const Fields = withFields(Card, () => ({
  kind: choiceField(TURN_KINDS, "exploration"),
  turn: wholeField({ initial: 1, ...TURN_RANGE }),
  positive: wholeField(),
  negative: wholeField(),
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

  get members(): Actor.Implementation[] {
    return this.memberUuids.flatMap((uuid) => actorByUuid(uuid) ?? []);
  }

  get #rolledFace(): number {
    const faces = this.message.rolls.flatMap((roll) => facesOf(roll, D6));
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
    view.pictures.push(numberedDice(this.message.rolls));
    view.facts.push(t(`Company.Means.${event}`));
    if (this.ruledFace) view.notes.push({ text: t("Card.overruled"), tone: "muted" });
    if (settled === "rested") view.notes.push({ text: t("Company.rested") });
    view.notes.push(...members.flatMap((member) => changeNotes(member, id)));
    view.buttons.push(...members.flatMap((member) => (member.isOwner ? this.#refills(member) : [])));
    if (game.user.isGM) this.#offerToGm(view);
    return view;
  }

  /** A button for each thing that this turn used up. A torch or lantern is lit again at once. */
  #refills(member: Actor.Implementation): CardControl[] {
    const { id: card } = this;
    const moves = liveChange(member, { card, key: EVENT_KEY })?.result?.moves ?? [];
    const touched = new Set(moves.map(({ item }) => item));
    return gearOf(member)
      .filter(({ id }) => touched.has(id) && !liveChange(member, { card, key: id }))
      .filter(({ id, isDepleted }) => isDepleted || wasUndone(member, { card, key: id }))
      .map((gear) => {
        const label = t("Company.refill", { name: nameOf(member), item: gear.parent.name, supply: refillCost(gear) });
        const relight = relightEdits(gear, member, moves);
        return button(`refill-${member.id}-${gear.id}`, label, () =>
          applyChange(member, { card, key: gear.id }, () => {
            const { text, edits } = refill(gear, member);
            return { text: t("Company.line", { name: nameOf(member), text }), edits: [...edits, ...relight] };
          }),
        );
      });
  }

  #offerToGm({ buttons, more }: CardView): void {
    const { id, kind, event } = this;
    const settle = (how: Settlement | null) => (): Promise<void> => settleEvent({ id, how });
    if (this.settled) {
      // Bookkeeping that changed anyone has its Undo on its last line.
      if (!this.members.some((member) => liveChange(member, { card: id, key: EVENT_KEY })?.onUndo))
        more.push(button("unsettle", t("Company.undoAll"), settle(null)));
      return;
    }
    if (event === "rest") buttons.push(button("rest", t("Company.rest"), settle("rested")));
    if (["rest", "burn", "rations"].includes(event))
      buttons.push(button("settle", t(`Company.Apply.${event}`), settle("applied"), event !== "rest"));
    if (kind === "downtime") {
      const run = (): Promise<unknown> => takeDowntime(this.members);
      buttons.push(button("downtime", t("Rest.takeDowntime"), run));
    }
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
