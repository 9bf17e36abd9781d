import { t } from "../../../foundry/i18n.ts";
import type { Feature } from "../../../table/feature.ts";
import { forMacros, notify } from "../../../table/input.ts";
import { extendSheets } from "../../../table/sheets/panels.ts";
import { ErrantModel, errantOf } from "../models/errant.ts";
import { backgroundPanels, createErrant, promptPanels } from "../sheets/background.ts";
import { abilityList } from "../sheets/panels.ts";
import { SCORES_TYPE, ScoresCard } from "./scores-card.ts";

/** The sheet asks for the rise, but it may be closed when the XP arrives. */
function announceRenown(actor: Actor.Implementation, changes: object): void {
  const errant = errantOf(actor);
  if (actor.isOwner && errant?.hasRiseToTake && foundry.utils.hasProperty(changes, "system.xp"))
    notify("info", t("Renown.announce", { name: actor.name, renown: errant.renown }));
}

export const creation: Feature = {
  cards: { [SCORES_TYPE]: ScoresCard },
  api: { createErrant: forMacros(createErrant) },
  init() {
    // Added here, and not listed on the sheet, so that they follow the tabs of combat and the archetypes.
    extendSheets(ErrantModel, ...promptPanels, abilityList, ...backgroundPanels);
    Hooks.on("updateActor", announceRenown);
  },
};
