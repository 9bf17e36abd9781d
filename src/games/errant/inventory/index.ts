import type { Feature } from "../../../table/feature.ts";
import { itemUse } from "../../../table/rolls/item-use.ts";
import { ErrantGearModel } from "../models/gear.ts";
import { payWithChange } from "./edits.ts";
import { keepTokensLit, relightTokens } from "./light.ts";
import { encumbranceInChecks } from "./load.ts";
import { firstUse, useGear, USES } from "./uses.ts";

export const inventory: Feature = {
  rollAddons: [encumbranceInChecks],
  calculations: { pay: payWithChange },
  itemUses: [
    itemUse(ErrantGearModel, (gear) => {
      const [use] = gear.hasQuality ? [] : firstUse(gear, "light", "burn", "repair", "deplete", "refill");
      return use ? (): Promise<void> => useGear(gear, USES[use]) : null;
    }),
  ],
  init: keepTokensLit,
  ready: relightTokens,
};
