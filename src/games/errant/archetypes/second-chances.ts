// What archetypes and ancestries do for a Check after the roll, on its card.
import { t } from "../../../foundry/i18n.ts";
import { aidNeeded } from "../../../rules/errant/check.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import { payAndWrite, type Posted } from "../../../table/cards/post.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import type { Described } from "../../../table/changes/changes.ts";
import { ancestryReady, canUseFeat, resourceLeft, spending, usableRelic, usingPower } from "../models/resource.ts";
import { ErrantCheckCard } from "../rolls/card.ts";
import { giveAid } from "./relics.ts";

function offerRerolls(card: ErrantCheckCard, view: CardView): void {
  const { actor, message } = card;
  if (!actor?.isOwner || !message.isOwner || card.die === null) return;
  const offer = (name: string, describe: () => Described): void => {
    const reroll = async (): Promise<unknown> => {
      const place = message.rolls.length;
      const cost = { key: `${name}-${place}`, describe, onUndo: { undoneRolls: { [`r${place}`]: true } } };
      return payAndWrite(card, actor, cost, {}, [await card.freshRoll()]);
    };
    view.buttons.push(button(name, t(`Archetype.Reroll.${name}`), reroll));
  };
  if (ancestryReady(actor, "cunning")) offer("cunning", () => usingPower(actor, "cunning"));
  if (card.action === "save" && canUseFeat(actor, "resist"))
    offer("resist", () => ({ ...spending(actor, "combatDice"), text: t("Feat.resisted") }));
}

function offerWands(card: ErrantCheckCard, view: CardView): void {
  const { die, check } = card;
  const needed = die === null ? 0 : aidNeeded({ ...check, die });
  for (const zealot of needed ? game.actors.contents : []) {
    if (!zealot.isOwner || !usableRelic(zealot, "wand") || resourceLeft(zealot, "favour") < needed) continue;
    const label = t("Relic.offer", { name: zealot.name, favour: needed });
    const aid = (): Posted => giveAid(zealot, card, needed);
    // A GM owns every Zealot, so there the offer is folded away.
    view[game.user.isGM ? "more" : "buttons"].push(button(`wand-${zealot.uuid}-${needed}`, label, aid));
  }
}

/** Second chances, for as long as a Check has not been won and the GM has not overruled it. */
export const afterChecks: CardAddon = {
  extend(card, view): void {
    if (!(card instanceof ErrantCheckCard) || card.success || card.ruling.verdict) return;
    offerRerolls(card, view);
    offerWands(card, view);
  },
};
