import { percent, plural, signed, t } from "../../../foundry/i18n.ts";
import { raisedThreshold } from "../../../rules/assets/measures.ts";
import { poolOdds } from "../../../rules/assets/odds.ts";
import { buildPool, DICE_PER_GUARANTEE, mostGuaranteed, THRESHOLD } from "../../../rules/assets/pool.ts";
import { settleTest } from "../../../rules/assets/standing.ts";
import { span } from "../../../rules/numbers.ts";
import { cardData } from "../../../table/cards/post.ts";
import type { Term } from "../../../table/forms/terms.ts";
import { MODIFIER, Refusal } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import { askModifiers, type Plan, type Roller } from "../../../table/rolls/roller.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { rollsPools } from "../models/guards.ts";
import { houseAttributes } from "../models/house-lists.ts";
import { surcharge } from "../models/measures.ts";
import { OppositionModel } from "../models/opposition.ts";
import { runnerOf } from "../models/runner.ts";
import { guaranteedGuards, seesState } from "../models/settings.ts";
import { AssetsSkillModel } from "../models/skill.ts";
import { savvyOf } from "../savvy/pay.ts";
import { askAssist, formatHelp, offersFor, requireHow } from "./assist.ts";
import type { CardEffect } from "./card.ts";
import { canCancel } from "./follow-ups.ts";
import { askPurpose, isAssist } from "./kind.ts";
import { askNarrative } from "./narrative.ts";
import { oddsChart } from "./pictures.ts";
import { PoolRoll } from "./roll.ts";
import { findTest } from "./rounds.ts";
import { askSavvyDice } from "./savvy-dice.ts";

interface Base {
  readonly terms: readonly Term[];
  /** "Finesse + Stealth", or "" for plain dice. */
  readonly title: string;
  readonly rolled: { readonly attribute: string; readonly skill: string };
  readonly scores: { readonly attribute: number; readonly skill: number };
}

/** A1: any attribute with any skill or with none, or else a plain number of dice. */
function askBase(form: RollForm): Base {
  const runner = runnerOf(form.actor);
  const none = { value: "", label: t("Roll.none"), alias: "none" };
  const plain = form.wasGiven("dice");
  const dice = form.number({ name: "dice", label: t("Pool.dice"), place: plain ? "input" : "none" }, MODIFIER, 0);

  const skills = itemsOf(form.actor, AssetsSkillModel);
  const skillOptions = skills.map(({ parent: { id, name }, rating }) => ({
    value: id ?? "",
    label: name,
    alias: name,
    aside: rating,
  }));
  const skillId = form.choice({ name: "skill", label: t("Roll.skill") }, [none, ...skillOptions], "");
  const skill = skills.find(({ parent }) => parent.id === skillId);

  const attributes = houseAttributes().map(({ id, label }) => ({ value: id, label, aside: runner.score(id) }));
  const usual = attributes.find(({ value }) => value === skill?.attribute)?.value;
  const question = { name: "attribute", label: t("Roll.attribute") };
  const attributeId = plain
    ? form.choice(question, [none, ...attributes], "")
    : form.choice(question, attributes, usual);
  const attribute = attributes.find(({ value }) => value === attributeId);

  const named = [
    attribute && { label: attribute.label, value: attribute.aside },
    skill && { label: skill.parent.name, value: skill.rating },
  ].filter((term) => term !== undefined);
  return {
    terms: plain ? [{ label: t("Pool.dice"), value: dice }, ...named] : named,
    title: named.map(({ label }) => label).join(" + "),
    rolled: { attribute: attributeId, skill: skillId },
    scores: { attribute: attribute?.aside ?? 0, skill: skill?.rating ?? 0 },
  };
}

/** One of the opposition's pools, or else a plain number of dice. */
function askPool(form: RollForm, { pools }: OppositionModel): Base {
  const options = Object.entries(pools).map(([value, { name, dice }]) => ({ value, label: name, aside: dice }));
  const plain = form.wasGiven("dice") || !options.length;
  const dice = form.number({ name: "dice", label: t("Pool.dice"), place: plain ? "input" : "none" }, MODIFIER, 0);
  const question = { name: "pool", label: t("Pool.pool") };
  const none = { value: "", label: t("Roll.none"), alias: "none" };
  const pool = pools[plain ? form.choice(question, [none, ...options], "") : form.choice(question, options)];
  const skill = pool ? Math.min(pool.skill, pool.dice) : 0;
  const named = pool ? [{ label: pool.name, value: pool.dice }] : [];
  return {
    terms: plain ? [{ label: t("Pool.dice"), value: dice }, ...named] : named,
    title: pool?.name ?? "",
    rolled: { attribute: "", skill: "" },
    scores: { attribute: (pool?.dice ?? 0) - skill, skill },
  };
}

/** A3. In the dialog a shrinking pool gives up what it can no longer buy. */
function askGuaranteed(form: RollForm, size: number): number {
  const most = mostGuaranteed(size);
  const question = {
    name: "guaranteed",
    label: t("Pool.guarantee"),
    hint: t("Pool.guaranteeHint", { dice: DICE_PER_GUARANTEE }),
  };
  if (!form.inDialog) return form.number(question, { min: 0, max: most }, 0);
  if (Number(form.raw("guaranteed")) > most) form.correct("guaranteed", most);
  const options = optionsFrom(span({ min: 0, max: most }), (count) => (count ? String(count) : t("Roll.none")));
  return Number(form.choice({ ...question, kind: "scale", place: most ? "result" : "none" }, options, "0"));
}

/** A3: the dice that are left over from guaranteed successes may be rolled or left. */
function askRollsRest(form: RollForm, guaranteed: number, rest: number): boolean {
  const place = guaranteed && rest ? "result" : "none";
  const rolls = form.flag({ name: "rollRest", label: plural("Pool.rollRest", rest), place }, true);
  if (!rolls && !guaranteed && !form.inDialog) form.problems.push(new Refusal(t("Pool.noRest"), "rollRest"));
  return rolls || !guaranteed;
}

/** A8. Whoever faces an obstacle is of the crew, also when a GM plays them with no players. */
function isForGm({ actor, extra }: RollForm): boolean {
  const facesObstacle = extra.told === true || (typeof extra.extended === "string" && findTest(extra.extended)?.oneRun);
  return game.user.isGM && !actor.hasPlayerOwner && !facesObstacle;
}

/** A4: a threshold is hidden unless the caller reveals it, or a player types in one that the GM has told them. */
function askThreshold(form: RollForm): { threshold: number | null; revealed: boolean; raise: number } {
  const { isGM } = game.user;
  const told = form.inDialog && !isGM && !form.wasGiven("threshold");
  const question = {
    name: "threshold",
    label: t("Pool.threshold"),
    hint: t(isGM ? "Pool.thresholdLater" : "Pool.thresholdTold"),
  };
  const toggle = { name: "reveal", label: t("Pool.revealAtOnce") };
  const askReveal = (place: "input" | "none"): boolean => form.flag({ ...toggle, place }, told);
  // The GM's switch goes under the number. A player has no switch, and sees the number only if it is revealed.
  const place = isGM || askReveal("none") ? "input" : "none";
  const threshold = form.number({ ...question, place }, THRESHOLD, null);
  // The alarm hinders only the crew, and what a player has been told is the whole figure.
  const raise = isForGm(form) || (told && threshold !== null) ? 0 : surcharge();
  return { threshold, revealed: askReveal(isGM ? "input" : "none") && threshold !== null, raise };
}

/** A15: no dice are rolled, so nothing is spent and waiting help is kept. */
function planBypass(title: string, effects: readonly CardEffect[]): Plan {
  return {
    title,
    ...cardData({ type: "assetsTest", system: { effects } }),
    createRoll: () => PoolRoll.for(0),
    preview: () => ({ total: { label: t("Pool.pool"), value: 0 }, submit: t("Narrative.skip") }),
  };
}

function plan(form: RollForm): Plan {
  const { actor } = form;
  const base = actor.system instanceof OppositionModel ? askPool(form, actor.system) : askBase(form);
  const { terms: gear, effects } = askNarrative(form, base.rolled);
  const bypass = effects.find((effect) => effect.bypass);
  const modifiers = askModifiers(
    form,
    ["assets.test", base.rolled.attribute && `assets.${base.rolled.attribute}`].filter(Boolean),
  );
  const spends = bypass ? {} : askSavvyDice(form);
  const { kind, other } = askPurpose(form);
  const assist = kind === "assist" ? askAssist(form, other) : undefined;
  const isPlain = kind === "test" && !("extended" in form.extra);
  const { threshold, revealed, raise } = isPlain ? askThreshold(form) : { threshold: null, revealed: false, raise: 0 };
  if (bypass && isPlain) return planBypass(base.title || bypass.name, effects);
  if (bypass) form.problems.push(new Refusal(t("Narrative.plainOnly", { name: bypass.name }), "use"));

  const bought = Object.values(spends).map(({ amount }) => ({ label: t("Savvy.term"), value: amount }));
  const terms = [...base.terms, ...gear, ...modifiers, ...bought];
  const parts = terms.map(({ value }) => value);
  const guaranteed = askGuaranteed(form, buildPool({ parts }).size);
  const { size, lost, dice: rest } = buildPool({ parts, guaranteed });
  const dice = askRollsRest(form, guaranteed, rest) ? rest : 0;
  const poolTerms = { guaranteed, guaranteedGuards: guaranteedGuards.value };
  const offers = offersFor(form);
  const side: "gm" | "runner" = isForGm(form) ? "gm" : "runner";
  const contest = kind === "contest" && { side, ...base.scores, savvy: savvyOf(actor) };
  const followUps = { spends, effects, helpedBy: offers.map(({ id }) => id), ...(assist && { assist }) };
  const name = t(`Pool.Kind.${kind}`);
  return {
    title: base.title && kind !== "test" ? t("Pool.titled", { kind: name, pool: base.title }) : base.title || name,
    ...cardData({
      type: "assetsTest",
      system: {
        ...poolTerms,
        terms,
        threshold,
        revealed,
        surcharge: raise,
        forGm: side === "gm",
        ...followUps,
        ...(contest && { contest }),
      },
    }),
    createRoll: () => PoolRoll.for(dice, poolTerms),
    preview() {
      if (assist) requireHow(form);
      const assists = offers.map(({ help }) => help);
      const isKnown = threshold !== null && (revealed || game.user.isGM);
      const known = settleTest({ faces: [], assists, threshold: isKnown ? raisedThreshold(threshold, raise) : null });
      const { success, fumble } = poolOdds({ dice, ...poolTerms, threshold: known.threshold });
      const wasted = other && assist?.mode === "mistakes" && !canCancel(other);
      return {
        terms,
        total: { label: t("Pool.pool"), value: size },
        picture: oddsChart(dice, guaranteed, known.threshold),
        odds: [
          ...(success === null ? [] : [{ label: t("Odds.success"), value: percent(success) }]),
          { label: t("Odds.fumble"), value: percent(fumble) },
        ],
        warnings: [
          ...(lost ? [plural("Pool.overCap", lost)] : []),
          ...(raise && seesState() ? [t("Measures.willRaise", { by: signed(raise) })] : []),
          ...(wasted ? [t("Assist.wasted")] : []),
          ...offers.map((offer) => formatHelp(offer).text),
        ],
        submit: dice ? plural("Pool.roll", dice) : guaranteed ? plural("Pool.take", guaranteed) : t("Pool.rollNothing"),
      };
    },
  };
}

/** An assist has no stakes of its own. */
export const poolRollers: Roller[] = [
  { game: "assets", rollsFor: (actor, form) => rollsPools(actor) && isAssist(form), ownStakes: false, plan },
  { game: "assets", rollsFor: rollsPools, plan },
];
