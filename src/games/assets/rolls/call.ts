import { plural, t } from "../../../foundry/i18n.ts";
import { THRESHOLD } from "../../../rules/assets/pool.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import { button } from "../../../table/cards/view.ts";
import type { Options } from "../../../table/forms/form.ts";
import { MODIFIER, notify, sameName } from "../../../table/input.ts";
import type { Call } from "../../../table/requests/call.ts";
import { askOrLeave, askSkillName, fitSkill, skillOptions, wordAmong } from "../../../table/requests/questions.ts";
import { RequestCard } from "../../../table/requests/request-card.ts";
import type { Option } from "../../../table/windows/controls.ts";
import { findPool, rollsPools } from "../models/guards.ts";
import { attributeName, houseAttributes } from "../models/house-lists.ts";
import { isOpposition } from "../models/opposition.ts";
import { AssetsSkillModel } from "../models/skill.ts";
import { PoolCard } from "./card.ts";

const attributes = (): Option[] => houseAttributes().map(({ id, label }) => ({ value: id, label }));

/** An attribute that has left the house list since it was asked for is the roller's to choose. */
function fitAttribute(options: Options): Options {
  const { attribute, ...rest } = options;
  if (typeof attribute !== "string" || attributes().some(({ value }) => value === attribute)) return options;
  notify("info", t("Calls.attributeGone", { attribute: attributeName(attribute) }));
  return rest;
}

/** The opposition rolls the pool that has the skill's name. With none, the GM is asked which. */
function fitPool(actor: Actor.Implementation, options: Options): Options {
  const pool = typeof options.skill === "string" ? findPool(actor, options.skill) : undefined;
  return { ...options, attribute: undefined, skill: undefined, ...pool?.options };
}

export const call: Call = {
  game: "assets",
  verbs: ["pool"],
  example: '/pool finesse skill="Stealth" threshold=3',
  suits: rollsPools,
  readWord(word) {
    const dice = /^(\d+)(?:d6?)?$/i.exec(word)?.[1];
    if (dice) return { dice };
    if (/^(?:dice|die|pool)$/i.test(word)) return {};
    if (/^reveal(?:ed)?$/i.test(word) || sameName(word, "hidden")) return { reveal: String(!sameName(word, "hidden")) };
    return wordAmong(word, { attribute: attributes() }) ?? wordAmong(word, { skill: skillOptions(AssetsSkillModel) });
  },
  read(form) {
    const attribute = askOrLeave(form, { name: "attribute", label: t("Roll.attribute") }, attributes());
    const skill = askSkillName(form, AssetsSkillModel);
    const place = form.wasGiven("dice") ? "input" : "none";
    const dice = form.number({ name: "dice", label: t("Pool.dice"), place }, MODIFIER, null);
    const question = { name: "threshold", label: t("Pool.threshold"), hint: t("Calls.thresholdLater") };
    const threshold = form.number(question, THRESHOLD, null);
    const reveal = form.flag({ name: "reveal", label: t("Calls.revealed") }, false);
    const parts = [attribute?.label, skill, dice !== null && plural("Calls.dice", dice)];
    return {
      title: parts.filter(Boolean).join(" + ") || t("Calls.test"),
      ...(threshold && {
        [reveal ? "facts" : "secrets"]: [t(reveal ? "Calls.threshold" : "Calls.hiddenThreshold", { threshold })],
      }),
      options: { kind: "test", attribute: attribute?.value, skill, dice, ...(threshold && { threshold, reveal }) },
    };
  },
  fit: (actor, options) =>
    isOpposition(actor) ? fitPool(actor, options) : fitSkill(actor, fitAttribute(options), AssetsSkillModel, "none"),
};

/** A4: one click reveals the results of all who have answered. */
export const revealAnswers: CardAddon = {
  extend(card, view) {
    if (!(card instanceof RequestCard) || !game.user.isGM) return;
    const hidden = card.members
      .map(({ answer }) => answer)
      .filter((answer) => answer instanceof PoolCard)
      .filter(({ message, isRevealed, knownThreshold }) => message.isContentVisible && !isRevealed && knownThreshold);
    const reveal = (): Promise<unknown> =>
      Promise.all(hidden.map((answer) => answer.write({ ruling: { revealed: true } })));
    if (hidden.length) view.buttons.push(button("revealAll", t("Calls.revealAll"), reveal, true));
  },
};
