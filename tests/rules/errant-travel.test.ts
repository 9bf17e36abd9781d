import { describe, expect, test } from "vitest";
import { campFace, clockAt, forageDv, needsNavigation, timePasses, travelLeg } from "../../src/rules/errant/travel.ts";
import { SEASONS, skyAt, skyModifier, SKIES, usualSky } from "../../src/rules/errant/weather.ts";
import { errant } from "../../src/rules/index.ts";
import { span } from "../../src/rules/numbers.ts";

const HOUR = 14_400;
const START = { time: 0, marched: 0, progress: 0, oriented: false, sky: "", camp: "", astray: 0, slept: {} };
const WAY = { action: "peregrinate", season: "spring", terrain: "open", map: "none", poorCamp: "uncomfortable" };
const [FINDS, FAILS] = [10, 20].map((die) => ({ attribute: 12, modifier: 0, die, direction: 2 }));

const leg = (route = {}, journey = {}, more = {}) =>
  travelLeg({
    route: { ...WAY, ...route },
    journey: { ...START, ...journey },
    ...{ pace: "normal", navigation: FINDS, sleepers: [], rests: false, depletes: false, newSky: "", ...more },
  });

describe("Pace", () => {
  test.each([
    [{}, 1, 1, 0],
    [{ mounted: true }, 2, 1, 0],
    [{ road: true }, 2, 1, null],
    [{ pace: "slow" }, 1, 2, 0],
    [{ pace: "quick" }, 2, 1, 0],
    [{ terrain: "rough" }, 1, 2, 2],
    [{ terrain: "wild" }, 1, 3, 4],
    [{ night: true }, 1, 2, 4],
    [{ weather: "inclement" }, 1, 2, 2],
    [{ weather: "severe" }, 1, 3, 4],
    [{ map: "detailed" }, 1, 1, -4],
    [{ map: "general" }, 1, 1, -2],
    [{ map: "vague" }, 1, 1, 2],
    [{ map: "misleading" }, 1, 1, 4],
    [{ oriented: true }, 1, 1, -4],
    [{ terrain: "rough", road: true }, 2, 2, null],
    [{ terrain: "wild", weather: "severe", night: true, pace: "slow", mounted: true }, 2, 7, 12],
  ])("%j is %i/%i at DV %s", (going, places, turns, dv) => {
    expect(errant.travelPace(going)).toEqual({ places, turns, dv });
  });

  test.each(["terrain", "weather", "pace", "road", "mounted", "night", "map"])("a bad %s is named", (name) => {
    expect(() => errant.travelPace({ [name]: "soup" })).toThrow(new RegExp(`^${name} must be one of`));
  });

  test("a forager's DV ignores the road, the map and bearings", () => {
    expect(forageDv({ terrain: "rough", night: true, road: true, map: "misleading", oriented: true })).toBe(6);
  });
});

describe("weather", () => {
  const rows = (...skies) => [1, 3, 3, 3, 1].flatMap((length, row) => Array(length).fill(skies[row]));

  test.each([
    ["spring", rows("inclement", "drizzle", "cloudy", "clear", "beautiful")],
    ["summer", rows("severe", "inclement", "sunny", "clear", "beautiful")],
    ["autumn", rows("severe", "inclement", "overcast", "cloudy", "clear")],
    ["winter", rows("severe", "severe", "inclement", "overcast", "clear")],
  ])("in %s follows the table, to its ends", (season, skies) => {
    expect(span({ min: 2, max: 12 }).map((total) => skyAt({ season, total }))).toEqual(skies);
    expect([0, 14].map((total) => skyAt({ season, total }))).toEqual([skies[0], skies[10]]);
  });

  test("begins in the middle row, and only clear or overcast skies sway the next roll", () => {
    expect(SEASONS.map(usualSky)).toEqual(["cloudy", "sunny", "overcast", "inclement"]);
    expect(SKIES.filter(skyModifier).map((sky) => [sky, skyModifier(sky)])).toEqual([
      ["clear", 2],
      ["overcast", -2],
    ]);
  });

  test("ends with a depletion or the day, unless it lasts", () => {
    const [noon, lastTurn] = [{ sky: "severe" }, { sky: "severe", time: 5 * HOUR }];
    const legs = [
      leg({}, noon),
      leg({}, noon, { depletes: true }),
      leg({}, lastTurn),
      leg({ lasting: true }, lastTurn),
    ];
    expect(legs.map(({ after }) => after.sky)).toEqual(["severe", "", "", "severe"]);
  });

  test("is kept off by a good camp or a roof, and not by a poor camp or a rest", () => {
    const [storm, camp] = [{ sky: "severe" }, { action: "camp" }];
    const sheltered = [leg(camp, storm), leg({ sheltered: true }, storm)];
    const exposed = [leg(camp, storm, { navigation: FAILS }), leg({}, storm, { rests: true })];
    expect([...sheltered, ...exposed].map(({ exposure }) => exposure)).toEqual(["fair", "fair", "severe", "severe"]);
  });
});

describe("a day", () => {
  test("has four turns of light, and each march after the fourth is forced", () => {
    let journey = START;
    const turns = span({ min: 1, max: 7 }).map(() => {
      const { night } = clockAt(journey.time);
      const { isForced, after } = leg({}, journey);
      journey = after;
      return [night, isForced];
    });
    expect(turns).toEqual([...Array(4).fill([false, false]), [true, true], [true, true], [false, false]]);
  });

  test("is moved on by Exploration Turns, and downtime ends at dawn with the journey forgotten", () => {
    expect(timePasses({ ...START, time: HOUR - 600 }, WAY, "exploration").time).toBe(HOUR);
    const weary = { ...START, time: 5 * HOUR, marched: 5, astray: 3, sky: "severe" };
    expect(timePasses(weary, WAY, "downtime")).toEqual({ ...START, time: 30 * 6 * HOUR });
  });
});

describe("a turn", () => {
  test("of slow going moves the Company only when its turns are spent", () => {
    expect([0, 1, 2].map((progress) => leg({ terrain: "wild" }, { progress }).after.progress)).toEqual([1, 2, 0]);
  });

  test("that fails its Check goes the way of the d6, and differs in nothing else", () => {
    const [found, lost] = [leg({}, { astray: 5 }), leg({}, {}, { navigation: FAILS })];
    expect([found.after.astray, lost.after.astray]).toEqual([0, 2]);
    expect(lost).toEqual({ ...found, found: false, after: { ...found.after, astray: 2 } });
    expect(leg({}, {}, { navigation: { ...FINDS, modifier: 10 } }).found).toBe(false);
  });

  test("of orienting helps until a Check is made", () => {
    const { after } = leg({ action: "orient" }, {}, { navigation: null });
    const later = [leg({ action: "forage" }, after, { navigation: null }), leg({}, after)];
    expect(later.map((each) => each.after.oriented)).toEqual([true, false]);
    expect(later[1].dv).toBe(-4);
  });

  test("of rest gives up the action", () => {
    const { isForced, found, after } = leg({}, { marched: 4 }, { rests: true, navigation: FAILS });
    expect([isForced, found, after]).toEqual([false, null, { ...START, marched: 4, time: HOUR }]);
  });

  test("needs a Check only off the road, and once for a camp", () => {
    const actions = ["peregrinate", "explore", "orient", "forage", "camp"];
    const checked = (journey, route) => actions.filter((action) => needsNavigation(journey, { action, ...route }));
    expect(checked(START, {})).toEqual(["peregrinate", "explore", "camp"]);
    expect(checked({ camp: "open" }, {})).toEqual(["peregrinate", "explore"]);
    expect(checked(START, { road: true })).toEqual([]);
  });
});

describe("a camp", () => {
  const sleep = (journey, ...sleepers) => leg({ action: "camp" }, journey, { sleepers });

  test("rests whoever has slept two turns in it, or one on a beautiful day", () => {
    const first = sleep({}, "maud");
    expect([first.rested, sleep(first.after, "maud", "bram").rested]).toEqual([[], ["maud"]]);
    expect(sleep(leg({}, first.after).after, "maud").rested).toEqual([]);
    expect(sleep({ sky: "beautiful" }, "maud").rested).toEqual(["maud"]);
  });

  test.each([
    [5, "good", 0, 1],
    [5, "good", 1, 5],
    [5, "open", 2, 1],
    [5, "uncomfortable", 2, 5],
    [5, "", 0, 5],
    [4, "open", 0, 4],
  ])("reads a %i, when it is %j with %i on watch, as %i", (die, camp, watchers, face) => {
    expect(campFace({ die, camp, watchers })).toBe(face);
  });
});
