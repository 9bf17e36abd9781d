import { t } from "../../../foundry/i18n.ts";
import { ACTIONS, threatLevel, type Action } from "../../../rules/falchion/battle.ts";
import { actorByUuid, nameOf, targetedActors } from "../../../table/actors.ts";
import { optionsFrom, type Option } from "../../../table/controls.ts";
import { Refusal } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import type { Ask } from "../../../table/rolls/ask.ts";
import type { CheckCard } from "../check-card.ts";
import { FalchionAttackModel } from "../models/attack.ts";
import { CreatureModel } from "../models/creature.ts";
import type { DrifterModel } from "../models/drifter.ts";
import { ATTACK_PAIR, type Pair } from "../models/pair.ts";
import type { FalchionSkillModel } from "../models/skill.ts";
import { FalchionWeaponModel } from "../models/weapon.ts";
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

const none = (): Option => ({ value: "", label: t("Roll.none") });

const creaturesAmong = (actors: readonly (Actor.Implementation | null)[]): CreatureModel[] =>
  actors.map((actor): unknown => actor?.system).filter((system) => system instanceof CreatureModel);

/** F7: in battle the targeted creature counts by itself, and elsewhere only if it is named or chosen. */
function askFoe(ask: Ask, action: Action): CreatureModel | undefined {
  const given = ask.raw("against");
  if (ask.wasGiven("against")) {
    const named = typeof given === "string" ? (game.actors.getName(given) ?? actorByUuid(given)) : null;
    const [creature] = creaturesAmong([named]);
    if (!creature) ask.problems.push(new Refusal(t("Falchion.foeGone"), "against"));
    return creature;
  }
  const creatures = creaturesAmong(targetedActors());
  const options = creatures.map(({ parent }) => ({ value: parent.uuid, label: nameOf(parent) }));
  const question = { name: "against", label: t("Falchion.against"), place: options.length ? "input" : "none" } as const;
  // A request that names no creature is not about whichever one the player last targeted.
  const counts = action === "attack" || (action !== "check" && !ask.wasGiven("about"));
  const uuid = ask.choice(question, [...options, none()], (counts && options[0]?.value) || "");
  return creatures.find(({ parent }) => parent.uuid === uuid);
}

function askItem<System extends { parent: Item.Implementation }>(
  ask: Ask,
  name: "weapon" | "attack",
  choices: readonly System[],
): System | undefined {
  const options = choices.map(({ parent }) => ({ value: parent.id ?? "", label: parent.name, alias: parent.name }));
  const isWeapon = name === "weapon";
  // A player does not get to browse a creature's attacks.
  const question = { name, label: t("Falchion.weapon"), place: isWeapon ? "input" : "none" } as const;
  const id = ask.choice(question, [...options, none()], (isWeapon && options[0]?.value) || "");
  return choices.find(({ parent }) => parent.id === id);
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

  const weapon = action === "attack" ? askItem(ask, "weapon", itemsOf(ask.actor, FalchionWeaponModel)) : undefined;
  const creature = askFoe(ask, action);
  const attacks = action === "defence" && creature && itemsOf(creature.parent, FalchionAttackModel);
  const attack = attacks ? askItem(ask, "attack", attacks) : undefined;
  if (ask.locked.includes("against")) ask.locked = [...ask.locked, "threat"];
  return {
    action,
    title: weapon?.parent.name ?? (action === "check" ? "" : t(`Falchion.Action.${action}`)),
    pair: { check: undefined, attack: weapon ?? ATTACK_PAIR, defence: drifter.defence, save: undefined }[action],
    skill: weapon && drifter.skillNamed(weapon.skill),
    threat: creature ? threatLevel({ hd: creature.hd, level: drifter.level }) : 0,
    foe: creature ? { uuid: creature.parent.uuid, name: nameOf(creature.parent) } : { uuid: "", name: "" },
    blow: blowOf(ask, weapon ?? attack),
    warnings: action === "attack" && !creature ? [t("Falchion.noTarget")] : [],
  };
}
