import type { Feature } from "../../../table/feature.ts";
import { forMacros } from "../../../table/input.ts";
import { lazy } from "../../../table/lazy.ts";
import { savvyClock, watchClock, weekPasses } from "./clock.ts";

const awardSavvy = lazy(() => import("./award.ts"), "awardSavvy");

export const savvy: Feature = {
  settings: [savvyClock],
  api: { savvy: { award: forMacros(awardSavvy), weekPasses: forMacros(weekPasses) } },
  init: watchClock,
};
