import { numeral, signed, t } from "../../../foundry/i18n.ts";
import { RANGES } from "../../../rules/errant/attack.ts";
import { sneakAttackDice } from "../../../rules/errant/deviant.ts";
import { attackSteps, DIE_LADDER, readDamage, stepFormula, type Situation } from "../../../rules/errant/ladder.ts";
import { DAMAGE_TYPES, type DamageType } from "../../../rules/errant/wounds.ts";
import { nameOf, targetedActors } from "../../../table/actors.ts";
import { cardData } from "../../../table/cards/post.ts";
import type { Form } from "../../../table/forms/form.ts";
import { total, type Term } from "../../../table/forms/terms.ts";
import { isBlank, notify, Refusal } from "../../../table/input.ts";
import { findFoe } from "../../../table/requests/questions.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import { askModifiers, type Plan, type Roller } from "../../../table/rolls/roller.ts";
import { optionsFrom, type Picture } from "../../../table/windows/controls.ts";
import { isLeftBehind, packWarnings } from "../inventory/load.ts";
import { companyMembers } from "../models/company.ts";
import { errantOf } from "../models/errant.ts";
import { retainerOf } from "../models/retainer.ts";
import { gearOf } from "../models/gear.ts";
import { hpOf } from "../models/harm.ts";
import { hasMastery } from "../models/resource.ts";
import { currentCombatId } from "./combat-card.ts";
import { formatDice, plus, stepsLabel, weaponFormula, weaponsOf, type Weapon } from "./weapons.ts";

const STEPS = { min: -9, max: 9 };

export const askDamageType = (form: Form, start: DamageType = "physical"): DamageType =>
  form.choice(
    { name: "damageType", label: t("Combat.damageType") },
    optionsFrom(DAMAGE_TYPES, (type) => t(`Combat.Type.${type}`)),
    start,
  ) as DamageType;

export const askSteps = (form: Form): number =>
  form.number({ name: "steps", label: t("Combat.steps"), placeholder: "0", hint: t("Combat.stepsHint") }, STEPS, 0);

/** The targeted token comes first. The others are on offer for a fight with no map. */
function askTarget(form: RollForm): Actor.Implementation | undefined {
  const suits = (actor?: Actor.Implementation | null): actor is Actor.Implementation =>
    Boolean(actor && actor !== form.actor && hpOf(actor));
  const given = form.raw("target");
  const named = typeof given === "string" ? findFoe(given, suits) : null;
  const targeted = targetedActors().filter(suits);
  const fighting = game.combat?.turns.filter(({ visible }) => visible).map(({ actor }) => actor) ?? [];
  const actors = [...new Set([...targeted, ...fighting, ...companyMembers(), named])].filter(suits);
  const options = actors.map((actor) => ({ value: actor.uuid, label: nameOf(actor), alias: nameOf(actor) }));
  const question = { name: "target", label: t("Combat.target") };
  const uuid = form.choice(
    question,
    [{ value: "none", label: t("Roll.none") }, ...options],
    targeted[0]?.uuid ?? "none",
  );
  return actors.find((actor) => actor.uuid === uuid);
}

function askFormula(form: RollForm, weapon: Weapon): string {
  const { actor } = form;
  const { attack, gear, name } = weapon;
  if (gear?.isDestroyed) form.problems.push(new Refusal(t("Combat.destroyed", { name }), "weapon"));
  if (attack) {
    const formula = isBlank(attack.formula) ? "" : readDamage(attack.formula);
    if (formula === null)
      form.problems.push(new Refusal(t("Combat.badFormula", { name, text: attack.formula }), "weapon"));
    return formula ?? "";
  }
  const dice = sneakAttackDice({ mastery: hasMastery(actor, "stealth") });
  const sneak =
    (errantOf(actor)?.archetype === "deviant" || retainerOf(actor)?.role === "professional") &&
    form.flag({ name: "sneak", label: t("Combat.sneak"), hint: `×${dice}` }, false);
  const dualWielding = gear?.size === "light" && form.flag({ name: "dualWielding", label: t("Combat.dual") }, false);
  return weaponFormula(actor, weapon, { dice: sneak ? dice : 1, dualWielding });
}

/** Each reason to enhance or impair, with its steps. */
function askCircumstances(form: RollForm, { gear, makeshift }: Weapon): Term[] {
  const range = gear && RANGES[gear.missile ? gear.size : "thrown"];
  const term = (situation: Situation): Term => ({
    label: t(`Combat.Situation.${situation}`),
    value: attackSteps({ situations: [situation], heavy: gear?.size === "heavy" }),
  });
  // Any other weapon shoots only when it is thrown.
  const shoots = gear?.missile || ["longRange", "engaged"].some((name) => String(form.raw(name)) === "true");
  const chosen = (["longRange", "engaged", "mounted", "mountedTarget"] as const).flatMap((name) => {
    const { label, value } = term(name);
    const reach = name === "longRange" && range ? t("Combat.reach", { label, near: range[0], far: range[1] }) : label;
    const place = name === "engaged" && !shoots ? "none" : "result";
    return form.flag({ name, label: reach, hint: signed(value), place }, false) ? { label, value } : [];
  });
  const steps = askSteps(form);
  const other = { label: stepsLabel(steps), value: steps };
  return [...(makeshift ? [term(makeshift)] : []), ...chosen, other].filter(({ value }) => value);
}

/** The ladder of dice, with the rung that the first die starts on and the one that it reaches. */
function ladderPicture(formula: string, stepped: string): (Picture & { readonly rungs: object[] }) | null {
  const [from, to] = [formula, stepped].map((each) => Number(/d(\d+)/.exec(each)?.[1]));
  const rungs = DIE_LADDER.map((size) => ({ label: formatDice(`1d${size}`), from: size === from, to: size === to }));
  return to ? { partial: "errantry.die-ladder", description: formatDice(stepped), rungs } : null;
}

function plan(form: RollForm): Plan {
  const { actor } = form;
  const weapons = weaponsOf(actor);
  const options = weapons.map(({ id, name }) => ({ value: id, label: name, alias: name }));
  const id = form.choice({ name: "weapon", label: t("Combat.weapon") }, options);
  const weapon = weapons.find((each) => each.id === id) ?? { id, name: "" };
  const target = askTarget(form);
  const dice = askFormula(form, weapon);
  const terms = askCircumstances(form, weapon);
  const damageType = askDamageType(form, weapon.attack?.damageType);
  const modifiers = askModifiers(form, ["errant.attack"]);
  const formula = plus(dice, total(modifiers));
  const steps = total(terms);
  const stepped = stepFormula({ formula, steps });
  const missile = weapon.gear?.missile;
  const quivers = missile ? gearOf(actor, "ammunition").filter(({ isUsable }) => isUsable) : [];
  const ammunition = quivers.find((quiver) => !isLeftBehind(quiver)) ?? quivers[0];
  const warnings = packWarnings(weapon.gear, ammunition);
  if (missile && !ammunition) warnings.push(t("Combat.noAmmunition", { name: nameOf(actor) }));
  // An Errant chooses Blocks before the dice fall, so their own card rolls them.
  const unrolled = Boolean(errantOf(target));
  const targets = target ? [{ uuid: target.uuid, name: nameOf(target) }] : [];
  const rider = weapon.attack?.rider;
  const ids = { weapon: id, ammunition: ammunition?.id, combatId: currentCombatId() };
  return {
    title: weapon.name,
    ...cardData({
      type: "errantAttack",
      system: { formula, terms, modifiers, damageType, rider, targets, unrolled, ...ids },
    }),
    createRoll(): Roll {
      // A quick roll has no dialog to show them in.
      if (!form.inDialog) for (const warning of warnings) notify("warn", warning);
      return new Roll((!unrolled && stepped) || "0");
    },
    preview: () => ({
      terms,
      total: { label: t("Combat.allSteps"), value: steps },
      picture: ladderPicture(formula, stepped),
      odds: [{ label: t("Combat.formula"), value: formatDice(stepped) || numeral(0) }],
      warnings,
      submit: t(unrolled ? "Combat.attack" : "Combat.rollDamage"),
    }),
  };
}

export const attackRoller: Roller = {
  game: "errant",
  ownStakes: false,
  rollsFor: (actor, form) => form.wasGiven("weapon") && hpOf(actor) !== null,
  plan,
};
