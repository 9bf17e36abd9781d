// What a turn's card stores of the journey, and how the turn's secret dice are rolled.
import { ANY_SCORE } from "../../../rules/arguments.ts";
import { COMPANY_PACES, TURN_KINDS, type TurnEvent } from "../../../rules/errant/event-die.ts";
import { clockAt, needsNavigation, timePasses, travelLeg } from "../../../rules/errant/travel.ts";
import type { Journey, Leg, TravelTurn } from "../../../rules/errant/travel.ts";
import { SKIES } from "../../../rules/errant/weather.ts";
import { actorByUuid, nameOf } from "../../../table/actors.ts";
import { Card, withFields } from "../../../table/cards/card.ts";
import { choiceField, flagField, groupField, lineField, listField, wholeField } from "../../../table/models/fields.ts";
import type { Patch } from "../../../table/models/system.ts";
import { companyById, hasDied, type Company } from "../models/company.ts";
import { errantOf } from "../models/errant.ts";
import { journeyField, routeField } from "../models/journey.ts";
import { hasFood, navigationCheck, pathfinderOf, routeOf, travellersOf, watchersOf } from "./party.ts";

const Fields = withFields(Card, () => ({
  companyId: lineField(),
  kind: choiceField(TURN_KINDS, "exploration"),
  memberUuids: listField(lineField()),
  /** False on a card of format 1, which has nothing of what follows. */
  hasJourney: flagField(),
  /** As they were when the turn began. */
  journey: journeyField(),
  route: routeField(),
  pace: choiceField(COMPANY_PACES, "normal"),
  /** For the GM alone. With no Check, `die` is 0. */
  navigation: groupField({
    name: lineField(),
    attribute: wholeField(ANY_SCORE),
    modifier: wholeField(ANY_SCORE),
    die: wholeField(),
    direction: wholeField(),
  }),
  /** Actors' ids. Of those who were starving as a new day began, the `fed` had found food. */
  watchers: listField(lineField()),
  sleepers: listField(lineField()),
  unfed: listField(lineField()),
  fed: listField(lineField()),
  newSky: choiceField(SKIES, ""),
}));

/** What can still change after a turn has been rolled. */
export type Afterthought = Partial<Pick<TravelTurn, "rests" | "depletes" | "newSky">>;

/** A turn of any kind, as part of the Company's journey. */
export abstract class JourneyCard extends Fields {
  abstract get event(): TurnEvent;

  /** The parts of the turn that follow from its Event Die. */
  protected abstract get fortune(): Pick<TravelTurn, "rests" | "depletes">;

  /** Whether the Company has yet to choose between its action and a rest. */
  abstract get isUndecided(): boolean;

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

  /** Null unless it is a Travel Turn. */
  get leg(): Leg | null {
    return this.#legWith({});
  }

  #legWith(change: Afterthought): Leg | null {
    if (this.kind !== "travel" || !this.hasJourney) return null;
    const { journey, route, pace, sleepers, newSky } = this;
    const navigation = this.navigation.die ? this.navigation : null;
    return travelLeg({ journey, route, pace, sleepers, newSky, navigation, ...this.fortune, ...change });
  }

  /** What the turn leaves to the next, or would if it were changed. */
  journeyAfter(change: Afterthought = {}): Journey {
    return this.#legWith(change)?.after ?? timePasses(this.journey, this.route, this.kind);
  }

  /** Each member answers it with at most one save and one forager's Check. */
  override get asksOnce(): boolean {
    return true;
  }

  override questionOf(answer: object): string {
    return "action" in answer && answer.action === "save" ? "save" : "";
  }
}

type JourneyData = Patch<JourneyCard["_source"]>;

/**
 * These dice stay off the message, where 3D dice and the dice's sound would show them to all. The d6 for going astray
 * is rolled whatever the d20 shows, so that a module which watches the dice learns nothing either.
 */
async function navigate(company: Company, pathfinder: Actor.Implementation): Promise<JourneyData["navigation"]> {
  const secret = async (formula: string): Promise<number> =>
    (await new Roll(formula).evaluate({ allowInteractive: false })).total;
  const check = navigationCheck(company, pathfinder);
  return { name: nameOf(pathfinder), ...check, die: await secret("1d20"), direction: await secret("1d6") };
}

const idsOf = (members: readonly Actor.Implementation[]): string[] => members.flatMap(({ id }) => id ?? []);

/** What the card of the Company's next turn is to store. */
export async function setOut(company: Company): Promise<JourneyData> {
  const { kind, journey, pace } = company.state;
  const route = routeOf(company);
  const members = travellersOf(company);
  const isTravel = kind === "travel";
  const pathfinder = isTravel && needsNavigation(journey, route) && pathfinderOf(company);
  const watchers = watchersOf(company);
  const dawns = kind !== "downtime" && clockAt(timePasses(journey, route, kind).time).day > clockAt(journey.time).day;
  const starving = dawns ? members.filter((member) => errantOf(member)?.starving) : [];
  return {
    companyId: company.id,
    kind,
    memberUuids: members.map(({ uuid }) => uuid),
    hasJourney: true,
    journey,
    route,
    pace,
    ...(pathfinder && { navigation: await navigate(company, pathfinder) }),
    ...(isTravel &&
      route.action === "camp" && {
        watchers: idsOf(watchers),
        sleepers: idsOf(members.filter((member) => !watchers.includes(member))),
      }),
    unfed: idsOf(starving.filter((member) => !hasFood(member))),
    fed: idsOf(starving.filter(hasFood)),
  };
}
