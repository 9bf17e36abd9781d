// What one card of a chase stores, and all that follows from it. Each roll is a new card, `about` the one before, so
// any runner's player can post it with no GM, and its buttons are always at the foot of the log.
import { afterTrial, breakTie, developmentAt, judgeChase, laggard, trialOf } from "../../../rules/errant/chases.ts";
import type { Aftermath, ChaseDice, ChaseResult, ChaseRole, Development, Trial } from "../../../rules/errant/chases.ts";
import { D10, D4 } from "../../../rules/errant/dice.ts";
import { cardsAbout } from "../../../table/cards/card-index.ts";
import { Card, speaksFor, withFields, type Dependency } from "../../../table/cards/card.ts";
import { facesOf } from "../../../table/dice.ts";
import { choiceField, flagField, groupField, keyedField, lineField } from "../../../table/models/fields.ts";
import { optionalChoiceField, optionalFlagField, wholeField } from "../../../table/models/fields.ts";
import { RequestCard } from "../../../table/requests/request-card.ts";
import { RollCard } from "../../../table/rolls/roll-card.ts";
import { bestOf } from "../hazards/group.ts";
import { candidates, rosters } from "../models/membership.ts";
import { actorsOf, asTheyAre, CHASE_SIDES, sideField, slowestOf, type ChaseSide, type Runner } from "./sides.ts";

export const ENDINGS = ["escaped", "caught", "over"] as const;

const Fields = withFields(Card, () => ({
  title: lineField(),
  /** An extra roll is one side's alone, which a development gave it. */
  kind: choiceField(["start", "turn", "tiebreak", "extra"], "start"),
  turn: wholeField(),
  companyFlees: flagField({ initial: true }),
  company: sideField(),
  others: sideField(),
  /** The development in the words of the GM's book, as they were when it was rolled. Blank for ours. */
  developmentWords: lineField(),
  /** The GM's standing order for the other side. */
  othersSprint: flagField(),
  /** The id that the encounter which led to it keeps for its fight, so that the two cards open the same one. */
  sharedFight: lineField(),
  /** The first ends the chase on this card. The rest are for the next. `out` is keyed by side and place. */
  ruling: groupField({
    ending: optionalChoiceField(ENDINGS),
    othersSprint: optionalFlagField(),
    swapped: flagField(),
    out: keyedField(flagField()),
  }),
}));

/** A development's Check, and how it stands. */
export interface Test extends Trial {
  readonly actors: readonly Actor.Implementation[];
  readonly request: RequestCard | undefined;
  /** Null until all have rolled. */
  readonly aftermath: Aftermath | null;
  readonly failed: readonly string[];
}

/** The message's first two rolls are the Company's and the others' movement dice. */
export abstract class ChaseStep extends Fields {
  get game(): string {
    return "errant";
  }

  /** A deleted roll gives nobody a second. */
  override get isKeptWhileRead(): boolean {
    return true;
  }

  override get asksOnce(): boolean {
    return true;
  }

  override get dependsOn(): Dependency[] {
    if (this.next) return [];
    const runners = CHASE_SIDES.flatMap((side) => this[side].runners.map(({ uuid }) => uuid));
    // A rider's pace is their mount's.
    return [...runners, `Combat.${this.fightId}`, rosters, { setting: candidates }];
  }

  /** The id of its Combat, if it comes to that. */
  get fightId(): string {
    return this.sharedFight || this.id;
  }

  get next(): ChaseStep | undefined {
    return cardsAbout(this).find((card) => card instanceof ChaseStep);
  }

  sideOf(role: ChaseRole): ChaseSide {
    return (role === "fugitives") === this.companyFlees ? "company" : "others";
  }

  get dice(): ChaseDice {
    const facesFor = (role: ChaseRole): number[] => {
      const roll = this.message.rolls[CHASE_SIDES.indexOf(this.sideOf(role))];
      return roll ? facesOf(roll, D4) : [];
    };
    return { fugitives: facesFor("fugitives"), pursuers: facesFor("pursuers") };
  }

  get development(): { readonly id: Development; readonly role: ChaseRole } | null {
    const [die] = this.message.rolls.flatMap((roll) => facesOf(roll, D10));
    const role = laggard(this.dice);
    return die && role ? { id: developmentAt(die), role } : null;
  }

  /** Nobody can be separated from a side of one. */
  get partsNobody(): boolean {
    const { development } = this;
    return development?.id === "separated" && this[this.sideOf(development.role)].runners.length < 2;
  }

  /** Null if the development has no Check, or nobody in this world to make it. */
  get test(): Test | null {
    const { development } = this;
    const trial = development && trialOf(development.id, development.role);
    if (!trial || this.partsNobody) return null;
    const { runners } = this[this.sideOf(trial.side)];
    const chosen = {
      slowest: slowestOf(runners),
      fastest: bestOf(runners, ({ speed }) => speed),
      strongest: bestOf(runners, ({ phys }) => phys),
      all: runners,
    }[trial.who];
    const actors = actorsOf([chosen ?? []].flat());
    const request = cardsAbout(this).find((card) => card instanceof RequestCard);
    if (!actors.length && !request) return null;
    const asked = request?.members.filter(({ actor, answer }) => actor ?? answer) ?? [];
    const verdicts = asked.map(({ answer }) => (answer?.message.isContentVisible ? answer.success : null));
    const isDone = asked.length > 0 && !verdicts.includes(null);
    const aftermath = isDone ? afterTrial(development.id, development.role, verdicts.includes(true)) : null;
    const failed = asked.filter((_each, place) => verdicts[place] === false).map(({ uuid }) => uuid);
    return { ...trial, actors, request, aftermath, failed };
  }

  get result(): ChaseResult | "over" {
    const rolled = this.kind === "tiebreak" ? breakTie(this.dice) : judgeChase(this.dice).result;
    return this.ruling.ending ?? this.test?.aftermath?.result ?? rolled;
  }

  /** The Check that the Company has made to sprint on the next turn. */
  get sprint(): RollCard | undefined {
    const isRunner = (card: RollCard): boolean => this.company.runners.some(({ uuid }) => uuid === card.actorUuid);
    const checks = cardsAbout(this).filter((card) => card instanceof RollCard);
    return checks.find((card) => isRunner(card) && speaksFor(card, card.actorUuid));
  }

  get willOthersSprint(): boolean {
    return this.ruling.othersSprint ?? this.othersSprint;
  }

  /** Those who go on to the next roll. A side always keeps someone. */
  goingOn(side: ChaseSide): Runner[] {
    const { runners } = this[side];
    const { aftermath, failed = [] } = this.test ?? {};
    const left = runners.filter(
      ({ uuid }, place) => !this.ruling.out[`${side}${place}`] && !(aftermath?.dropsOut && failed.includes(uuid)),
    );
    return asTheyAre(side, left.length ? left : runners);
  }
}
