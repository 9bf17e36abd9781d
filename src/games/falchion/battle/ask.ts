import { t } from "../../../foundry/i18n.ts";
import { ACTIONS, threatLevel, type Action } from "../../../rules/falchion/battle.ts";
import { nameOf } from "../../../table/actors.ts";
import { optionsFrom } from "../../../table/controls.ts";
import type { Question } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import type { Ask } from "../../../table/rolls/ask.ts";
import type { CheckCard } from "../check-card.ts";
import { FalchionAttackModel } from "../models/attack.ts";
import type { CreatureModel } from "../models/creature.ts";
import type { DrifterModel } from "../models/drifter.ts";
import type { Pair } from "../models/pair.ts";
import type { FalchionSkillModel } from "../models/skill.ts";
import { FalchionWeaponModel } from "../models/weapon.ts";
import { askFoe } from "./foe.ts";
import { damageFormula } from "./formula.ts";

/** What the kind of roll and the foe bring to a check. The roll's own options override its pair, skill and Threat. */
interface Battle extends Pick<CheckCard, "action" | "foe" | "blow"> {
  readonly title: string;
  readonly pair?: Pair;
  readonly skill?: FalchionSkillModel;
  readonly threat: number;
  readonly warnings: string[];
}

const NO_BLOW = { damage: "", rider: "" };

function askItem<System extends { parent: Item.Implementation }>(
  ask: Ask,
  question: Question,
  choices: readonly System[],
  usual?: System,
): System | undefined {
  const options = choices.map(({ parent }) => ({ value: parent.id ?? "", label: parent.name, alias: parent.name }));
  const id = ask.choice(question, [...options, { value: "", label: t("Roll.none") }], usual?.parent.id ?? "");
  return choices.find(({ parent }) => parent.id === id);
}

/** An attack made with a skill, such as a spell, starts with no weapon. */
function askWeapon(ask: Ask): FalchionWeaponModel | undefined {
  const weapons = itemsOf(ask.actor, FalchionWeaponModel);
  const usual = ask.wasGiven("skill") ? undefined : weapons[0];
  return askItem(ask, { name: "weapon", label: t("Falchion.weapon") }, weapons, usual);
}

/** It has no control, since a player does not get to browse a creature's attacks. An only attack needs no naming. */
function askAttack(ask: Ask, creature: CreatureModel): FalchionAttackModel | undefined {
  const attacks = itemsOf(creature.parent, FalchionAttackModel);
  return askItem(ask, { name: "attack", label: "", place: "none" }, attacks, attacks[1] ? undefined : attacks[0]);
}

function blowOf(ask: Ask, source?: FalchionWeaponModel | FalchionAttackModel): Battle["blow"] {
  if (!source) return NO_BLOW;
  try {
    return { damage: damageFormula(source), rider: "rider" in source ? source.rider : "" };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    ask.problems.push(error);
    return NO_BLOW;
  }
}

export function askBattle(ask: Ask): Battle {
  const drifter = ask.actor.system as unknown as DrifterModel;
  const actions = optionsFrom(ACTIONS, (id) => t(`Falchion.Action.${id}`));
  const implied = ask.wasGiven("weapon") ? "attack" : "check";
  const action = ask.choice({ name: "action", label: t("Falchion.action") }, actions, implied) as Action;
  // The dialog can turn an attack into another kind of roll, which has no use for these.
  if (ask.inDialog) ["weapon", "attack"].forEach((name) => ask.raw(name));

  const weapon = action === "attack" ? askWeapon(ask) : undefined;
  const creature = askFoe(ask, action);
  const attack = action === "defence" && creature ? askAttack(ask, creature) : undefined;
  if (ask.locked.includes("against")) ask.locked = [...ask.locked, "threat"];
  return {
    action,
    title: weapon?.parent.name ?? (action === "check" ? "" : t(`Falchion.Action.${action}`)),
    pair: action === "defence" ? drifter.defence : weapon,
    skill: weapon && drifter.skillNamed(weapon.skill),
    threat: creature ? threatLevel({ hd: creature.hd, level: drifter.level }) : 0,
    foe: creature ? { uuid: creature.parent.uuid, name: nameOf(creature.parent) } : { uuid: "", name: "" },
    blow: blowOf(ask, weapon ?? attack),
    warnings: action === "attack" && !creature ? [t("Falchion.noTarget")] : [],
  };
}
