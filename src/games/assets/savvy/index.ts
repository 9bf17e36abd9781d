import type { Feature } from "../../../table/feature.ts";
import { copyOfOptions } from "../../../table/forms/form.ts";
import { forMacros, withoutOptions } from "../../../table/input.ts";
import { awardSavvy } from "./award.ts";
import { followClock, passWeek, savvyClock, watchClock, weekPasses } from "./clock.ts";

export const savvy: Feature = {
  settings: [savvyClock],
  jobs: [followClock, passWeek],
  api: {
    savvy: {
      award: forMacros(async (options: unknown = {}) => awardSavvy(copyOfOptions(options))),
      weekPasses: forMacros(withoutOptions(weekPasses)),
    },
  },
  ready: watchClock,
};
