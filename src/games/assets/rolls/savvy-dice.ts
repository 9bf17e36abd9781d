import { plural, t } from "../../../foundry/i18n.ts";
import { span } from "../../../rules/numbers.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { houseList, type HouseSpend } from "../models/house-lists.ts";
import { savvyCost, savvyOf } from "../savvy/pay.ts";
import type { CardSpend } from "./card.ts";

/** Enough to fill a pool at the house rate. */
const MOST_BUYS = 11;

function askBuys(form: RollForm, name: string, { label, cost, amount }: HouseSpend, inHand: number): number {
  const hint = t("Savvy.diceHint", { label, dice: plural("Pool.single", amount), cost, savvy: inHand });
  const question = { name, label: t("Savvy.term"), hint };
  if (!form.inDialog) return form.number(question, { min: 0, max: MOST_BUYS }, 0);
  const most = Math.min(MOST_BUYS, Math.floor(inHand / cost));
  const options = optionsFrom(span({ min: 0, max: most }), (buys) => (buys ? `+${buys * amount}` : t("Roll.none")));
  if (Number(form.raw(name)) > most) form.correct(name, most);
  return Number(form.choice({ ...question, kind: "scale", place: most ? "input" : "none" }, options, "0"));
}

/** A7: dice bought before the roll, by the ids that the card will keep them under. They are paid for as it is made. */
export function askSavvyDice(form: RollForm): Record<string, CardSpend> {
  const bought: Record<string, CardSpend> = {};
  let inHand = savvyOf(form.actor);
  for (const [index, entry] of houseList("savvySpends")
    .filter(({ effect }) => effect === "dice")
    .entries()) {
    const key = index ? `savvy-${entry.id}` : "savvy";
    const buys = askBuys(form, key, entry, inHand);
    if (!buys) continue;
    const spend = { label: entry.label, cost: entry.cost * buys, amount: entry.amount * buys };
    inHand -= spend.cost;
    bought[key] = { ...spend, source: "savvy", effect: "dice", text: "", rerolls: [], undone: false };
    form.costs.push(savvyCost(form.actor, key, { ...entry, ...spend }));
  }
  return bought;
}
