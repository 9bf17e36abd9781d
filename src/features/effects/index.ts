import { keepEffectsOnItems } from "../../foundry/effects.ts";
import type { Feature } from "../../table/feature.ts";
import { isInUse } from "./in-use.ts";
import { effectModifiers } from "./modifiers.ts";
import { fillEffectsTabs } from "./tab.ts";
import { chooseBars, ErrantryToken } from "./tokens.ts";

class ErrantryEffect extends ActiveEffect {
  override get isSuppressed(): boolean {
    return super.isSuppressed || (this.parent instanceof Item && !isInUse(this.parent));
  }
}

export const effects: Feature = {
  rollAddons: [effectModifiers],
  init() {
    Object.assign(CONFIG.ActiveEffect, { documentClass: ErrantryEffect });
    Object.assign(CONFIG.Token, { documentClass: ErrantryToken });
    keepEffectsOnItems();
    fillEffectsTabs();
    Hooks.on("preCreateActor", chooseBars);
  },
};
