// What the GM says of the way, and what the Company's home shows of it.
import { numeral, plural, t } from "../../../foundry/i18n.ts";
import { clockAt, DIRECTIONS, goingOf, MAPS, POOR_CAMPS, skyOver, TERRAINS } from "../../../rules/errant/travel.ts";
import { DAYLIGHT_TURNS, needsNavigation, timeAt, TRAVEL_ACTIONS, travelPace } from "../../../rules/errant/travel.ts";
import type { Journey, Pace, Route } from "../../../rules/errant/travel.ts";
import { SEASONS, SKIES, usualSky, type Sky } from "../../../rules/errant/weather.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Form, Question } from "../../../table/forms/form.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import type { Company, CompanyState } from "../models/company.ts";
import { groundOf, navigationCheck, pathfinderOf, routeOf, watchersOf } from "./party.ts";

/** A day's six turns. */
export const HOURS = ["morning", "midday", "afternoon", "evening", "night", "lateNight"] as const;

export interface TravelOrders extends Route {
  readonly weather: Sky | "usual";
  readonly hour: (typeof HOURS)[number];
}

export const formatTime = (time: number): string =>
  t("Travel.time", {
    day: clockAt(time).day,
    hour: t(`Travel.Option.hour.${HOURS[clockAt(time).hour]}`).toLowerCase(),
  });

export const formatPace = ({ places, turns }: Pace): string =>
  t("Travel.pace", { places, turns, far: plural("Travel.places", places), long: plural("Travel.turns", turns) });

export const formatWay = (direction: number): string => t(`Travel.Direction.${DIRECTIONS[direction - 1]}`);

/** The weather and the ground, which everyone can see. */
export const formatGoing = (journey: Journey, route: Route): string[] => [
  t(`Travel.Sky.${skyOver(journey, route)}`),
  t(`Travel.Ground.${groundOf(route)}`),
  ...(["road", "mounted", "sheltered"] as const).flatMap((name) => (route[name] ? t(`Travel.Is.${name}`) : [])),
];

/** The home draws these questions, and a macro answers them. Those with the place "result" are rarely changed. */
export function askRoute(form: Form, { route, journey }: CompanyState): TravelOrders {
  const choose = <Id extends string>(name: string, ids: readonly Id[], now: Id, more: Partial<Question> = {}): Id => {
    const options = optionsFrom(ids, (id) => t(`Travel.Option.${name}.${id}`));
    return form.choice({ name, label: t(`Travel.Ask.${name}`), ...more }, options, now) as Id;
  };
  const toggle = (
    name: "forest" | "road" | "mounted" | "sheltered" | "lasting",
    more: Partial<Question> = {},
  ): boolean => form.flag({ name, label: t(`Travel.Ask.${name}`), ...more }, route[name]);
  const rare = { place: "result" } as const;
  const usual = { value: "usual", label: t("Travel.usual", { sky: t(`Travel.Sky.${usualSky(route.season)}`) }) };
  const skies = [usual, ...optionsFrom(SKIES, (id) => t(`Travel.Sky.${id}`))];
  return {
    action: choose("action", TRAVEL_ACTIONS, route.action, { kind: "scale" }),
    terrain: choose("terrain", TERRAINS, route.terrain),
    forest: toggle("forest", { place: route.terrain === "rough" ? "input" : "none" }),
    weather: form.choice({ name: "weather", label: t("Travel.Ask.weather") }, skies, journey.sky || "usual") as Sky,
    road: toggle("road"),
    poorCamp: choose("poorCamp", POOR_CAMPS, route.poorCamp, route.action === "camp" ? {} : rare),
    season: choose("season", SEASONS, route.season, rare),
    hour: choose("hour", HOURS, HOURS[clockAt(journey.time).hour] ?? "morning", rare),
    map: choose("map", MAPS, route.map, rare),
    mounted: toggle("mounted", rare),
    sheltered: toggle("sheltered", rare),
    lasting: toggle("lasting", rare),
  };
}

export function withTravelOrders(
  { route, journey }: CompanyState,
  { weather, hour, ...way }: Partial<TravelOrders>,
): Pick<CompanyState, "route" | "journey"> {
  const { day } = clockAt(journey.time);
  return {
    route: { ...route, ...way },
    journey: {
      ...journey,
      ...(weather && { sky: weather === "usual" ? "" : weather }),
      ...(hour && {
        time: timeAt({ day, hour: HOURS.indexOf(hour) }),
        // Set back to morning, the Company has not marched yet.
        marched: Math.min(journey.marched, HOURS.indexOf(hour)),
      }),
    },
  };
}

function warningsFor(company: Company): string[] {
  const { route, journey } = company.state;
  const [first, second] = watchersOf(company);
  if (route.action === "peregrinate") return journey.marched >= DAYLIGHT_TURNS ? [t("Travel.Warn.forced")] : [];
  if (route.action !== "camp" || second) return [];
  return [first ? t("Travel.Warn.alone", { name: nameOf(first) }) : t("Travel.Warn.noWatch")];
}

/** Nothing that a player reads here depends on the map, or on whether the Company is lost. */
export function describeJourney(company: Company): object {
  const { journey, pace } = company.state;
  const route = routeOf(company);
  const speed = travelPace(goingOf(journey, route, pace));
  const pathfinder = needsNavigation(journey, route) && pathfinderOf(company);
  const secrets = [
    pathfinder &&
      t("Travel.nextCheck", {
        name: nameOf(pathfinder),
        dv: numeral((speed.dv ?? 0) + navigationCheck(company, pathfinder).modifier),
      }),
    journey.astray && t("Travel.astray", { way: formatWay(journey.astray) }),
  ];
  return {
    time: formatTime(journey.time),
    hours: HOURS.map((_, hour) => ({ night: hour >= DAYLIGHT_TURNS, now: hour === clockAt(journey.time).hour })),
    lines: [
      [t(`Travel.Option.season.${route.season}`), ...formatGoing(journey, route)].join(" · "),
      formatPace(speed),
      ...(journey.progress ? [plural("Travel.underWay", journey.progress)] : []),
      ...(journey.oriented ? [t("Travel.Did.orient")] : []),
      ...(journey.camp ? [t(`Travel.Camp.${journey.camp}`)] : []),
    ],
    action: t(`Travel.Hint.${route.action}`),
    warnings: warningsFor(company),
    secrets: game.user.isGM ? secrets.filter(Boolean) : [],
  };
}
