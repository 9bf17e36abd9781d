import { numeral, percent, signed, t } from "../../../foundry/i18n.ts";
import { whoIsHurt, type Action } from "../../../rules/falchion/battle.ts";
import {
  checkOdds,
  DIFFICULTY_BONUS,
  judgeCheck,
  PRIMARIES,
  RANK_BONUS,
  RANKS,
  SECONDARIES,
  targetNumber,
} from "../../../rules/falchion/check.ts";
import type { Difficulty, Primary, Secondary } from "../../../rules/falchion/check.ts";
import { cardData } from "../../../table/cards/post.ts";
import { d20Strip } from "../../../table/dice.ts";
import { total, type Term } from "../../../table/forms/terms.ts";
import { MODIFIER } from "../../../table/input.ts";
import { itemsOf, systemOf } from "../../../table/models/system.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import { askModifiers, type Plan, type Roller } from "../../../table/rolls/roller.ts";
import { DrifterModel } from "../models/drifter.ts";
import { ATTACK_PAIR, SAVE_PAIR, type Pair } from "../models/pair.ts";
import { FalchionSkillModel } from "../models/skill.ts";
import { askBattle } from "./battle.ts";
import { difficultyOptions, situationTerms } from "./difficulty.ts";
import { FalchionRoll } from "./roll.ts";

const USUAL_PAIRS: Partial<Record<Action, Pair>> = { attack: ATTACK_PAIR, save: SAVE_PAIR };

export const tagsOf = (action: Action): string[] => [...new Set(["falchion.check", `falchion.${action}`])];

/** F3: one of the drifter's skills, or a bare rank for when the GM says what counts. */
function askSkill(form: RollForm, usual?: FalchionSkillModel): { term: Term; skill?: FalchionSkillModel } {
  const choices = [
    ...itemsOf(form.actor, FalchionSkillModel).map((skill) => {
      const { id, name } = skill.parent;
      return { value: id ?? "", label: name, alias: name, bonus: RANK_BONUS[skill.rank], skill };
    }),
    ...RANKS.map((rank) => ({
      value: rank,
      label: t(`Falchion.Rank.${rank}`),
      bonus: RANK_BONUS[rank],
      skill: undefined,
    })),
  ].map((option) => ({ ...option, aside: signed(option.bonus) }));
  const id = form.choice({ name: "skill", label: t("Roll.skill") }, choices, usual?.parent.id ?? "untrained");
  const chosen = choices.find(({ value }) => value === id);
  return { term: { label: chosen?.label ?? "", value: chosen?.bonus ?? 0 }, skill: chosen?.skill };
}

function askStat(form: RollForm, name: string, ids: readonly (Primary | Secondary)[], usual?: string): Term {
  const { stats } = systemOf(form.actor, DrifterModel);
  const options = ids.map((id) => ({ value: id, label: t(`Falchion.Stat.${id}`), aside: numeral(stats[id]) }));
  const id = form.choice({ name, label: t(`Falchion.${name}`) }, options, usual) as Primary | Secondary;
  return { label: t(`Falchion.Short.${id}`), value: stats[id] };
}

function plan(form: RollForm): Plan {
  const battle = askBattle(form);
  const { action, foe, blow, weapon, riposte, cast } = battle;
  const { term: training, skill } = askSkill(form, battle.skill);
  const usual = battle.pair ?? skill ?? USUAL_PAIRS[action];
  const primary = askStat(form, "primary", PRIMARIES, usual?.primary);
  const secondary = askStat(form, "secondary", SECONDARIES, usual?.secondary);
  const question = { name: "difficulty", label: t("Falchion.difficulty") };
  const difficulty = form.choice(question, difficultyOptions(), battle.difficulty ?? "standard") as Difficulty;
  const threat = form.number(
    { name: "threat", label: t("Falchion.threatLevel"), placeholder: numeral(battle.threat) },
    MODIFIER,
    battle.threat,
  );
  const modifiers = askModifiers(form, tagsOf(action));

  const scores = {
    primary: primary.value,
    secondary: secondary.value,
    skill: training.value,
    modifier: total(modifiers),
  };
  const check = { ...scores, difficulty: DIFFICULTY_BONUS[difficulty], threat };
  const terms = [primary, secondary, ...(training.value ? [training] : []), ...modifiers];
  const pair = `${primary.label} + ${secondary.label}`;
  return {
    title: [battle.title || skill?.parent.name, pair].filter(Boolean).join(" · "),
    ...cardData({
      type: "falchionCheck",
      system: { scores, difficulty, threat, terms, action, foe, blow, weapon, riposte, cast },
    }),
    createRoll: () => FalchionRoll.for(check),
    moreRolls(first) {
      const { success, natural } = (first as FalchionRoll).outcome;
      if (natural === 1 && riposte) return [new Roll(riposte)];
      return whoIsHurt({ action, success }) && blow.damage ? [new Roll(blow.damage)] : [];
    },
    preview: () => ({
      terms: [...terms, ...situationTerms(difficulty, threat)],
      total: { label: t("Falchion.target"), value: targetNumber(check) },
      picture: d20Strip((die) => judgeCheck({ ...check, die }).success, null),
      odds: [{ label: t("Odds.success"), value: percent(checkOdds(check)) }],
      warnings: battle.warnings,
      submit: t("Card.roll"),
    }),
  };
}

export const checkRoller: Roller = { game: "falchion", rollsFor: ({ system }) => system instanceof DrifterModel, plan };
