import { signed, t } from "../../../foundry/i18n.ts";
import { nameOf } from "../../../table/actors.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Term } from "../../../table/forms/terms.ts";
import { Refusal, sameName } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { rollFromClick, type Click } from "../../../table/rolls/pipeline.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import { houseAttributes } from "../models/house-lists.ts";
import { NarrativeModel } from "../models/narrative.ts";
import type { CardEffect } from "./card.ts";

/** An attribute's id and a skill's, or "" for none. */
type Pairing = Readonly<Record<"attribute" | "skill", string>>;

/** Tells the tests that an item goes with. */
function suitsOf({ attribute, skill, skillItem }: NarrativeModel): (rolled: Pairing) => boolean {
  return (rolled) => (!attribute || attribute === rolled.attribute) && (!skill || skillItem?.id === rolled.skill);
}

const isUsable = ({ dice, trigger, isAtHand }: NarrativeModel): boolean => isAtHand && Boolean(dice || trigger);

/** "+2 · Effect on a success". */
export const formatUse = ({ dice, trigger }: Pick<NarrativeModel, "dice" | "trigger">, show = signed): string =>
  [dice && show(dice), trigger && t(`Narrative.Trigger.${trigger}`)].filter(Boolean).join(" · ");

/**
 * Gives what starts switched on for a test. Two of one thing help no more than one. The items are read once, since a
 * sheet asks about every skill.
 */
export function helpersOf(actor: Actor.Implementation): (rolled: Pairing) => NarrativeModel[] {
  const usable = itemsOf(actor, NarrativeModel)
    .filter(isUsable)
    .map((item) => ({ item, suits: suitsOf(item) }));
  return (rolled) =>
    usable
      .flatMap(({ item, suits }) => (suits(rolled) ? [item] : []))
      .filter(({ parent }, index, all) => all.findIndex((other) => sameName(other.parent.name, parent.name)) === index)
      .filter(({ trigger, attribute, skill }) => trigger !== "bypass" && (attribute || skill));
}

/**
 * A15. What goes with this test starts switched on, unless it is a bypass. What goes with another test is left out,
 * unless the caller names it.
 */
export function askNarrative(form: RollForm, rolled: Pairing): { terms: Term[]; effects: CardEffect[] } {
  const wanted = [form.raw("use")].flat().filter((name) => typeof name === "string");
  const helpers = helpersOf(form.actor)(rolled);
  const used = itemsOf(form.actor, NarrativeModel).filter((item) => {
    const { id, name } = item.parent;
    const isWanted = wanted.some((each) => each === id || sameName(each, name));
    if (!isUsable(item) || !(isWanted || suitsOf(item)(rolled))) return false;
    const offer = { id: id ?? "", label: name, value: item.dice, on: helpers.includes(item), hint: formatUse(item) };
    return form.offers([offer]).length > 0;
  });
  return {
    terms: used.flatMap(({ parent, dice }) => (dice ? { label: parent.name, value: dice } : [])),
    effects: used.flatMap(({ parent, trigger, outcome }) =>
      trigger ? { name: parent.name, text: outcome, bypass: trigger === "bypass" } : [],
    ),
  };
}

/** Starts the test that the item goes with. One that needs no dice simply tells the table that it is used. */
export function useNarrative(item: NarrativeModel, actor: Actor.Implementation, click: Click): Promise<unknown> {
  const { id, name } = item.parent;
  if (!item.isAtHand) throw new Refusal(t("Narrative.noneLeft", { name }));
  if (!isUsable(item)) {
    const facts = item.outcome ? [item.outcome] : [];
    return postReport({
      game: "assets",
      actor,
      title: name,
      subtitle: t("Narrative.usedBy", { name: nameOf(actor) }),
      facts,
    });
  }
  if (item.trigger === "bypass") return rollFromClick(actor, { use: id, dice: 0 }, false);
  const attribute = houseAttributes().find((each) => each.id === item.attribute);
  return rollFromClick(actor, { use: id, skill: item.skillItem?.id, attribute: attribute?.id }, click);
}
