import type { Feature } from "../../../table/feature.ts";
import { forMacros } from "../../../table/input.ts";
import { awardSavvy } from "./award.ts";
import { savvyClock, watchClock, weekPasses } from "./clock.ts";

export const savvy: Feature = {
  settings: [savvyClock],
  api: { savvy: { award: forMacros(awardSavvy), weekPasses: forMacros(weekPasses) } },
  init: watchClock,
};
