import { t } from "../../../foundry/i18n.ts";
import { naturalEffects, type NaturalEffect } from "../../../rules/falchion/battle.ts";
import { actorByUuid } from "../../../table/actors.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import { Refusal } from "../../../table/input.ts";
import { answerTo, withdraw } from "../../../table/rolls/answers.ts";
import { rollFromClick } from "../../../table/rolls/pipeline.ts";
import { SystemSetting } from "../../../table/settings.ts";
import type { FalchionCheckCard } from "./card.ts";

/** F5, house: the GM's own words or a roll table's UUID. Blank stands for the default, in the world's language. */
export const effectSettings: Readonly<Record<NaturalEffect, SystemSetting<string>>> = {
  critical: new SystemSetting<string>("falchionCritical", { initial: "" }),
  counterattack: new SystemSetting<string>("falchionCounterattack", { initial: "" }),
  fumble: new SystemSetting<string>("falchionFumble", { initial: "" }),
  equipment: new SystemSetting<string>("falchionEquipment", { initial: "" }),
};

/** As Foundry copies it, or inside a dragged link. */
const TABLE_UUID = /(?:Compendium\.[\w.-]+\.)?RollTable\.\w{16}/;

async function drawFrom(uuid: string): Promise<string> {
  const table = await fromUuid<RollTable.Implementation>(uuid);
  if (!table) throw new Refusal(t("Falchion.tableGone", { uuid }));
  // Unlike `draw`, this posts no message, which might be seen by more users than the card is.
  const { results } = await table.roll();
  const plain = (html: string): string => new DOMParser().parseFromString(html, "text/html").body.textContent;
  return results.map(({ name, description }) => [name, plain(description)].filter(Boolean).join(": ")).join(" ");
}

async function choose(card: FalchionCheckCard, effect: NaturalEffect): Promise<void> {
  const own = effectSettings[effect].value.trim();
  const [uuid] = TABLE_UUID.exec(own) ?? [];
  await card.write({
    ruling: { effect, effectText: uuid ? await drawFrom(uuid) : own || t(`Falchion.HouseEffect.${effect}`) },
  });
}

/** A counterattack that has been made goes with it. */
async function clearEffect(card: FalchionCheckCard): Promise<void> {
  const strike = answerTo(card, card.actorUuid);
  if (!strike || (await withdraw(strike))) await card.write({ ruling: { effect: null, effectText: "" } });
}

function counterattack(card: FalchionCheckCard): Promise<void> {
  const against = actorByUuid(card.foe.uuid)?.uuid;
  return rollFromClick(card.ownedActor(), { action: "attack", against, about: card.id }, true);
}

/** F5: the GM is offered a natural result's effects, and everyone reads the one chosen. */
export function describeNaturals(card: FalchionCheckCard, view: CardView): void {
  const { effect, effectText } = card.ruling;
  const name = (id: NaturalEffect): string => t(`Falchion.Effect.${id}`);
  // A result that the GM has overruled brings nothing.
  if (card.success !== (card.natural === 1)) return;
  if (effect) {
    const undo = button("clearEffect", t("Card.undo"), () => clearEffect(card));
    const text = t("Falchion.effect", { name: name(effect), text: effectText });
    view.notes.push({ text, button: game.user.isGM ? undo : undefined });
    const hasStruck = answerTo(card, card.actorUuid);
    if (effect === "counterattack" && card.actor?.isOwner && !hasStruck) {
      view.buttons.push(button("strikeBack", t("Falchion.strikeBack"), () => counterattack(card), true));
    }
  } else if (game.user.isGM) {
    view.buttons.push(...naturalEffects(card).map((id) => button(`effect-${id}`, name(id), () => choose(card, id))));
  }
}
