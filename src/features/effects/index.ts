import { configureEffects, drawV13Icon, keepV13Icon } from "../../foundry/effects.ts";
import type { Feature } from "../../table/feature.ts";
import { isInUse } from "./in-use.ts";
import { effectModifiers } from "./modifiers.ts";
import { fillEffectsTabs } from "./tab.ts";
import { chooseBars, ErrantryToken } from "./tokens.ts";

class ErrantryEffect extends ActiveEffect {
  override get isSuppressed(): boolean {
    return super.isSuppressed || (this.parent instanceof Item && !isInUse(this.parent));
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    drawV13Icon(this);
  }
}

export const effects: Feature = {
  rollAddons: [effectModifiers],
  init() {
    Object.assign(CONFIG.ActiveEffect, { documentClass: ErrantryEffect });
    Object.assign(CONFIG.Token, { documentClass: ErrantryToken });
    configureEffects();
    fillEffectsTabs();
    Hooks.on("preUpdateActiveEffect", keepV13Icon);
    Hooks.on("preCreateActor", chooseBars);
  },
};
