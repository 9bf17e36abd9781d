import { t } from "../../../foundry/i18n.ts";
import type { Feature } from "../../../table/feature.ts";
import { forMacros, notify } from "../../../table/input.ts";
import { errantOf } from "../models/errant.ts";
import { offerOnRise } from "./advancement.ts";
import { createErrant, errantCreator } from "./creator.ts";
import { chooseForRenown } from "./learning.ts";
import { SCORES_TYPE, ScoresCard } from "./scores-card.ts";

/** The sheet asks for the rise, but it may be closed when the XP arrives. */
function announceRenown(actor: Actor.Implementation, changes: object): void {
  const errant = errantOf(actor);
  if (actor.isOwner && errant?.hasRiseToTake && foundry.utils.hasProperty(changes, "system.xp"))
    notify("info", t("Renown.announce", { name: actor.name, renown: errant.renown }));
}

export const creation: Feature = {
  cards: { [SCORES_TYPE]: ScoresCard },
  creators: [errantCreator],
  cardAddons: [{ extend: offerOnRise }],
  api: { createErrant: forMacros(createErrant), chooseForRenown: forMacros(chooseForRenown) },
  init() {
    Hooks.on("updateActor", announceRenown);
  },
};
