import { t } from "../../../foundry/i18n.ts";
import { MODIFIER } from "../../../table/forms/form.ts";
import type { Feature } from "../../../table/feature.ts";
import type { RollAddon } from "../../../table/rolls/roller.ts";
import { addRowButton } from "../../../table/sheets/item-list.ts";
import { addItemUse } from "../../../table/sheets/item-use.ts";
import { ErrantGearModel } from "../models/gear.ts";
import { keepTokensLit } from "./light.ts";
import { encumbranceOf } from "./load.ts";
import { firstUse, useGear, USES } from "./uses.ts";

/** The table decides whether a phys or skill Check is bodily work. A stabilise Check always counts the load. */
const encumbrance: RollAddon = {
  terms(ask, tags) {
    const on = tags.includes("errant.stabilise");
    if (!on && !tags.includes("errant.phys") && !tags.includes("errant.skill")) return [];
    const value = Math.min(encumbranceOf(ask.actor), MODIFIER.max);
    const offer = { id: "encumbrance", label: t("Inventory.encumbrance"), value, on };
    // A macro that asks for it still works on a day when there is none.
    return value || ask.wasGiven("use") ? ask.offers([offer]) : [];
  },
};

export const inventory: Feature = {
  rollAddons: [encumbrance],
  init() {
    for (const [id, use] of Object.entries(USES).reverse()) {
      const button = { id, icon: `fa-solid fa-${use.icon}`, label: `Gear.Use.${id}`, shown: use.shown };
      // The second click of a double click would land on the next use, and burn a torch that was only just lit.
      addRowButton(ErrantGearModel, { ...button, run: (gear, { detail }) => detail < 2 && useGear(gear, use) });
    }
    addItemUse(ErrantGearModel, (gear) => {
      const [use] = gear.hasQuality ? [] : firstUse(gear, "light", "burn", "repair", "deplete", "refill");
      return use ? (): Promise<void> => useGear(gear, USES[use]) : null;
    });
    keepTokensLit();
  },
};
