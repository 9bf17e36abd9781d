import { t } from "../../../foundry/i18n.ts";
import { ACTIONS, threatLevel, type Action } from "../../../rules/falchion/battle.ts";
import type { Difficulty } from "../../../rules/falchion/check.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Question } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { itemsOf, systemOf } from "../../../table/models/system.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import { plainWords } from "../../../table/tables.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { FalchionAttackModel } from "../models/attack.ts";
import type { CreatureModel } from "../models/creature.ts";
import { DrifterModel } from "../models/drifter.ts";
import { hasFallen } from "../models/fighter.ts";
import { damageFormula } from "../models/formula.ts";
import { CAST_PAIR, type Pair } from "../models/pair.ts";
import type { FalchionSkillModel } from "../models/skill.ts";
import type { Castable } from "../models/sorcery.ts";
import { FalchionWeaponModel } from "../models/weapon.ts";
import type { FalchionCheckCard } from "./card.ts";
import { castablesOf, payToCast } from "./casting.ts";
import { askAssailant, askCreature, onlyAttack } from "./foe.ts";
import { ownWordsFor } from "./natural-effects.ts";

/** What the kind of roll and the foe bring to a check. The roll's own options override its pair, skill and Threat. */
interface Battle extends Pick<FalchionCheckCard, "action" | "foe" | "blow" | "weapon" | "riposte" | "cast"> {
  readonly title: string;
  readonly pair?: Pair;
  readonly skill?: FalchionSkillModel;
  readonly difficulty?: Difficulty;
  readonly threat: number;
  readonly warnings: string[];
}

const NO_BLOW = { damage: "", rider: "" };

function askItem<System extends { parent: Item.Implementation }>(
  form: RollForm,
  question: Question,
  choices: readonly System[],
  usual?: System,
): System | undefined {
  const options = choices.map(({ parent }) => ({ value: parent.id ?? "", label: parent.name, alias: parent.name }));
  const id = form.choice(question, [...options, { value: "", label: t("Roll.none") }], usual?.parent.id ?? "");
  return choices.find(({ parent }) => parent.id === id);
}

/** An attack made with a skill, such as a spell, starts with no weapon. */
function askWeapon(form: RollForm): FalchionWeaponModel | undefined {
  const weapons = itemsOf(form.actor, FalchionWeaponModel);
  const usual = form.wasGiven("skill") ? undefined : weapons[0];
  return askItem(form, { name: "weapon", label: t("Falchion.weapon") }, weapons, usual);
}

/** It has no control, since a player does not get to browse a creature's attacks. */
function askAttack(form: RollForm, creature: CreatureModel): FalchionAttackModel | undefined {
  const attacks = itemsOf(creature.parent, FalchionAttackModel);
  return askItem(form, { name: "attack", label: "", place: "none" }, attacks, onlyAttack(creature.parent));
}

function blowOf(form: RollForm, source?: FalchionWeaponModel | FalchionAttackModel | Castable): Battle["blow"] {
  if (!source) return NO_BLOW;
  try {
    return { damage: damageFormula(source), rider: "rider" in source ? source.rider : "" };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    form.problems.push(error);
    return NO_BLOW;
  }
}

/** F5, house: a counterattack is made with the first weapon. A slip in its formula is no reason to refuse a defence. */
function riposteOf(drifter: Actor.Implementation): string {
  const [weapon] = itemsOf(drifter, FalchionWeaponModel);
  try {
    return weapon ? damageFormula(weapon) : "";
  } catch (error) {
    if (error instanceof Refusal) return "";
    throw error;
  }
}

function askCast(form: RollForm): Castable | undefined {
  const earlier = form.problems.length;
  const cast = askItem(form, { name: "cast", label: "", place: "none" }, castablesOf(form.actor));
  if (cast) payToCast(form, cast);
  // A sheet names it by its id, which would mean nothing to the player once it has been deleted or given away.
  else if (form.inDialog && form.wasGiven("cast"))
    form.problems.splice(earlier, 1, new Refusal(t("Falchion.Cast.gone", { name: nameOf(form.actor) }), "cast"));
  return cast;
}

export function askBattle(form: RollForm): Battle {
  const drifter = systemOf(form.actor, DrifterModel);
  const actions = optionsFrom(ACTIONS, (id) => t(`Falchion.Action.${id}`));
  const cast = askCast(form);
  const implied = form.wasGiven("weapon") || cast?.damage.trim() ? "attack" : "check";
  const action = form.choice({ name: "action", label: t("Falchion.action") }, actions, implied) as Action;
  // The dialog can turn an attack into another kind of roll, which has no use for these.
  if (form.inDialog) ["weapon", "attack"].forEach((name) => form.raw(name));

  const weapon = action === "attack" && !cast ? askWeapon(form) : undefined;
  const means = cast ?? weapon;
  const creature = askCreature(form, action);
  const assailant = askAssailant(form);
  const attack = action === "defence" && creature && !assailant ? askAttack(form, creature) : undefined;
  const hd = assailant?.hd ?? creature?.hd;
  if (form.locked.includes("against")) form.locked = [...form.locked, "threat"];
  return {
    action,
    title: means?.parent.name ?? (action === "check" ? "" : t(`Falchion.Action.${action}`)),
    pair: cast ? CAST_PAIR : action === "defence" ? drifter.defence : weapon,
    skill: means && drifter.skillNamed(means.skill),
    difficulty: cast?.difficulty,
    weapon: weapon?.parent.id ?? "",
    riposte: action === "defence" && !ownWordsFor("counterattack") ? riposteOf(form.actor) : "",
    cast: { name: cast?.parent.name ?? "", text: cast ? plainWords(cast.description) : "" },
    threat: hd === undefined ? 0 : threatLevel({ hd, level: drifter.level }),
    foe: creature
      ? { uuid: creature.parent.uuid, name: nameOf(creature.parent) }
      : { uuid: "", name: assailant?.name ?? "" },
    blow:
      action === "defence" && assailant
        ? { damage: assailant.damage, rider: assailant.rider }
        : blowOf(form, action === "attack" ? means : attack),
    warnings: [
      ...(action === "attack" && !creature ? [t("Falchion.noTarget")] : []),
      ...(hasFallen(form.actor) ? [t("Falchion.isDown", { name: nameOf(form.actor) })] : []),
    ],
  };
}
