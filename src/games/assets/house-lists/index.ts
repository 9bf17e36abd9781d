import type { Feature } from "../../../table/feature.ts";
import { settingsMenu } from "../../../table/settings.ts";
import { houseLists } from "../models/house-lists.ts";
import { isRunner } from "../models/runner.ts";
import { HouseEditor, saveLists } from "./editor.ts";

const menu = settingsMenu("houseListsMenu", "fa-solid fa-list", HouseEditor);

function onChange(): void {
  // A new attribute needs its starting score before an effect can add to it.
  for (const actor of game.actors.filter(isRunner)) actor.reset();
  for (const app of foundry.applications.instances.values()) {
    if ("document" in app && app.options.classes.includes("game-assets")) void app.render();
  }
}

export const house: Feature = {
  settings: [houseLists, menu],
  jobs: [saveLists],
  init: () => houseLists.watch(onChange),
};
