import { keepEffectsOnItems } from "../../foundry/effects.ts";
import type { Feature } from "../../table/feature.ts";
import { ActorModel } from "../../table/models/actor.ts";
import { ItemModel } from "../../table/models/item.ts";
import { extendSheets } from "../../table/sheets/panels.ts";
import { effectModifiers } from "./modifiers.ts";
import { effectsPanel } from "./panel.ts";
import { isInUse } from "./targets.ts";
import { chooseBars } from "./tokens.ts";

class ErrantryEffect extends ActiveEffect {
  override get isSuppressed(): boolean {
    return super.isSuppressed || (this.parent instanceof Item && !isInUse(this.parent));
  }
}

export const effects: Feature = {
  rollAddons: [effectModifiers],
  init() {
    Object.assign(CONFIG.ActiveEffect, { documentClass: ErrantryEffect });
    keepEffectsOnItems();
    Hooks.on("preCreateActor", chooseBars);
    extendSheets(ActorModel, effectsPanel);
    extendSheets(ItemModel, effectsPanel);
  },
};
