import { plural, t } from "../../../foundry/i18n.ts";
import { inCoins } from "../../../rules/errant/money.ts";
import { resale } from "../../../rules/errant/trade.ts";
import { nameOf, ownedActor } from "../../../table/actors.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Preview } from "../../../table/forms/dialog.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { lossEdits, stackName, stackOf } from "../../../table/gear/stacks.ts";
import { Refusal } from "../../../table/input.ts";
import type { ContractModel } from "../models/contract.ts";
import { errantOf } from "../models/errant.ts";
import { PRICE, type ErrantGearModel } from "../models/gear.ts";
import { mountOf } from "../models/mount.ts";
import { current, endEdits, leavesWith, report } from "../retainers/service.ts";
import { coinEdits } from "./coins.ts";
import { askMarket, tooRare } from "./wares.ts";

export const SELL_ICON = "fa-solid fa-scale-balanced";

/** Nobody buys what is destroyed or used up, and the seller needs a purse. */
export const canSell = ({ isUsable, kind, parent }: ErrantGearModel): boolean =>
  isUsable && kind !== "service" && errantOf(parent.actor) !== null;

type Goods = Required<Parameters<typeof resale>[0]> & { readonly name: string; readonly isMagic?: boolean };

/** Its answer is what the sale fetches, in pennies. */
function askPrice(form: Form, seller: Actor.Implementation, goods: Goods): { answer: number } & Preview {
  const { name, price, rarity, quantity, keepsWorth, isMagic } = goods;
  const refusal = tooRare(name, rarity, askMarket(form, seller).tier);
  if (refusal) form.problems.push(refusal);
  const usual = isMagic ? 0 : resale(goods);
  const pennies = form.number({ name: "price", label: t("Sell.agreed") }, { ...PRICE, min: 1 }, usual);
  if (!pennies) form.problems.push(new Refusal(t(isMagic || !price ? "Sell.noRate" : "Sell.worthless"), "price"));
  const rate = keepsWorth ? t("Sell.keepsWorth") : t("Sell.rate", { rarity, percent: 10 * rarity });
  const worth = { label: t("Sell.worth"), value: plural("Inventory.Coins.pennies", price * quantity) };
  const fetches = { label: rate, value: plural("Inventory.Coins.pennies", usual) };
  return { answer: pennies, odds: usual ? [worth, fetches] : [], submit: plural("Sell.submit", pennies) };
}

export async function sell(gear: ErrantGearModel, options: Options = {}): Posted {
  const { id, price, rarity, quantity: max, kind, isMagic, parent } = gear;
  const { name, actor: seller } = parent;
  if (!seller || !canSell(gear)) throw new Refusal(t("Sell.cannot", { name }));
  const keepsWorth = kind === "valuable" || kind === "property";
  const frame = { title: t("Sell.title", { name }), game: "errant", icon: SELL_ICON };
  const sale = await askOrRead(frame, options, (form) => {
    const question = { name: "quantity", label: t("Stack.count", { max }), placeholder: String(max) };
    const quantity = form.number({ ...question, place: max > 1 ? "input" : "none" }, { min: 1, max }, max);
    const { answer: pennies, ...preview } = askPrice(form, seller, {
      name,
      price,
      rarity,
      quantity,
      keepsWorth,
      isMagic,
    });
    return { answer: { quantity, pennies }, ...preview };
  });
  if (!sale) return null;
  const actor = ownedActor(seller.uuid, nameOf(seller));
  // It may have been used, or given away, while the dialog was open.
  const stack = stackOf(actor.items.get(id));
  if (!stack) throw new Refusal(t("Stack.gone", { name }));
  const text = plural("Sell.sold", sale.pennies, { name: stackName(name, sale.quantity) });
  const edits = [...lossEdits(stack, sale.quantity), ...coinEdits(actor, inCoins(sale.pennies))];
  return postReport({ game: "errant", title: name, actor, changes: [{ actor, text, edits }] });
}

export const canSellMount = ({ servant, isInForce }: ContractModel): boolean => isInForce && mountOf(servant) !== null;

/** An animal or a vehicle fetches what other used goods do. Its tack and its load go with it. */
export async function sellMount(offered: ContractModel, options: Options = {}): Posted {
  const { name, servant } = offered;
  const mount = canSellMount(offered) && mountOf(servant);
  if (!mount) throw new Refusal(t("Sell.cannot", { name }));
  const goods = { name, price: mount.price, rarity: mount.rarity, quantity: 1, keepsWorth: false };
  const frame = { title: t("Sell.title", { name }), game: "errant", icon: SELL_ICON };
  const warnings = leavesWith(offered);
  const pennies = await askOrRead(frame, options, (form) => ({
    ...askPrice(form, offered.parent.actor ?? mount.parent, goods),
    warnings,
  }));
  if (!pennies) return null;
  const { contract, employer } = current(offered);
  const edits = [...endEdits(contract), ...coinEdits(employer.parent, inCoins(pennies))];
  return report(employer, name, plural("Sell.sold", pennies, { name }), edits, warnings);
}
