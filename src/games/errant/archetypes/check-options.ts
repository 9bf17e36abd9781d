// What archetypes and ancestries do for a Check: before the roll in its dialog, and after it on its card.
import { t } from "../../../foundry/i18n.ts";
import { aidNeeded } from "../../../rules/errant/check.ts";
import { jettonModifier, proficiencyEffect } from "../../../rules/errant/deviant.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import type { Described } from "../../../table/changes/changes.ts";
import type { Form } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import type { Ask } from "../../../table/rolls/ask.ts";
import type { RollAddon } from "../../../table/rolls/roller.ts";
import type { Term } from "../../../table/rolls/terms.ts";
import { CheckCard } from "../check-card.ts";
import { usingPower } from "./ancestry.ts";
import { ProficiencyModel } from "./items.ts";
import { askAmount, costOf, payFor, spending } from "./pay.ts";
import { ancestryReady, canUseFeat, resourceLeft, resourceOf, usableRelic } from "./resource.ts";

/** A macro may name it by its id, its name or its kind. */
export function askProficiency(
  form: Form,
  actor: Actor.Implementation,
  optional: boolean,
): ProficiencyModel | undefined {
  const known = itemsOf(actor, ProficiencyModel);
  if (!known.length) return undefined;
  const options = known.map(({ parent: { id, name }, kind }) => ({
    value: id ?? "",
    label: name,
    alias: kind || name,
  }));
  const choices = optional ? [{ value: "", label: t("Roll.none") }, ...options] : options;
  const id = form.choice({ name: "proficiency", label: t("Proficiency.one") }, choices, choices[0]?.value);
  return known.find(({ parent }) => parent.id === id);
}

function deviantTerms(ask: Ask, save: boolean): Term[] {
  const { actor } = ask;
  const proficiency = askProficiency(ask, actor, true);
  const { dv, stakes } = proficiencyEffect({ points: proficiency?.points ?? 0, save });
  if (stakes) ask.stakes = stakes;
  const jettons = resourceOf(actor)?.kind === "jettons" ? askAmount(ask, actor, "jettons") : 0;
  if (jettons && !proficiency) ask.problems.push(new Refusal(t("Proficiency.needed"), "proficiency"));
  if (jettons) ask.costs.push(costOf(actor, "jettons", () => spending(actor, "jettons", jettons)));
  return [
    { label: proficiency?.parent.name ?? "", value: dv },
    { label: t("Archetype.Resource.jettons"), value: jettonModifier(jettons) },
  ];
}

function wandTerms(ask: Ask): Term[] {
  const { actor } = ask;
  const wand = usableRelic(actor, "wand");
  const favour = wand ? askAmount(ask, actor, "favour", { label: t("Relic.wandFavour") }) : 0;
  if (favour) ask.costs.push(costOf(actor, "wand", () => spending(actor, "favour", favour)));
  return [{ label: wand?.parent.name ?? "", value: -favour }];
}

export const beforeChecks: RollAddon = {
  terms: (ask, tags) =>
    tags.includes("errant.check")
      ? [...deviantTerms(ask, tags.includes("errant.save")), ...wandTerms(ask)].filter(({ value }) => value)
      : [],
};

function offerRerolls(card: CheckCard, view: CardView): void {
  const { actor, message } = card;
  if (!actor?.isOwner || !message.isOwner || card.die === null) return;
  const offer = (name: string, describe: () => Described): void => {
    const cost = costOf(actor, `${name}-${message.rolls.length}`, describe);
    view.buttons.push(button(name, t(`Archetype.Reroll.${name}`), () => payFor(cost, card.id, () => card.rollAgain())));
  };
  if (ancestryReady(actor, "cunning")) offer("cunning", () => usingPower(actor, "cunning"));
  if (card.action === "save" && canUseFeat(actor, "resist"))
    offer("resist", () => ({ ...spending(actor, "combatDice"), text: t("Feat.resisted") }));
}

function offerWands(card: CheckCard, view: CardView): void {
  const { die, check } = card;
  const needed = die === null ? 0 : aidNeeded({ ...check, die });
  for (const zealot of needed ? game.actors.contents : []) {
    if (!zealot.isOwner || !usableRelic(zealot, "wand") || resourceLeft(zealot, "favour") < needed) continue;
    const label = t("Relic.offer", { name: zealot.name, favour: needed });
    const aid = async (): Promise<void> => (await import("./relics.ts")).giveAid(zealot, card, needed);
    // A GM owns every Zealot, so there the offer is folded away.
    view[game.user.isGM ? "more" : "buttons"].push(button(`wand-${zealot.uuid}-${needed}`, label, aid));
  }
}

/** Second chances, for as long as a Check has not been won and the GM has not overruled it. */
export const afterChecks: CardAddon = {
  extend(card, view): void {
    if (!(card instanceof CheckCard) || card.success || card.ruling.verdict) return;
    offerRerolls(card, view);
    offerWands(card, view);
  },
};
