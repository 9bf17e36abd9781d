import { t } from "../../../foundry/i18n.ts";
import { MOST_DAMAGE_DICE, readFormula, tidyFormula } from "../../../rules/falchion/formula.ts";
import { Refusal } from "../../../table/input.ts";

interface Harmful {
  readonly parent: Item.Implementation;
  readonly damage: string;
  readonly notches?: number;
}

export const lessNotches = (formula: string, notches = 0): string =>
  formula && notches ? `${formula} - ${notches}` : formula;

/** The item's damage with its bearer's numbers, such as `@stats.mgt`, filled in. It is "" if the item has none. */
export function damageFormula({ parent: item, damage, notches }: Harmful): string {
  const formula = readFormula(Roll.replaceFormulaData(tidyFormula(damage), item.actor?.getRollData() ?? {}));
  if (formula === null || (formula && !Roll.validate(formula))) {
    const words = { name: item.name, formula: damage.slice(0, 40), max: MOST_DAMAGE_DICE };
    throw new Refusal(t("Falchion.badFormula", words), "damage");
  }
  return lessNotches(formula, notches);
}
