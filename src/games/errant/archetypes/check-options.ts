// What archetypes and ancestries do for a Check before the roll, in its dialog.
import { t } from "../../../foundry/i18n.ts";
import { ATTRIBUTES, type Attribute } from "../../../rules/errant/check.ts";
import { jettonModifier, proficiencyEffect } from "../../../rules/errant/deviant.ts";
import type { Form } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import type { Ask } from "../../../table/rolls/ask.ts";
import type { RollAddon } from "../../../table/rolls/roller.ts";
import type { Term } from "../../../table/rolls/terms.ts";
import { errantOf } from "../models/errant.ts";
import { ProficiencyModel } from "./items.ts";
import { askAmount, costOf, spending, usingPower } from "./pay.ts";
import { ancestryReady, resourceOf, usableRelic } from "./resource.ts";

/** A macro may name it by its id, its name or its kind. */
export function askProficiency(
  form: Form,
  actor: Actor.Implementation,
  optional: boolean,
): ProficiencyModel | undefined {
  const known = itemsOf(actor, ProficiencyModel);
  if (!known.length) return undefined;
  const options = known.map(({ parent: { id, name }, kind }) => ({
    value: id ?? "",
    label: name,
    alias: kind || name,
  }));
  const choices = optional ? [{ value: "", label: t("Roll.none") }, ...options] : options;
  const id = form.choice({ name: "proficiency", label: t("Proficiency.one") }, choices, choices[0]?.value);
  return known.find(({ parent }) => parent.id === id);
}

function deviantTerms(ask: Ask, save: boolean): Term[] {
  const { actor } = ask;
  const proficiency = askProficiency(ask, actor, true);
  const { dv, stakes } = proficiencyEffect({ points: proficiency?.points ?? 0, save });
  if (stakes) ask.stakes = stakes;
  const jettons = resourceOf(actor)?.kind === "jettons" ? askAmount(ask, actor, "jettons") : 0;
  if (jettons && !proficiency) ask.problems.push(new Refusal(t("Proficiency.needed"), "proficiency"));
  if (jettons) ask.costs.push(costOf(actor, "jettons", () => spending(actor, "jettons", jettons)));
  return [
    { label: proficiency?.parent.name ?? "", value: dv },
    { label: t("Archetype.Resource.jettons"), value: jettonModifier(jettons) },
  ];
}

function wandTerms(ask: Ask): Term[] {
  const { actor } = ask;
  const wand = usableRelic(actor, "wand");
  const favour = wand ? askAmount(ask, actor, "favour", { label: t("Relic.wandFavour") }) : 0;
  if (favour) ask.costs.push(costOf(actor, "wand", () => spending(actor, "favour", favour)));
  return [{ label: wand?.parent.name ?? "", value: -favour }];
}

export const beforeChecks: RollAddon = {
  terms: (ask, tags) =>
    tags.includes("errant.check")
      ? [...deviantTerms(ask, tags.includes("errant.save")), ...wandTerms(ask)].filter(({ value }) => value)
      : [],
};

/** The attribute to roll against: the one called for, unless an Adaptable Errant uses their power. */
export function askAdaptable(ask: Ask, called: Attribute): Attribute {
  const { actor } = ask;
  const errant = errantOf(actor);
  if (!errant || !(ancestryReady(actor, "adaptable") || ask.wasGiven("adapt"))) return called;
  const others = ATTRIBUTES.filter((id) => id !== called).map((id) => ({
    value: id,
    label: t(`Errant.Attribute.${id}`),
    aside: errant.score(id),
  }));
  const unused = { value: "", label: t("Ancestry.keep") };
  const adapted = ask.choice({ name: "adapt", label: t("Models.Ancestry.adaptable") }, [unused, ...others], "");
  if (!adapted) return called;
  const text = t("Ancestry.adapted", {
    used: t(`Errant.Attribute.${adapted}`),
    called: t(`Errant.Attribute.${called}`),
  });
  ask.costs.push(costOf(actor, "adaptable", () => ({ ...usingPower(actor, "adaptable"), text })));
  return adapted as Attribute;
}
