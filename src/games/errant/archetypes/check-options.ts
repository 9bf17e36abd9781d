// What archetypes and ancestries do for a Check before the roll, in its dialog.
import { t } from "../../../foundry/i18n.ts";
import { jettonModifier, proficiencyEffect } from "../../../rules/errant/deviant.ts";
import type { Form } from "../../../table/forms/form.ts";
import type { Term } from "../../../table/forms/terms.ts";
import { Refusal } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import type { RollAddon } from "../../../table/rolls/roller.ts";
import { ProficiencyModel } from "../models/powers.ts";
import { resourceOf, spending, usableRelic } from "../models/resource.ts";
import { askAmount } from "./pay.ts";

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

function deviantTerms(form: RollForm, save: boolean): Term[] {
  const { actor } = form;
  const proficiency = askProficiency(form, actor, true);
  const { dv, stakes } = proficiencyEffect({ points: proficiency?.points ?? 0, save });
  if (stakes) form.stakes = stakes;
  const jettons = resourceOf(actor)?.kind === "jettons" ? askAmount(form, actor, "jettons") : 0;
  if (jettons && !proficiency) form.problems.push(new Refusal(t("Proficiency.needed"), "proficiency"));
  if (jettons) form.costs.push({ key: "jettons", describe: () => spending(actor, "jettons", jettons) });
  return [
    { label: proficiency?.parent.name ?? "", value: dv },
    { label: t("Archetype.Resource.jettons"), value: jettonModifier(jettons) },
  ];
}

function wandTerms(form: RollForm): Term[] {
  const { actor } = form;
  const wand = usableRelic(actor, "wand");
  const favour = wand ? askAmount(form, actor, "favour", { label: t("Relic.wandFavour") }) : 0;
  if (favour) form.costs.push({ key: "wand", describe: () => spending(actor, "favour", favour) });
  return [{ label: wand?.parent.name ?? "", value: -favour }];
}

export const beforeChecks: RollAddon = {
  terms: (form, tags) =>
    tags.includes("errant.check")
      ? [...deviantTerms(form, tags.includes("errant.save")), ...wandTerms(form)].filter(({ value }) => value)
      : [],
};
