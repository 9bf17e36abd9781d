// The world's settlements, the one that each Company is in, and what the Company has done to its prices.
import { t } from "../../../foundry/i18n.ts";
import { marketAfter, supplySteps, type Market } from "../../../rules/errant/settlements.ts";
import { TIER } from "../../../rules/errant/trade.ts";
import { span } from "../../../rules/numbers.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { groupField, keyedField, lineField, wholeField } from "../../../table/models/fields.ts";
import type { Group, Keyed, Line, Whole } from "../../../table/models/fields.ts";
import { SettingModel } from "../../../table/setting-model.ts";
import { ModelSetting } from "../../../table/settings.ts";
import { companyOf, CompanySetting, type Company } from "./company.ts";
import { tallyEdits, tallyOf } from "./stash.ts";

type Schema = { byId: Keyed<Group<{ name: Line; tier: Whole }>> };

class SettlementsModel extends SettingModel<Schema> {
  static override key = "settlements";

  static override defineSchema(): Schema {
    return { byId: keyedField(groupField({ name: lineField(), tier: wholeField({ initial: TIER.min, ...TIER }) })) };
  }
}

/** One with no name has been removed. */
export const settlements = new ModelSetting(SettlementsModel);

export const lodgings = new CompanySetting("lodgings", () => ({ settlementId: lineField() }));

export interface Settlement {
  readonly id: string;
  readonly name: string;
  readonly tier: number;
}

export const allSettlements = (): Settlement[] =>
  Object.entries(settlements.value.byId)
    .flatMap(([id, settlement]) => (settlement.name ? { id, ...settlement } : []))
    .sort((one, other) => one.name.localeCompare(other.name));

export const settlementOf = (company: Company | null): Settlement | null =>
  (company && allSettlements().find(({ id }) => id === lodgings.of(company.id).settlementId)) ?? null;

export const settlementAround = (actor: Actor.Implementation): Settlement | null => settlementOf(companyOf(actor));

export interface LocalMarket extends Settlement, Market {
  readonly company: Company;
}

const supplyTally = ({ id }: Settlement, turn: number): string => `supply-${id}-${turn}`;

/** Worked out from what was bought after each Downtime Turn, so undoing a turn or a purchase puts prices back. */
export function marketOf(company: Company | null): LocalMarket | null {
  const settlement = settlementOf(company);
  if (!company || !settlement) return null;
  const turns = span({ min: 0, max: company.state.turns.downtime });
  const bought = turns.map((turn) => tallyOf(company.stash, supplyTally(settlement, turn)));
  return { ...settlement, ...marketAfter({ tier: settlement.tier, bought }), company };
}

/** For the Company's stash. They refuse a purchase of more than there is. */
export function supplySoldEdits(market: LocalMarket, add: number): Edit[] {
  const tally = supplyTally(market, market.company.state.turns.downtime);
  const orRefuse = t("Settlement.tooLittleSupply", { settlement: market.name, left: market.supplyLeft });
  return tallyEdits(tally, { add, max: Math.max(...supplySteps(market.tier)), orRefuse });
}

export const describeMarket = ({ name, tier, supplyLeft, inflation }: LocalMarket): string =>
  [
    t("Settlement.summary", { settlement: name, tier: t(`Shop.Tier.${tier}`), rarity: tier, left: supplyLeft }),
    ...(inflation > 1 ? [t("Settlement.inflation", { inflation })] : []),
  ].join(" · ");
