import { oneOf } from "../arguments.ts";
import { judgeCheck } from "./check.ts";
import { COMPANY_PACES, TURN_SECONDS, type CompanyPace, type TurnKind } from "./event-die.ts";
import { usualSky, WEATHERS, weatherUnder, type Season, type Sky, type Weather } from "./weather.ts";

export const TRAVEL_ACTIONS = ["peregrinate", "explore", "orient", "forage", "camp"] as const;
export type TravelAction = (typeof TRAVEL_ACTIONS)[number];

/** Rough is desert, forest, hills and broken land. Wild is jungle, mountain and swamp. */
export const TERRAINS = ["open", "rough", "wild"] as const;
export type Terrain = (typeof TERRAINS)[number];

export const MAPS = ["none", "detailed", "general", "vague", "misleading"] as const;
export type MapKind = (typeof MAPS)[number];

export const POOR_CAMPS = ["uncomfortable", "open"] as const;
export const CAMPS = ["good", ...POOR_CAMPS] as const;
export type Camp = (typeof CAMPS)[number];

/** The sides of a hex, in the order of a d6's faces. */
export const DIRECTIONS = ["north", "northEast", "southEast", "south", "southWest", "northWest"] as const;

export const TURNS_A_DAY = 6;
/** The turns before nightfall, which are also as many as the Company can march without tiring. */
export const DAYLIGHT_TURNS = 4;
export const FORAGED_SUPPLY = 2;
const DAY_SECONDS = TURNS_A_DAY * TURN_SECONDS.travel;

const MAP_DV: Readonly<Record<MapKind, number>> = { none: 0, detailed: -4, general: -2, vague: 2, misleading: 4 };

export interface Going {
  readonly terrain?: Terrain;
  readonly weather?: Weather;
  readonly pace?: CompanyPace;
  readonly road?: boolean;
  readonly mounted?: boolean;
  readonly night?: boolean;
  readonly map?: MapKind;
  readonly oriented?: boolean;
}

/** So many places in so many turns. The fraction is not reduced. */
export interface Pace {
  readonly places: number;
  readonly turns: number;
  /** Of the navigation Check. Null on a road, which needs none. */
  readonly dv: number | null;
}

const count = (name: string, flag: unknown = false): number => Number(oneOf(name, flag, [true, false]));

export function travelPace(going: Going = {}): Pace {
  const { terrain = "open", weather = "fair", pace = "normal", map = "none" } = going;
  // Each step of terrain or weather costs a turn and adds 2 to the DV.
  const steps =
    TERRAINS.indexOf(oneOf("terrain", terrain, TERRAINS)) + WEATHERS.indexOf(oneOf("weather", weather, WEATHERS));
  oneOf("pace", pace, COMPANY_PACES);
  const [road, night] = [count("road", going.road), count("night", going.night)];
  const dv = 2 * steps + 4 * night + MAP_DV[oneOf("map", map, MAPS)] - 4 * count("oriented", going.oriented);
  return {
    places: 1 + road + count("mounted", going.mounted) + Number(pace === "quick"),
    turns: 1 + steps + night + Number(pace === "slow"),
    dv: road ? null : dv,
  };
}

/** What the GM says of the way. */
export interface Route {
  readonly action: TravelAction;
  readonly season: Season;
  readonly terrain: Terrain;
  /** Rough ground that horses and mules can cross. */
  readonly forest: boolean;
  readonly map: MapKind;
  readonly road: boolean;
  readonly mounted: boolean;
  /** Under a roof, so that the weather tires nobody and a camp needs no finding. */
  readonly sheltered: boolean;
  /** Whether the weather outlasts the day. */
  readonly lasting: boolean;
  /** What the Company settles for if it finds no good campsite. */
  readonly poorCamp: (typeof POOR_CAMPS)[number];
}

/** What one turn leaves to the next. */
export interface Journey {
  /** Seconds since the first dawn. */
  readonly time: number;
  /** Turns spent peregrinating today. */
  readonly marched: number;
  /** Turns spent towards the next place. */
  readonly progress: number;
  readonly oriented: boolean;
  /** "" is the season's usual. */
  readonly sky: Sky | "";
  readonly camp: Camp | "";
  /** The d6 for the way that a lost Company went, or 0. */
  readonly astray: number;
  /** By member: turns slept in this camp since their last night's rest. */
  readonly slept: Readonly<Record<string, number>>;
}

/** The day, from 1, and which of its six turns comes next, from 0. */
export function clockAt(time: number): { day: number; hour: number; night: boolean } {
  const hour = Math.floor((time % DAY_SECONDS) / TURN_SECONDS.travel);
  return { day: 1 + Math.floor(time / DAY_SECONDS), hour, night: hour >= DAYLIGHT_TURNS };
}

export const timeAt = ({ day, hour }: { day: number; hour: number }): number =>
  (day - 1) * DAY_SECONDS + hour * TURN_SECONDS.travel;

export const skyOver = ({ sky }: Journey, { season }: Route): Sky => sky || usualSky(season);

/** Any kind of turn moves the day on. A month of downtime ends the journey, and the next begins at dawn. */
export function timePasses(journey: Journey, { lasting }: Route, kind: TurnKind): Journey {
  const time = journey.time + TURN_SECONDS[kind];
  const { day } = clockAt(time);
  if (kind === "downtime") {
    const dawn = timeAt({ day, hour: 0 });
    return { time: dawn, marched: 0, progress: 0, oriented: false, sky: "", camp: "", astray: 0, slept: {} };
  }
  const isNewDay = day > clockAt(journey.time).day;
  return { ...journey, time, ...(isNewDay && { marched: 0, sky: lasting ? journey.sky : "" }) };
}

export function goingOf(journey: Journey, route: Route, pace: CompanyPace): Going {
  const { terrain, road, mounted, map } = route;
  const weather = weatherUnder(skyOver(journey, route));
  return { terrain, weather, pace, road, mounted, map, night: clockAt(journey.time).night, oriented: journey.oriented };
}

/** Whether the pathfinder makes a Check. A camp that has been made is not looked for again. */
export const needsNavigation = ({ camp }: Journey, { action, road, sheltered }: Route): boolean =>
  !road && (action === "peregrinate" || action === "explore" || (action === "camp" && !camp && !sheltered));

/** A forager's Check is in the open, so it takes no account of a map, whose worth is the GM's secret. */
export const forageDv = (going: Going): number =>
  travelPace({ ...going, road: false, map: "none", oriented: false }).dv ?? 0;

export interface TravelTurn {
  readonly journey: Journey;
  readonly route: Route;
  readonly pace: CompanyPace;
  /** The pathfinder's score, what they add to the DV, their d20, and the d6 for going astray. Null with no Check. */
  readonly navigation: Readonly<Record<"attribute" | "modifier" | "die" | "direction", number>> | null;
  readonly sleepers: readonly string[];
  /** Whether the Company gave up its action to rest. */
  readonly rests: boolean;
  /** Whether the Event Die depleted, which ends the weather. */
  readonly depletes: boolean;
  /** Weather that was rolled during the turn, or "". */
  readonly newSky: Sky | "";
}

/** What came of a Travel Turn. */
export interface Leg extends Pace {
  readonly action: TravelAction | "rest";
  /** Whether the navigation Check succeeded. Null with none. */
  readonly found: boolean | null;
  /** Turns spent towards the next place, with this one. The Company moves when they reach `turns`. */
  readonly progress: number;
  readonly isForced: boolean;
  readonly camp: Camp | "";
  /** The weather that the Company has no shelter from. */
  readonly exposure: Weather;
  /** Those who have now slept enough for a night's rest. */
  readonly rested: readonly string[];
  readonly after: Journey;
}

function sleep({ journey, route, sleepers }: TravelTurn): Pick<Journey, "slept"> & Pick<Leg, "rested"> {
  const needed = skyOver(journey, route) === "beautiful" ? 1 : 2;
  const turnsOf = (id: string): number => (journey.slept[id] ?? 0) + 1;
  const rested = sleepers.filter((id) => turnsOf(id) >= needed);
  const slept = Object.fromEntries(sleepers.map((id) => [id, rested.includes(id) ? 0 : turnsOf(id)]));
  return { rested, slept: { ...journey.slept, ...slept } };
}

export function travelLeg(turn: TravelTurn): Leg {
  const { journey, route, navigation, rests, depletes, newSky } = turn;
  const going = goingOf(journey, route, turn.pace);
  const pace = travelPace(going);
  const action = rests ? "rest" : route.action;
  const found =
    navigation && !rests ? judgeCheck({ ...navigation, dv: (pace.dv ?? 0) + navigation.modifier }).success : null;
  const moves = action === "peregrinate";
  const progress = journey.progress + Number(moves);
  const camp = action === "camp" ? journey.camp || (found === false ? route.poorCamp : "good") : "";
  const { slept, rested } = camp ? sleep(turn) : { slept: {}, rested: [] };
  const left: Journey = {
    ...journey,
    marched: journey.marched + Number(moves),
    progress: moves && progress >= pace.turns ? 0 : progress,
    oriented: action === "orient" || (journey.oriented && found === null),
    sky: depletes ? "" : journey.sky,
    camp,
    astray: moves ? (found === false && navigation ? navigation.direction : 0) : journey.astray,
    slept,
  };
  return {
    ...pace,
    action,
    found,
    progress,
    isForced: moves && left.marched > DAYLIGHT_TURNS,
    camp,
    exposure: route.sheltered || camp === "good" ? "fair" : (going.weather ?? "fair"),
    rested,
    after: { ...timePasses(left, route, "travel"), ...(newSky && { sky: newSky }) },
  };
}

/** In a camp with no watch, or an open one, a sign (5) is an encounter (1). */
export const campFace = ({ die, camp, watchers }: { die: number; camp: Camp | ""; watchers: number }): number =>
  die === 5 && camp && (!watchers || camp === "open") ? 1 : die;
