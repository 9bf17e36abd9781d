// A basket of wares: what it costs and weighs, and the one action that buys it.
import { plural, t } from "../../../foundry/i18n.ts";
import { ANY_COUNT } from "../../../rules/arguments.ts";
import { inPennies, pay } from "../../../rules/errant/money.ts";
import { inMake, MAKES } from "../../../rules/errant/trade.ts";
import { sum } from "../../../rules/numbers.ts";
import { nameOf, ownedActor } from "../../../table/actors.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import { readOptionsAlone } from "../../../table/forms/ask-user.ts";
import { copyOfOptions, type Form, type Options } from "../../../table/forms/form.ts";
import { gainEdits, MOST_APART, stackName, type Arrival } from "../../../table/gear/stacks.ts";
import { Refusal, sameName } from "../../../table/input.ts";
import { systemOf } from "../../../table/models/system.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { payEdits } from "../inventory/edits.ts";
import { loadFor, type Load } from "../inventory/load.ts";
import { ErrantModel } from "../models/errant.ts";
import { PRICE, type ErrantGearModel } from "../models/gear.ts";
import { inAnyMonth } from "../models/month.ts";
import { supplySoldEdits, type LocalMarket } from "../models/settlement.ts";
import { ownedStash } from "../models/stash.ts";
import { askMarket, stock, tooRare, type Ware } from "./wares.ts";

export interface Terms {
  readonly tier: number;
  /** The Company's settlement, if the trade is made there. */
  readonly market: LocalMarket | null;
  /** Found or given, and not bought. */
  readonly free: boolean;
}

export interface Line extends Arrival {
  readonly ware: Ware;
  /** With its quality, unless that is average. */
  readonly name: string;
  /** For all of them, in pennies. */
  readonly cost: number;
}

export const askTerms = (form: Form, buyer: Actor.Implementation): Terms => ({
  ...askMarket(form, buyer),
  free: form.flag({ name: "free", label: t("Shop.free") }, false),
});

/** Inflation passes over valuables, which are as good as money. */
export const inflationOn = ({ kind }: ErrantGearModel, { market }: Terms): number =>
  kind === "valuable" ? 1 : (market?.inflation ?? 1);

/** Supply, and all that it replenishes, run out together. */
export const isSoldOut = ({ kind, depletion }: ErrantGearModel, { market }: Terms): boolean =>
  market?.supplyLeft === 0 && (kind === "supply" || depletion.max > 0);

export function askLine(form: Form, ware: Ware, terms: Terms): Line {
  const { tier, free, market } = terms;
  const { gear, stack, variant } = ware;
  const label = (key: string): string => t("Sheet.fieldOf", { field: t(key), name: ware.name });
  const range = { min: 1, max: stack.wears ? MOST_APART : ANY_COUNT.max };
  const count = form.number({ name: "quantity", label: label("Models.quantity"), placeholder: "1" }, range, 1);
  const makes = optionsFrom(MAKES, (id) => t(`Shop.Make.${id}`));
  const chosen = gear.hasQuality && form.choice({ name: "quality", label: label("Gear.quality") }, makes, "average");
  const make = MAKES.find((each) => each === chosen) ?? "average";
  const listed = inMake({ price: gear.price, rarity: gear.rarity, make });
  const asked = listed.price * inflationOn(gear, terms);
  const question = { name: "price", label: label("Shop.price"), placeholder: String(asked || "?") };
  const agreed = form.number(question, PRICE, null);
  if (agreed === null && !listed.price && !free)
    form.problems.push(new Refusal(t("Shop.noPrice", { name: ware.name }), "price"));
  const name = make === "average" ? ware.name : t(`Shop.Made.${make}`, { name: ware.name });
  const refusal = !free && tooRare(name, listed.rarity, tier);
  if (refusal) form.problems.push(refusal);
  if (market && !free && isSoldOut(gear, terms))
    form.problems.push(new Refusal(t("Settlement.soldOut", { name, settlement: market.name })));
  else if (market && !free && gear.kind === "supply" && count > market.supplyLeft) {
    const words = { settlement: market.name, left: market.supplyLeft };
    form.problems.push(new Refusal(t("Settlement.tooLittleSupply", words), "quantity"));
  }
  const price = agreed ?? asked;
  // Haggling does not change what a thing is worth, unless the list leaves that open.
  const worth = gear.kind === "valuable" || !listed.price ? { price } : {};
  const changes = { ...variant, ...(gear.hasQuality && { ...listed, make }), ...worth };
  return { ware, name, img: ware.img, stack, count, changes, cost: free ? 0 : price * count };
}

export const costOf = (lines: readonly Line[]): number => sum(lines.map(({ cost }) => cost));

const goodsIn = (lines: readonly Line[]): Line[] => lines.filter(({ ware }) => ware.gear.kind !== "service");

/** With the pack on, and the purse as the payment would leave it. */
export function loadAfter(errant: ErrantModel, lines: readonly Line[]): Load {
  const coins = pay({ purse: errant.coins, price: costOf(lines) }) ?? errant.coins;
  const items = goodsIn(lines).map(({ ware: { gear }, count }) => ({
    quarters: gear.quarters,
    place: gear.place,
    quantity: count,
  }));
  return loadFor(errant, false, { items, coins: sum(Object.values(coins)) });
}

export function tooDear({ coins, parent }: ErrantModel, lines: readonly Line[]): Refusal | null {
  const [cost, pennies] = [costOf(lines), inPennies(coins)];
  return cost > pennies ? new Refusal(plural("Inventory.tooPoor", cost, { name: nameOf(parent), pennies })) : null;
}

/** One payment, one card and one Undo. */
export async function buy(buyer: Actor.Implementation, lines: readonly Line[], { market, free }: Terms): Posted {
  const actor = ownedActor(buyer.uuid, nameOf(buyer));
  const [first, second] = lines;
  if (!first) throw new Refusal(t("Shop.emptyBasket"), "items");
  const cost = costOf(lines);
  const names = lines.map(({ name, count }) => stackName(name, count));
  // The list's names hold commas, so several are set out one to a line.
  const name = second ? plural("Shop.things", sum(lines.map(({ count }) => count))) : names.join();
  const text = cost ? plural("Shop.bought", cost, { name }) : t("Shop.took", { name });
  const facts = second ? lines.map((line, at) => t("Shop.receipt", { name: names[at] ?? "", cost: line.cost })) : [];
  const gains = goodsIn(lines).flatMap((line) => gainEdits(actor, line));
  const edits = [...payEdits(systemOf(actor, ErrantModel), cost), ...gains];
  const title = second ? t("Shop.shopping") : first.ware.name;
  const supply = free ? 0 : sum(lines.map(({ ware, count }) => (ware.gear.kind === "supply" ? count : 0)));
  const sold =
    market && supply ? [{ actor: ownedStash(market.company), text: "", edits: supplySoldEdits(market, supply) }] : [];
  const change = { actor, text, edits };
  // A settlement's prices and Supply are those of the month.
  const changes = [market && !free ? inAnyMonth(actor, change) : change, ...sold];
  return postReport({ game: "errant", title, actor, facts, changes });
}

/** `items` lists names from the gear list, or objects with an `item` and the answers of a line. */
export async function buyByMacro({ parent: actor }: ErrantModel, options: Options): Posted {
  const wares = await stock();
  const [terms, items] = readOptionsAlone((form) => [askTerms(form, actor), form.raw("items") ?? []] as const, options);
  const lines = [items].flat().map((entry: unknown) => {
    const { item, ...answers } = typeof entry === "object" ? copyOfOptions(entry) : { item: entry };
    const ware = wares.find(({ name }) => typeof item === "string" && sameName(name, item));
    if (!ware) throw new Refusal(t("Shop.noMatch", { text: typeof item === "string" ? item : "" }), "items");
    return readOptionsAlone((form) => askLine(form, ware, terms), answers);
  });
  return buy(actor, lines, terms);
}
