import { oneOf, whole } from "../arguments.ts";

export const SEASONS = ["spring", "summer", "autumn", "winter"] as const;
export type Season = (typeof SEASONS)[number];

/** How weather bears on a journey. */
export const WEATHERS = ["fair", "inclement", "severe"] as const;
export type Weather = (typeof WEATHERS)[number];

/** What the weather table gives, from best to worst. */
export const SKIES = ["beautiful", "clear", "sunny", "cloudy", "overcast", "drizzle", "inclement", "severe"] as const;
export type Sky = (typeof SKIES)[number];

/** The highest total of each row but the last. */
const ROWS = [2, 5, 8, 11];

const TABLE: Readonly<Record<Season, readonly Sky[]>> = {
  spring: ["inclement", "drizzle", "cloudy", "clear", "beautiful"],
  summer: ["severe", "inclement", "sunny", "clear", "beautiful"],
  autumn: ["severe", "inclement", "overcast", "cloudy", "clear"],
  winter: ["severe", "severe", "inclement", "overcast", "clear"],
};

/** `total` is 2d6 with the last sky's modifier. One beyond the table counts as its end. */
export function skyAt({ season, total }: { season: Season; total: number }): Sky {
  const row = ROWS.filter((top) => whole("total", total) > top).length;
  return TABLE[oneOf("season", season, SEASONS)][row] ?? "cloudy";
}

/** What a season has until something else is rolled. */
export const usualSky = (season: Season): Sky => skyAt({ season, total: 7 });

/** What a sky adds to the next roll for the weather. */
export const skyModifier = (sky: Sky): number => (sky === "clear" ? 2 : sky === "overcast" ? -2 : 0);

export const weatherUnder = (sky: Sky): Weather => (sky === "inclement" || sky === "severe" ? sky : "fair");

/** The DV of the phys save for a turn out in inclement weather. */
export const WEATHER_SAVE_DV = 2;
