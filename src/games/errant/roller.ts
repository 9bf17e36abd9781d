import { percent, t } from "../../foundry/i18n.ts";
import { ATTRIBUTES, checkOdds, helpModifier, isAutomatic, judgeCheck } from "../../rules/errant/check.ts";
import type { Attribute, Check } from "../../rules/errant/check.ts";
import { optionsFrom } from "../../table/controls.ts";
import type { Preview } from "../../table/forms/dialog.ts";
import { MODIFIER } from "../../table/forms/form.ts";
import type { Ask } from "../../table/rolls/ask.ts";
import { d20Strip } from "../../table/rolls/dice.ts";
import { askModifiers, type Plan, type Roller } from "../../table/rolls/roller.ts";
import { total, type Term } from "../../table/rolls/terms.ts";
import { ErrantModel } from "./models/errant.ts";
import { NpcModel } from "./models/npc.ts";
import { ErrantRoll } from "./roll.ts";

/** E4: each helper lowers the DV by what the GM says. */
function askHelp(ask: Ask): Term[] {
  const text = { label: t("Errant.helpers"), placeholder: t("Errant.helper"), hint: t("Errant.addHelper") };
  const helpers = ask.rows({ name: "helpers", ...text }, { min: 0, max: MODIFIER.max });
  const stack = ask.flag(
    { name: "stack", label: t("Errant.stack"), place: helpers.length > 1 ? "result" : "none" },
    true,
  );
  const value = helpModifier({ helpers: helpers.map((helper) => helper.value), stack });
  const names = game.i18n.getListFormatter().format(helpers.map(({ label }) => label));
  return value ? [{ label: t("Errant.help", { names }), value }] : [];
}

function preview(check: Check, terms: readonly Term[]): Preview {
  const automatic = isAutomatic(check.dv);
  const odds = checkOdds(check);
  return {
    terms,
    total: { label: t("Errant.finalDv"), value: check.dv },
    picture: d20Strip((die) => judgeCheck({ ...check, die }).success, null),
    odds: [{ label: t("Odds.success"), value: percent(odds) }],
    warnings: odds ? [] : [t("Errant.impossible", { ...check })],
    submit: t(automatic ? "Errant.succeed" : "Card.roll"),
  };
}

function plan(ask: Ask): Plan {
  const character = ask.actor.system as unknown as ErrantModel | NpcModel;
  const label = (id: Attribute): string => t(`Errant.Attribute.${id}`);
  const attributes = optionsFrom(ATTRIBUTES, label).map((option) => ({
    ...option,
    aside: character.score(option.value as Attribute),
  }));
  const attribute = ask.choice({ name: "attribute", label: t("Roll.attribute") }, attributes) as Attribute;
  const base = ask.number(
    { name: "dv", label: t("Errant.dv"), placeholder: "0", hint: t("Errant.dvHint") },
    MODIFIER,
    0,
  );
  const terms = [
    { label: t("Errant.dv"), value: base },
    ...askModifiers(ask, ["errant.check", `errant.${attribute}`]),
    ...askHelp(ask),
  ];
  const check = { attribute: character.score(attribute), dv: total(terms) };
  return {
    title: t("Errant.check", { attribute: label(attribute) }),
    type: "errantCheck",
    system: { ...check, terms },
    createRoll: () => ErrantRoll.for(check),
    preview: () => preview(check, terms),
  };
}

export const checkRoller: Roller = {
  game: "errant",
  ownStakes: true,
  rollsFor: ({ system }) => system instanceof ErrantModel || system instanceof NpcModel,
  plan,
};
