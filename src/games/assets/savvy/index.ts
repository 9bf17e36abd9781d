import type { Feature } from "../../../table/feature.ts";
import { forMacros } from "../../../table/input.ts";
import { awardSavvy } from "./award.ts";
import { followClock, passWeek, savvyClock, watchClock, weekPasses } from "./clock.ts";

export const savvy: Feature = {
  settings: [savvyClock],
  jobs: [followClock, passWeek],
  api: { savvy: { award: forMacros(awardSavvy), weekPasses: forMacros(weekPasses) } },
  init: watchClock,
};
