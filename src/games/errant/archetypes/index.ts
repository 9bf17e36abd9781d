import { actorByUuid } from "../../../table/actors.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import { ReportCard } from "../../../table/cards/report-card.ts";
import type { Feature } from "../../../table/feature.ts";
import type { ModelClass } from "../../../table/models/system.ts";
import { addRowButton } from "../../../table/sheets/item-list.ts";
import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";
import { addItemUse } from "../../../table/sheets/item-use.ts";
import { extendSheets } from "../../../table/sheets/panels.ts";
import { ErrantModel } from "../models/errant.ts";
import { BeneficenceCard } from "./beneficence-card.ts";
import { CastingCard, castingRoller, damageButton } from "./casting.ts";
import { afterChecks, beforeChecks } from "./check-options.ts";
import { FeatModel, ProficiencyModel, RelicModel, SorceryModel } from "./items.ts";
import { archetypePanels } from "./panels.ts";
import { WagerCard } from "./wager-card.ts";

const items = {
  errantFeat: FeatModel,
  errantProficiency: ProficiencyModel,
  errantSorcery: SorceryModel,
  errantRelic: RelicModel,
};

class ErrantPowerSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-errant"] };
}

/** A Sorcery that was read or cast as a retort has no Check to carry its damage. */
const sorceryDamage: CardAddon = {
  extend(card, view): void {
    if (card instanceof ReportCard && card.topic === "sorcery")
      view.buttons.push(...damageButton(actorByUuid(card.actorUuids[0] ?? ""), card.title, card.value));
  },
};

interface Use<System> {
  readonly id: string;
  readonly icon: string;
  readonly label: string;
  readonly shown?: (system: System) => boolean;
  readonly use: (system: System, actor: Actor.Implementation) => Promise<unknown>;
  readonly onHotbar?: boolean;
}

function addUse<System extends { parent: Item.Implementation }>(
  model: ModelClass<System>,
  { use, onHotbar, ...button }: Use<System>,
): void {
  // The second click of a double click would spend again.
  addRowButton(model, {
    ...button,
    run: (system, { detail }) => detail < 2 && system.parent.actor && use(system, system.parent.actor),
  });
  if (onHotbar)
    addItemUse(model, (system, actor) => ((button.shown?.(system) ?? true) ? (): unknown => use(system, actor) : null));
}

function init(): void {
  extendSheets(ErrantModel, ...archetypePanels);
  addUse(FeatModel, {
    id: "feat",
    icon: "fa-solid fa-dice",
    label: "Feat.use",
    onHotbar: true,
    use: async (feat, actor) => (await import("./powers.ts")).useFeat(feat, actor),
  });
  addUse(RelicModel, {
    id: "relic",
    icon: "fa-solid fa-sun",
    label: "Relic.use",
    onHotbar: true,
    shown: ({ attuned }) => attuned,
    use: async (relic, actor) => (await import("./relics.ts")).useRelic(relic, actor),
  });
  addUse(SorceryModel, {
    id: "read",
    icon: "fa-solid fa-book-open",
    label: "Sorcery.readIt",

    use: async (sorcery, actor) => (await import("./sorceries.ts")).readGrimoire(sorcery, actor),
  });
  addUse(SorceryModel, {
    id: "retort",
    icon: "fa-solid fa-reply",
    label: "Sorcery.retort",

    use: async (sorcery, actor) => (await import("./sorceries.ts")).retort(sorcery, actor),
  });
}

export const archetypes: Feature = {
  items,
  cards: { errantCasting: CastingCard, errantWager: WagerCard, errantBeneficence: BeneficenceCard },
  sheets: [{ document: "Item", sheet: ErrantPowerSheet, name: "ErrantPowerSheet", types: Object.keys(items) }],
  rollers: [castingRoller],
  rollAddons: [beforeChecks],
  cardAddons: [afterChecks, sorceryDamage],
  init,
};
