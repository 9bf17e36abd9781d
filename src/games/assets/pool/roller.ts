import { percent, plural, t } from "../../../foundry/i18n.ts";
import { poolOdds } from "../../../rules/assets/odds.ts";
import { buildPool, DICE_PER_GUARANTEE, mostGuaranteed, THRESHOLD } from "../../../rules/assets/pool.ts";
import { span } from "../../../rules/numbers.ts";
import { optionsFrom } from "../../../table/controls.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { MODIFIER } from "../../../table/forms/form.ts";
import type { Ask } from "../../../table/rolls/ask.ts";
import { askModifiers, type Plan, type Roller } from "../../../table/rolls/roller.ts";
import type { Term } from "../../../table/rolls/terms.ts";
import { houseAttributes } from "../models/attributes.ts";
import { NarrativeModel } from "../models/narrative.ts";
import { RunnerModel } from "../models/runner.ts";
import { AssetsSkillModel } from "../models/skill.ts";
import { guaranteedGuards } from "../settings.ts";
import { oddsChart } from "./pictures.ts";
import { PoolRoll } from "./roll.ts";

/** A1: any attribute with any skill or with none, or else a plain number of dice. */
function askBase(ask: Ask): Term[] {
  const runner = ask.actor.system as unknown as RunnerModel;
  const none = { value: "", label: t("Roll.none"), alias: "none" };
  const plain = ask.wasGiven("dice");
  const dice = ask.number({ name: "dice", label: t("Pool.dice"), place: plain ? "input" : "none" }, MODIFIER, 0);

  const skills = itemsOf(ask.actor, AssetsSkillModel);
  const skillOptions = skills.map(({ parent: { id, name }, rating }) => ({
    value: id ?? "",
    label: name,
    alias: name,
    aside: rating,
  }));
  const skillId = ask.choice({ name: "skill", label: t("Roll.skill") }, [none, ...skillOptions], "");
  const skill = skills.find(({ parent }) => parent.id === skillId);

  const attributes = houseAttributes().map(({ id, label }) => ({ value: id, label, aside: runner.score(id) }));
  const usual = attributes.find(({ value }) => value === skill?.attribute)?.value;
  const question = { name: "attribute", label: t("Roll.attribute") };
  const attributeId = plain ? ask.choice(question, [none, ...attributes], "") : ask.choice(question, attributes, usual);
  const attribute = attributes.find(({ value }) => value === attributeId);

  return [
    plain && { label: t("Pool.dice"), value: dice },
    attribute && { label: attribute.label, value: attribute.aside },
    skill && { label: skill.parent.name, value: skill.rating },
  ].filter((term) => typeof term === "object");
}

function askGear(ask: Ask): Term[] {
  const bonuses = itemsOf(ask.actor, NarrativeModel).filter(({ dice }) => dice);
  return ask.offers(
    bonuses.map(({ parent, dice }) => ({ id: parent.id ?? "", label: parent.name, value: dice, on: false })),
  );
}

/** A3. In the dialog a shrinking pool gives up what it can no longer buy. */
function askGuaranteed(ask: Ask, size: number): number {
  const most = mostGuaranteed(size);
  const question = {
    name: "guaranteed",
    label: t("Pool.guarantee"),
    hint: t("Pool.guaranteeHint", { dice: DICE_PER_GUARANTEE }),
  };
  if (!ask.inDialog) return ask.number(question, { min: 0, max: most }, 0);
  if (Number(ask.raw("guaranteed")) > most) ask.correct("guaranteed", most);
  const options = optionsFrom(span({ min: 0, max: most }), (count) => (count ? String(count) : t("Roll.none")));
  return Number(ask.choice({ ...question, kind: "scale", place: most ? "result" : "none" }, options, "0"));
}

/** A4: a threshold is hidden unless the caller reveals it, or a player types in one that the GM has told them. */
function askThreshold(ask: Ask): { threshold: number | null; revealed: boolean } {
  const { isGM } = game.user;
  const told = ask.inDialog && !isGM && !ask.wasGiven("threshold");
  const revealed = ask.flag({ name: "reveal", label: t("Pool.revealAtOnce"), place: isGM ? "input" : "none" }, told);
  const question = {
    name: "threshold",
    label: t("Pool.threshold"),
    hint: t(isGM ? "Pool.thresholdLater" : "Pool.thresholdTold"),
  };
  const threshold = ask.number({ ...question, place: isGM || revealed ? "input" : "none" }, THRESHOLD, null);
  return { threshold, revealed: revealed && threshold !== null };
}

function plan(ask: Ask): Plan {
  const base = askBase(ask);
  const { threshold, revealed } = askThreshold(ask);
  const terms = [...base, ...askGear(ask), ...askModifiers(ask, ["assets.test"])];
  const parts = terms.map(({ value }) => value);
  const guaranteed = askGuaranteed(ask, buildPool({ parts }).size);
  const { size, lost, dice } = buildPool({ parts, guaranteed });
  const poolTerms = { guaranteed, guaranteedGuards: guaranteedGuards.value };
  const named = base.filter((_term, index) => index || !ask.wasGiven("dice"));
  return {
    title: named.map(({ label }) => label).join(" + ") || t("Pool.test"),
    type: "assetsTest",
    system: { ...poolTerms, terms, threshold, revealed },
    createRoll: () => PoolRoll.for(dice, poolTerms),
    preview() {
      const known = revealed || game.user.isGM ? threshold : null;
      const { success, fumble } = poolOdds({ dice, ...poolTerms, threshold: known });
      return {
        terms,
        total: { label: t("Pool.pool"), value: size },
        picture: oddsChart(dice, guaranteed, known),
        odds: [
          ...(success === null ? [] : [{ label: t("Odds.success"), value: percent(success) }]),
          { label: t("Odds.fumble"), value: percent(fumble) },
        ],
        warnings: lost ? [plural("Pool.overCap", lost)] : [],
        submit: dice ? plural("Pool.roll", dice) : guaranteed ? plural("Pool.take", guaranteed) : t("Pool.rollNothing"),
      };
    },
  };
}

export const poolRoller: Roller = {
  game: "assets",
  rollsFor: ({ system }) => system instanceof RunnerModel,
  plan,
};
