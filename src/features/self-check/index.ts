import type { Feature } from "../../table/feature.ts";
import { attempt } from "../../table/input.ts";
import { settingsMenu } from "../../table/settings.ts";
import { scratchSetting, sweepLeftovers } from "./scratch.ts";
import { SelfCheck } from "./window.ts";

export const selfCheck: Feature = {
  settings: [settingsMenu("selfCheck", "fa-solid fa-stethoscope", SelfCheck), scratchSetting],
  ready: () => void attempt(sweepLeftovers),
};
