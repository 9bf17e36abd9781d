import { signed, t } from "../../../foundry/i18n.ts";
import { sameName } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import type { Ask } from "../../../table/rolls/ask.ts";
import { rollFromClick, type Click } from "../../../table/rolls/pipeline.ts";
import type { Term } from "../../../table/rolls/terms.ts";
import { addRowButton } from "../../../table/sheets/item-list.ts";
import { addItemUse } from "../../../table/sheets/item-use.ts";
import { houseAttributes } from "../models/attributes.ts";
import { NarrativeModel } from "../models/narrative.ts";
import { AssetsSkillModel } from "../models/skill.ts";
import type { CardEffect } from "./fields.ts";

/** An attribute's id and a skill's name, or "" for none. */
type Pairing = Readonly<Record<"attribute" | "skill", string>>;

const goesWith = ({ attribute, skill }: Pairing, rolled: Pairing): boolean =>
  Boolean(attribute || skill) &&
  (!attribute || attribute === rolled.attribute) &&
  (!skill || sameName(skill, rolled.skill));

const isUsable = ({ dice, trigger, isAtHand }: NarrativeModel): boolean => isAtHand && Boolean(dice || trigger);

/** "+2 · On a success". */
export const spellUse = ({ dice, trigger }: Pick<NarrativeModel, "dice" | "trigger">, show = signed): string =>
  [dice && show(dice), trigger && t(`Narrative.Trigger.${trigger}`)].filter(Boolean).join(" · ");

/** A15. What goes with this test is on unless the player says no. A bypass is always their own choice. */
export function askNarrative(ask: Ask, rolled: Pairing): { terms: Term[]; effects: CardEffect[] } {
  const used = itemsOf(ask.actor, NarrativeModel).filter((item) => {
    if (!isUsable(item)) return false;
    const { id, name } = item.parent;
    const on = item.trigger !== "bypass" && goesWith(item, rolled);
    const offer = { id: id ?? "", label: name, value: item.dice, on, hint: spellUse(item) };
    return ask.offers([offer]).length > 0;
  });
  return {
    terms: used.flatMap(({ parent, dice }) => (dice ? { label: parent.name, value: dice } : [])),
    effects: used.flatMap(({ parent, trigger, outcome }) =>
      trigger ? { name: parent.name, text: outcome, bypass: trigger === "bypass" } : [],
    ),
  };
}

/** Starts the test that the item goes with, as far as this runner has its skill and attribute. */
function use(item: NarrativeModel, actor: Actor.Implementation, click: Click): Promise<void> {
  if (item.trigger === "bypass") return rollFromClick(actor, { use: item.parent.id, dice: 0 }, false);
  const skill = itemsOf(actor, AssetsSkillModel).find(({ parent }) => sameName(parent.name, item.skill));
  const attribute = houseAttributes().find(({ id }) => id === item.attribute);
  return rollFromClick(actor, { use: item.parent.id, skill: skill?.parent.id, attribute: attribute?.id }, click);
}

export function offerNarrativeUse(): void {
  addItemUse<NarrativeModel>(NarrativeModel, (item, actor) =>
    isUsable(item) ? (click): Promise<void> => use(item, actor, click) : null,
  );
  addRowButton<NarrativeModel>(NarrativeModel, {
    id: "use",
    icon: "fa-solid fa-dice",
    label: "Narrative.use",
    shown: isUsable,
    run: (item, event) => item.parent.actor && use(item, item.parent.actor, event),
  });
}
