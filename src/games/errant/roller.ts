import { percent, t } from "../../foundry/i18n.ts";
import {
  ATTRIBUTES,
  checkOdds,
  helpModifier,
  isAutomatic,
  judgeCheck,
  type Attribute,
  type Check,
} from "../../rules/errant/check.ts";
import { nameOf } from "../../table/actors.ts";
import { optionsFrom } from "../../table/controls.ts";
import type { Preview } from "../../table/forms/dialog.ts";
import { MODIFIER } from "../../table/input.ts";
import type { Ask } from "../../table/rolls/ask.ts";
import { d20Strip } from "../../table/rolls/dice.ts";
import { askModifiers, type Plan, type Roller } from "../../table/rolls/roller.ts";
import { total, type Term } from "../../table/rolls/terms.ts";
import { askAdaptable } from "./archetypes/check-options.ts";
import { askCause, makesChecks, saveDv } from "./checks/cause.ts";
import { askDv } from "./checks/dv.ts";
import type { ErrantModel } from "./models/errant.ts";
import type { NpcModel } from "./models/npc.ts";
import { ErrantRoll } from "./roll.ts";

const ACTIONS = ["check", "save", "opposed"] as const;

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

function askAction(ask: Ask): string {
  const actions = optionsFrom(ACTIONS, (id) => t(`Errant.Action.${id}`));
  const question = { name: "action", label: t("Errant.action"), kind: "scale" } as const;
  return ask.choice(question, actions, ask.wasGiven("against") ? "save" : "check");
}

/** A Check of another feature's own kind, whose `action` names the roll and tags it. */
interface Special {
  readonly action: string;
  readonly attribute: Attribute;
  readonly dv: Term;
}

function askAttribute(ask: Ask, score: (id: Attribute) => number, fixed?: Attribute): Attribute {
  const options = ATTRIBUTES.map((id) => ({ value: id, label: t(`Errant.Attribute.${id}`), aside: score(id) }));
  return fixed ?? (ask.choice({ name: "attribute", label: t("Roll.attribute") }, options) as Attribute);
}

export function planCheck(ask: Ask, special?: Special): Plan & { readonly check: Check } {
  const character = ask.actor.system as unknown as ErrantModel | NpcModel;
  const action = special?.action ?? askAction(ask);
  const [save, opposed] = [action === "save", action === "opposed"];
  const called = askAttribute(ask, (id) => character.score(id), special?.attribute);
  const attribute = askAdaptable(ask, called);
  const cause = save ? askCause(ask) : null;
  // The dialog may turn a save into a Check, which then has no use for its cause.
  if (ask.inDialog) ask.raw("against");
  const terms = [
    ...askDv(ask, { save, usual: cause ? saveDv(cause) : special?.dv }).terms,
    ...askModifiers(ask, [...new Set(["errant.check", `errant.${called}`, `errant.${action}`])]),
    ...askHelp(ask),
  ];
  const check = { attribute: character.score(attribute), dv: total(terms) };
  const title = t(`Errant.Title.${action}`, { attribute: t(`Errant.Attribute.${attribute}`) });
  const name = cause ? nameOf(cause) : "";
  return {
    title,
    check,
    type: opposed ? "errantOpposed" : "errantCheck",
    system: { ...check, terms, action, called, cause: name },
    createRoll: () => ErrantRoll.for(check, opposed ? 1 : undefined),
    preview: () => ({
      ...preview(check, terms, opposed),
      title: name ? `${title} ${t("Errant.Save.cause", { name })}` : title,
    }),
  };
}

export const checkRoller: Roller = { game: "errant", ownStakes: true, rollsFor: makesChecks, plan: planCheck };
