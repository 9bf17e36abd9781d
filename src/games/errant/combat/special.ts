import { t } from "../../../foundry/i18n.ts";
import { ATTRIBUTES, type Attribute } from "../../../rules/errant/check.ts";
import { readDamage } from "../../../rules/errant/ladder.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { readText, Refusal } from "../../../table/input.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import type { ErrantAbilityModel } from "../models/ability.ts";
import { askDamageType } from "./attack-roller.ts";
import { dealDamage } from "./damage.ts";

/** Rolls a special's damage against the targeted tokens. The first dice in its text are offered. */
export async function useSpecial({ parent: { name: title, actor }, description }: ErrantAbilityModel): Promise<void> {
  const written = /\b\d{0,2}d\d{1,3}(?: ?[+-] ?\d{1,2}(?![\dd]))?\b/i.exec(description.replace(/<[^<>]*>/g, " "));
  const suggested = readDamage(written?.[0] ?? "") ?? "1d6";
  const damage = await askUser({ title, game: "errant" }, (form) => {
    const question = { name: "formula", label: t("Combat.formula"), placeholder: suggested };
    const read = (_field: unknown, typed: unknown): string => {
      const text = readText(question, typed);
      const formula = readDamage(text);
      if (!formula) throw new Refusal(t("Combat.badFormula", { name: title, text }), question.name);
      return formula;
    };
    const formula = form.parsed(question, read, suggested);
    const damageType = askDamageType(form);
    const saves = [
      { value: "", label: t("Roll.none") },
      ...optionsFrom(ATTRIBUTES, (id) => t(`Errant.Attribute.${id}`)),
    ];
    const save = form.choice({ name: "save", label: t("Combat.halves") }, saves, "") as Attribute | "";
    return { answer: { title, formula, damageType, save: save || false }, submit: t("Combat.rollDamage") };
  });
  if (damage && actor) await dealDamage(actor, damage);
}
