import { actorByUuid } from "../../../table/actors.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import { ReportCard } from "../../../table/cards/report-card.ts";
import type { Feature } from "../../../table/feature.ts";
import { lazy } from "../../../table/lazy.ts";
import { addItemRoll, addItemUse } from "../../../table/sheets/item-use.ts";
import { BeneficenceCard } from "./beneficence-card.ts";
import { CastingCard, damageButton } from "./casting.ts";
import { FeatModel, ProficiencyModel, RelicModel, SorceryModel } from "./items.ts";
import { afterChecks } from "./second-chances.ts";
import { WagerCard } from "./wager-card.ts";

const items = {
  errantFeat: FeatModel,
  errantProficiency: ProficiencyModel,
  errantSorcery: SorceryModel,
  errantRelic: RelicModel,
};

/** A Sorcery that was read or cast as a retort has no Check to carry its damage. */
const sorceryDamage: CardAddon = {
  extend(card, view): void {
    if (card instanceof ReportCard && card.topic === "sorcery")
      view.buttons.push(...damageButton(actorByUuid(card.actorUuids[0] ?? ""), card.title, card.value));
  },
};

const useFeat = lazy(() => import("./powers.ts"), "useFeat");
const useRelic = lazy(() => import("./relics.ts"), "useRelic");

function init(): void {
  addItemRoll(ProficiencyModel, "proficiency");
  addItemRoll(SorceryModel, "sorcery");
  addItemUse(FeatModel, (feat, actor) => () => useFeat(feat, actor));
  addItemUse(RelicModel, (relic, actor) => (relic.attuned ? (): unknown => useRelic(relic, actor) : null));
}

export const archetypes: Feature = {
  items,
  cards: { errantCasting: CastingCard, errantWager: WagerCard, errantBeneficence: BeneficenceCard },
  cardAddons: [afterChecks, sorceryDamage],
  init,
};
