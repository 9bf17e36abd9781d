import { signed, t } from "../../../foundry/i18n.ts";
import { PRIMARIES, RANKS, SECONDARIES } from "../../../rules/falchion/check.ts";
import { nameOf } from "../../../table/actors.ts";
import { MODIFIER } from "../../../table/input.ts";
import type { Call } from "../../../table/requests/call.ts";
import {
  askFoe,
  askOrLeave,
  askSkillName,
  fitSkill,
  skillOptions,
  wordAmong,
} from "../../../table/requests/questions.ts";
import { optionsFrom, type Option } from "../../../table/windows/controls.ts";
import { CreatureModel } from "../models/creature.ts";
import { DrifterModel } from "../models/drifter.ts";
import { FalchionSkillModel } from "../models/skill.ts";
import { difficultyOptions } from "./difficulty.ts";
import { assailantOf, onlyAttack } from "./foe.ts";

const actions = (): Option[] => optionsFrom(["check", "defence", "save"], (id) => t(`Calls.Action.${id}`));
const stats = (ids: readonly string[]): Option[] => optionsFrom(ids, (id) => t(`Falchion.Stat.${id}`));
const ranks = (): Option[] => optionsFrom(RANKS, (id) => t(`Falchion.Rank.${id}`));

export const call: Call = {
  game: "falchion",
  verbs: ["falchion", "check", "save", "defence", "defense"],
  example: "/falchion tech foc hard threat=2",
  suits: ({ system }) => system instanceof DrifterModel,
  readWord: (word) =>
    wordAmong(word.replace(/^defense$/i, "defence"), {
      action: actions(),
      primary: stats(PRIMARIES),
      secondary: stats(SECONDARIES),
      difficulty: difficultyOptions(),
      skill: ranks(),
    }) ?? wordAmong(word, { skill: skillOptions(FalchionSkillModel) }),
  read(form, fixes) {
    const action = form.choice({ name: "action", label: t("Calls.action"), kind: "scale" }, actions(), "check");
    const primary = askOrLeave(form, { name: "primary", label: t("Falchion.primary") }, stats(PRIMARIES))?.value;
    const secondary = askOrLeave(
      form,
      { name: "secondary", label: t("Falchion.secondary") },
      stats(SECONDARIES),
    )?.value;
    const skill = askSkillName(form, FalchionSkillModel);
    const difficulty = form.choice(
      { name: "difficulty", label: t("Falchion.difficulty") },
      difficultyOptions(),
      "standard",
    );
    const foe = askFoe(form, t("Calls.foe"), CreatureModel);
    const threat = form.number(
      { name: "threat", label: t("Falchion.threatLevel"), hint: t("Calls.threatHint") },
      MODIFIER,
      null,
    );
    const pair = [primary, secondary].flatMap((id) => (id ? t(`Falchion.Short.${id}`) : [])).join(" + ");
    const trained = ranks().find(({ value }) => value === skill)?.label ?? skill;
    const title = [action !== "check" && t(`Calls.Action.${action}`), trained, pair].filter(Boolean).join(" · ");
    const facts = [
      difficulty !== "standard" && t(`Falchion.Difficulty.${difficulty}`),
      foe && t("Calls.against", { name: nameOf(foe) }),
      threat !== null && t("Calls.threat", { threat: signed(threat) }),
    ];
    const assailant = foe && fixes ? assailantOf(foe, action === "defence" ? onlyAttack(foe) : undefined) : undefined;
    return {
      title: title || t("Calls.Action.check"),
      facts: facts.filter((fact) => typeof fact === "string"),
      options: { action, primary, secondary, skill, difficulty, against: foe?.uuid, assailant, threat },
    };
  },
  fit: (actor, options) =>
    wordAmong(String(options.skill), { skill: ranks() })
      ? options
      : fitSkill(actor, options, FalchionSkillModel, "untrained"),
};
