import { redrawAllCards } from "../../../table/cards/draw.ts";
import type { Feature } from "../../../table/feature.ts";
import { houseLists } from "../house.ts";
import { isRunner } from "../models/runner.ts";

/** Foundry's settings want a window class at start-up. This one fetches the editor when it is asked for. */
class HouseMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    const { HouseEditor } = await import("./editor.ts");
    await HouseEditor.open();
    return this;
  }
}

function registerMenu(offered: boolean): void {
  if (!offered) return;
  game.settings.registerMenu("errantry", "houseListsMenu", {
    name: "ERRANTRY.House.title",
    label: "ERRANTRY.House.open",
    hint: "ERRANTRY.House.hint",
    icon: "fa-solid fa-list",
    type: HouseMenu,
    restricted: true,
  });
}

function onChange(): void {
  // A new attribute needs its starting score before an effect can add to it.
  for (const actor of game.actors.filter(isRunner)) actor.reset();
  for (const app of foundry.applications.instances.values()) {
    if ("document" in app && app.options.classes.includes("game-assets")) void app.render();
  }
  redrawAllCards();
}

export const house: Feature = {
  settings: [houseLists, { register: registerMenu }],
  init: () => houseLists.watch(onChange),
};
