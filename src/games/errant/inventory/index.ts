import type { Feature } from "../../../table/feature.ts";
import { addItemUse } from "../../../table/sheets/item-use.ts";
import { ErrantGearModel } from "../models/gear.ts";
import { keepTokensLit } from "./light.ts";
import { firstUse, useGear, USES } from "./uses.ts";

export const inventory: Feature = {
  init() {
    addItemUse(ErrantGearModel, (gear) => {
      const [use] = gear.hasQuality ? [] : firstUse(gear, "light", "burn", "repair", "deplete", "refill");
      return use ? (): Promise<void> => useGear(gear, USES[use]) : null;
    });
    keepTokensLit();
  },
};
