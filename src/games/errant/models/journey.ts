// The fields of a Company's route and journey. Its turns' cards keep a copy of both.
import { CAMPS, MAPS, POOR_CAMPS, TERRAINS, TRAVEL_ACTIONS } from "../../../rules/errant/travel.ts";
import type { Camp, MapKind, Route, Terrain, TravelAction } from "../../../rules/errant/travel.ts";
import { SEASONS, SKIES, type Season, type Sky } from "../../../rules/errant/weather.ts";
import { choiceField, ENDLESS, flagField, groupField, keyedField, wholeField } from "../../../table/models/fields.ts";
import type { Choice, Flag, Group, Keyed, Whole } from "../../../table/models/fields.ts";

export type RouteField = Group<{
  action: Choice<TravelAction>;
  season: Choice<Season>;
  terrain: Choice<Terrain>;
  forest: Flag;
  map: Choice<MapKind>;
  road: Flag;
  mounted: Flag;
  sheltered: Flag;
  lasting: Flag;
  poorCamp: Choice<Route["poorCamp"]>;
}>;

export const routeField = (): RouteField =>
  groupField({
    action: choiceField(TRAVEL_ACTIONS, "peregrinate"),
    season: choiceField(SEASONS, "spring"),
    terrain: choiceField(TERRAINS, "open"),
    forest: flagField(),
    map: choiceField(MAPS, "none"),
    road: flagField(),
    mounted: flagField(),
    sheltered: flagField(),
    lasting: flagField(),
    poorCamp: choiceField(POOR_CAMPS, "uncomfortable"),
  });

export type JourneyField = Group<{
  time: Whole;
  marched: Whole;
  progress: Whole;
  oriented: Flag;
  sky: Choice<Sky | "">;
  camp: Choice<Camp | "">;
  astray: Whole;
  slept: Keyed<Whole>;
}>;

export const journeyField = (): JourneyField =>
  groupField({
    time: wholeField(ENDLESS),
    marched: wholeField(),
    progress: wholeField(),
    oriented: flagField(),
    sky: choiceField(SKIES, ""),
    camp: choiceField(CAMPS, ""),
    astray: wholeField({ max: 6 }),
    slept: keyedField(wholeField()),
  });
