import type { Feature } from "../../table/feature.ts";
import { settingsMenu } from "../../table/settings.ts";

export const selfCheck: Feature = {
  settings: [
    settingsMenu("selfCheck", "fa-solid fa-stethoscope", async () => (await import("./window.ts")).SelfCheck.open()),
  ],
};
