import { percent, t } from "../../../foundry/i18n.ts";
import { ATTRIBUTES, checkOdds, helpModifier, isAutomatic, judgeCheck } from "../../../rules/errant/check.ts";
import type { Attribute, Check } from "../../../rules/errant/check.ts";
import { nameOf } from "../../../table/actors.ts";
import { cardData } from "../../../table/cards/post.ts";
import { d20Strip } from "../../../table/dice.ts";
import type { Preview } from "../../../table/forms/dialog.ts";
import { total, type Term } from "../../../table/forms/terms.ts";
import { MODIFIER } from "../../../table/input.ts";
import { systemOf } from "../../../table/models/system.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import { askModifiers, type Plan, type Roller } from "../../../table/rolls/roller.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { errantOf } from "../models/errant.ts";
import { NpcModel } from "../models/npc.ts";
import { ancestryReady, usingPower } from "../models/resource.ts";
import { askCause, makesChecks, saveDv } from "./cause.ts";
import { askDv } from "./dv.ts";
import { ErrantRoll } from "./roll.ts";

const ACTIONS = ["check", "save", "opposed"] as const;

/** E4: each helper lowers the DV by what the GM says. */
function askHelp(form: RollForm): Term[] {
  const text = { label: t("Errant.helpers"), placeholder: t("Errant.helper"), hint: t("Errant.addHelper") };
  const helpers = form.rows({ name: "helpers", ...text }, { min: 0, max: MODIFIER.max });
  const stack = form.flag(
    { name: "stack", label: t("Errant.stack"), place: helpers.length > 1 ? "result" : "none" },
    true,
  );
  const value = helpModifier({ helpers: helpers.map((helper) => helper.value), stack });
  const names = game.i18n.getListFormatter().format(helpers.map(({ label }) => label));
  return value ? [{ label: t("Errant.help", { names }), value }] : [];
}

function preview(check: Check, terms: readonly Term[], opposed: boolean): Preview {
  const automatic = isAutomatic(check.dv) && !opposed;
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

function askAction(form: RollForm): string {
  const actions = optionsFrom(ACTIONS, (id) => t(`Errant.Action.${id}`));
  const question = { name: "action", label: t("Errant.action"), kind: "scale" } as const;
  return form.choice(question, actions, form.wasGiven("against") ? "save" : "check");
}

/** A Check of another feature's own kind, whose `action` names the roll and tags it. */
interface Special {
  readonly action: string;
  readonly attribute: Attribute;
  readonly dv: Term;
}

function askAttribute(form: RollForm, score: (id: Attribute) => number, fixed?: Attribute): Attribute {
  const options = ATTRIBUTES.map((id) => ({ value: id, label: t(`Errant.Attribute.${id}`), aside: score(id) }));
  return fixed ?? (form.choice({ name: "attribute", label: t("Roll.attribute") }, options) as Attribute);
}

/** The attribute to roll against: the one called for, unless an Adaptable Errant uses their power. */
function askAdaptable(form: RollForm, called: Attribute): Attribute {
  const { actor } = form;
  const errant = errantOf(actor);
  if (!errant || !(ancestryReady(actor, "adaptable") || form.wasGiven("adapt"))) return called;
  const others = ATTRIBUTES.filter((id) => id !== called).map((id) => ({
    value: id,
    label: t(`Errant.Attribute.${id}`),
    aside: errant.score(id),
  }));
  const unused = { value: "", label: t("Ancestry.keep") };
  const adapted = form.choice({ name: "adapt", label: t("Models.Ancestry.adaptable") }, [unused, ...others], "");
  if (!adapted) return called;
  const text = t("Ancestry.adapted", {
    used: t(`Errant.Attribute.${adapted}`),
    called: t(`Errant.Attribute.${called}`),
  });
  form.costs.push({ key: "adaptable", describe: () => ({ ...usingPower(actor, "adaptable"), text }) });
  return adapted as Attribute;
}

export function planCheck(form: RollForm, special?: Special): Plan & { readonly check: Check } {
  const character = errantOf(form.actor) ?? systemOf(form.actor, NpcModel);
  const action = special?.action ?? askAction(form);
  const [save, opposed] = [action === "save", action === "opposed"];
  const called = askAttribute(form, (id) => character.score(id), special?.attribute);
  const attribute = askAdaptable(form, called);
  const cause = save ? askCause(form) : null;
  // The dialog may turn a save into a Check, which then has no use for its cause.
  if (form.inDialog) form.raw("against");
  const terms = [
    ...askDv(form, { save, usual: cause ? saveDv(cause) : special?.dv }).terms,
    ...askModifiers(form, [...new Set(["errant.check", `errant.${called}`, `errant.${action}`])]),
    ...askHelp(form),
  ];
  const check = { attribute: character.score(attribute), dv: total(terms) };
  const title = t(`Errant.Title.${action}`, { attribute: t(`Errant.Attribute.${attribute}`) });
  const name = cause ? nameOf(cause) : "";
  return {
    title,
    check,
    ...cardData({
      type: opposed ? "errantOpposed" : "errantCheck",
      system: { ...check, terms, action, called, cause: name },
    }),
    createRoll: () => ErrantRoll.for(check, opposed ? 1 : undefined),
    preview: () => ({
      ...preview(check, terms, opposed),
      title: name ? `${title} ${t("Errant.Save.cause", { name })}` : title,
    }),
  };
}

export const checkRoller: Roller = { game: "errant", ownStakes: true, rollsFor: makesChecks, plan: planCheck };
