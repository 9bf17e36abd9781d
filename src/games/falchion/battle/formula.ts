import { t } from "../../../foundry/i18n.ts";
import { tidyText } from "../../../rules/numbers.ts";
import { Refusal } from "../../../table/input.ts";

interface Harmful {
  readonly parent: Item.Implementation;
  readonly damage: string;
}

/** A formula as people type it, such as "2 D 6 − 1", in Foundry's spelling. */
export const tidyFormula = (typed: string): string =>
  tidyText(typed)
    .replace(/(?<![\w.@])(?:(\d+) ?)?d ?(?=\d)/gi, (_dice, count?: string) => `${count ?? 1}d`)
    .replace(/×|(?<=[\d)] )x(?= ?\d)/g, "*");

/** The item's damage with its bearer's numbers, such as `@stats.mgt`, filled in. It is "" if the item has none. */
export function damageFormula({ parent: item, damage }: Harmful): string {
  const formula = Roll.replaceFormulaData(tidyFormula(damage), item.actor?.getRollData() ?? {});
  if (formula && (formula.includes("@") || !Roll.validate(formula))) {
    throw new Refusal(t("Falchion.badFormula", { name: item.name, formula: damage }), "damage");
  }
  return formula;
}
