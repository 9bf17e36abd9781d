import type { Feature } from "../../table/feature.ts";
import { settingsMenu } from "../../table/settings.ts";
import { SelfCheck } from "./window.ts";

export const selfCheck: Feature = {
  settings: [settingsMenu("selfCheck", "fa-solid fa-stethoscope", SelfCheck)],
};
