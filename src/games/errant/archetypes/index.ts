import { actorByUuid } from "../../../table/actors.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import { FIRST_CHANGE, ReportCard } from "../../../table/cards/report-card.ts";
import { liveChange } from "../../../table/changes/record.ts";
import type { Feature } from "../../../table/feature.ts";
import { itemRoll, itemUse } from "../../../table/rolls/item-use.ts";
import { FeatModel, ProficiencyModel, RelicModel, SorceryModel } from "../models/powers.ts";
import { BeneficenceCard } from "./beneficence-card.ts";
import { castingRoller } from "./casting-roller.ts";
import { CastingCard, damageButton } from "./casting.ts";
import { beforeChecks } from "./check-options.ts";
import { useFeat } from "./powers.ts";
import { useRelic } from "./relics.ts";
import { afterChecks } from "./second-chances.ts";
import { WagerCard } from "./wager-card.ts";

/** A Sorcery that was read or cast as a retort has no Check to carry its damage. */
const sorceryDamage: CardAddon = {
  extend(card, view): void {
    const actor = card instanceof ReportCard && card.topic === "sorcery" && actorByUuid(card.actorUuids[0] ?? "");
    const cost = actor && liveChange(actor, { card: card.id, key: FIRST_CHANGE });
    if (!cost) return;
    const item = cost.result?.moves[0]?.item ?? "";
    view.buttons.push(...damageButton(actor, { card: card.id, title: card.title, dice: card.value, item }));
  },
};

export const archetypes: Feature = {
  cards: { errantCasting: CastingCard, errantWager: WagerCard, errantBeneficence: BeneficenceCard },
  cardAddons: [afterChecks, sorceryDamage],
  rollers: [castingRoller],
  rollAddons: [beforeChecks],
  itemUses: [
    itemRoll(ProficiencyModel, "proficiency"),
    itemRoll(SorceryModel, "sorcery"),
    itemUse(FeatModel, (feat, actor) => () => useFeat(feat, actor)),
    itemUse(RelicModel, (relic, actor) => (relic.attuned ? (): unknown => useRelic(relic, actor) : null)),
  ],
};
