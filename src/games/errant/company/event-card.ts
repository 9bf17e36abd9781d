import { plural, t } from "../../../foundry/i18n.ts";
import { eventAt, eventRoll, keptFace, type EventDice, type TurnEvent } from "../../../rules/errant/event-die.ts";
import { campFace, clockAt, type Leg, type TravelAction } from "../../../rules/errant/travel.ts";
import { D6, span } from "../../../rules/numbers.ts";
import { withFields, type Dependency } from "../../../table/cards/card.ts";
import { deliveryNotes, type Delivery } from "../../../table/cards/deliveries.ts";
import { blankView, button, type CardView } from "../../../table/cards/view.ts";
import { liveChange, remembers } from "../../../table/changes/record.ts";
import { undoChange } from "../../../table/changes/undo.ts";
import { facesOf, numberedDice, rollDice } from "../../../table/dice.ts";
import { ENDLESS, flagField, groupField, optionalChoiceField } from "../../../table/models/fields.ts";
import { optionalWholeField, wholeField } from "../../../table/models/fields.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { companies, companyLabel, EVENT_KEY, lastTurnField } from "../models/company.ts";
import { JourneyCard } from "../travel/card.ts";
import { offerRolls, tollsOf } from "../travel/tolls.ts";
import { describeLeg, nextLine } from "../travel/view.ts";
import { takeTurn } from "./jobs.ts";
import { refillButtons } from "./refills.ts";
import { recover, sleepInCamp, yetToRecover, yetToRest } from "./rests.ts";
import { applyEvent, changeWeather, overruleEvent, restOnEvent } from "./settle.ts";
import { canUndo, undoTurn } from "./undo-turn.ts";

/** A late rest was taken after the next turn had been rolled, so it gave that turn no die. */
const SETTLEMENTS = ["applied", "rested", "restedLate"] as const;

export const TURN_RANGE = { min: 0, max: 99_999 };

/** "1 positive die, 2 negative dice", or "" with none. */
export const formatEventDice = ({ positive, negative }: EventDice): string =>
  [positive && plural("Company.positive", positive), negative && plural("Company.negative", negative)]
    .filter(Boolean)
    .join(", ");

const Fields = withFields(JourneyCard, () => ({
  turn: wholeField({ initial: 1, ...TURN_RANGE }),
  /** Its place among the turns of every kind. */
  serial: wholeField({ ...ENDLESS, initial: 1 }),
  positive: wholeField(),
  negative: wholeField(),
  /** The face that the GM has put in place of the die's. */
  ruledFace: optionalWholeField(D6),
  settled: optionalChoiceField(SETTLEMENTS),
  /** What its Undo goes back to, beside the journey. */
  before: groupField({ lastTurn: lastTurnField(), restedLastTurn: flagField() }),
  movedClock: flagField(),
}));

/** One turn's Event Die, and all that it calls for. */
export class EventCard extends Fields {
  get game(): string {
    return "errant";
  }

  get title(): string {
    return t(`Company.Turn.${this.kind}`, { turn: this.turn });
  }

  get isRested(): boolean {
    return this.settled === "rested" || this.settled === "restedLate";
  }

  /** A card of format 1 is known by its number. */
  get isLatest(): boolean {
    const { lastTurn, turns } = companies.of(this.companyId);
    return lastTurn.id ? lastTurn.id === this.id : turns[this.kind] === this.turn;
  }

  /** Only the first roll is the Event Die. */
  get rolledFace(): number {
    const faces = this.message.rolls.slice(0, 1).flatMap((roll) => facesOf(roll, D6));
    return faces.length ? keptFace({ faces, keep: eventRoll(this).keep }) : D6.max;
  }

  get #plainEvent(): TurnEvent {
    return eventAt({ kind: this.kind, die: this.ruledFace ?? this.rolledFace });
  }

  /** The GM's word stands even in an unguarded camp. */
  get event(): TurnEvent {
    const camp = { camp: this.leg?.camp ?? "", watchers: this.watchers.length } as const;
    return eventAt({ kind: this.kind, die: this.ruledFace ?? campFace({ die: this.rolledFace, ...camp }) });
  }

  protected get fortune(): { rests: boolean; depletes: boolean } {
    return { rests: this.settled === "rested", depletes: this.#plainEvent === "rations" };
  }

  /** A Company in camp is resting already. */
  get isUndecided(): boolean {
    return this.#plainEvent === "rest" && !this.settled && !this.leg?.camp;
  }

  get #needsBookkeeping(): boolean {
    return !this.settled && ["burn", "rations"].includes(this.event);
  }

  override get dependsOn(): Dependency[] {
    const offersNext = game.user.isGM && this.kind !== "downtime";
    return [...this.memberUuids, ...(offersNext ? [{ setting: companies, part: (): boolean => this.isLatest }] : [])];
  }

  deliveries(): Delivery[] {
    return tollsOf(this);
  }

  view(): CardView {
    const { event, members, id, settled, leg, companyId } = this;
    const view = blankView(this.title, [companyLabel(companyId), formatEventDice(this)].filter(Boolean).join(" · "));
    view.verdict = { text: t(`Company.Event.${event}`), tone: "neutral" };
    view.pictures.push(numberedDice(this.message.rolls.slice(0, 1)));
    view.facts.push(event === "rest" && leg?.camp ? t("Travel.resting") : t(`Company.Means.${event}`));
    if (event !== this.#plainEvent) view.facts.push(t("Travel.unguarded"));
    if (leg) describeLeg(this, leg, view);
    if (this.ruledFace) view.notes.push({ text: t("Card.overruled"), tone: "muted" });
    if (settled && settled !== "applied") view.notes.push({ text: t(`Company.${settled}`) });
    view.notes.push(...deliveryNotes(this, members));
    view.buttons.push(...refillButtons(id, members));
    if (game.user.isGM && settled) this.#offerUndo(view);
    else if (game.user.isGM) this.#offerToGm(view);
    if (leg) this.#offerTravel(leg, view);
    else if (this.kind === "exploration" && this.hasJourney) this.#offerDelve(view);
    if (game.user.isGM && canUndo(this))
      view.more.push(button("takeBackTurn", t("Company.Undo.turn"), () => undoTurn(this)));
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

  #offerRecovery({ buttons }: CardView): void {
    const waiting = yetToRecover(this.survivors, this.serial);
    if (waiting.length) buttons.push(button("recover", t("Downtime.recover"), () => recover(waiting, this), true));
  }

  #offerToGm(view: CardView): void {
    const { id, kind, event, isUndecided } = this;
    const { buttons, more } = view;
    if (isUndecided) buttons.push(button("rest", t("Company.rest"), () => restOnEvent({ id, rests: true })));
    if (isUndecided || this.#needsBookkeeping)
      buttons.push(button("settle", t(`Company.Apply.${event}`), () => applyEvent(id), !isUndecided));
    if (kind === "downtime") this.#offerRecovery(view);
    const faces = optionsFrom(span(D6), (die) => t(`Company.Event.${eventAt({ kind, die })}`));
    more.push({
      kind: "select",
      name: "face",
      label: t("Company.result"),
      value: String(this.ruledFace ?? ""),
      options: [{ value: "", label: t("Card.byDice") }, ...faces],
      run: (face) => overruleEvent({ id, face: Number(face) || null }),
    });
  }

  get #offersNext(): boolean {
    return game.user.isGM && this.isLatest && !this.isUndecided && this.company !== null;
  }

  #offerDelve({ notes, buttons }: CardView): void {
    const { event, companyId: company } = this;
    const waitsOn = this.#needsBookkeeping ? "burn" : event === "encounter" ? event : "delve";
    notes.push({ text: t(this.isUndecided ? "Travel.Next.rest" : `Company.Next.${waitsOn}`) });
    const delve = (): Promise<void> => takeTurn({ company, kind: "exploration" });
    if (this.#offersNext) buttons.push(button("delve", t("Company.delveOn"), delve, event === "free"));
  }

  #offerTravel(leg: Leg, view: CardView): void {
    const { id, event, isUndecided } = this;
    const { buttons, notes } = view;
    offerRolls(this, view);
    const rested = this.survivors.filter((member) => leg.rested.includes(member.id ?? ""));
    const waking = yetToRest(rested, this).filter(({ isOwner }) => isOwner);
    const camp = { id, isUncomfortable: leg.camp === "uncomfortable" };
    if (waking.length) buttons.push(button("night", t("Travel.takeRest"), () => sleepInCamp(waking, camp), true));
    const isOpen = isUndecided || this.#needsBookkeeping || event === "encounter";
    notes.push({ text: isOpen ? t(`Travel.Next.${event}`) : nextLine(this, leg) });
    if (!this.#offersNext) return;
    const rollWeather = async (): Promise<void> => changeWeather({ id, dice: JSON.stringify(await rollDice("2d6")) });
    if (event === "localEffect" && !this.newSky) buttons.push(button("weather", t("Travel.rollWeather"), rollWeather));
    const isQuiet = event === "free" && !buttons.length;
    buttons.push(...nextActions(leg).map((action, place) => this.#nextButton(action, isQuiet && !place)));
  }

  #nextButton(action: TravelAction, primary: boolean): CardView["buttons"][number] {
    const label = t("Travel.nextTurn", { action: t(`Travel.Option.action.${action}`) });
    return button(`next-${action}`, label, () => takeTurn({ company: this.companyId, action }), primary);
  }
}

/** The likeliest first. The home has the rest. */
function nextActions({ after, camp, rested }: Leg): TravelAction[] {
  const isMidSleep = Object.values(after.slept).some(Boolean) && !rested.length;
  if (clockAt(after.time).night || isMidSleep) return ["camp", "peregrinate"];
  return camp ? ["peregrinate", "camp"] : ["peregrinate"];
}
