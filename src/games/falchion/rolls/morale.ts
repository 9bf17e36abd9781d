// F9, house: a creature's Morale, and the moments at which a card offers it.
import { t } from "../../../foundry/i18n.ts";
import { testsMorale } from "../../../rules/falchion/battle.ts";
import { hashOf } from "../../../rules/hash.ts";
import { MORALE } from "../../../rules/morale.ts";
import { nameOf } from "../../../table/actors.ts";
import { cardOrKept, type Card } from "../../../table/cards/card.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import { inForce, recordOf } from "../../../table/changes/record.ts";
import { systemOf } from "../../../table/models/system.ts";
import { postMorale } from "../../../table/morale.ts";
import { CreatureModel } from "../models/creature.ts";
import { fighterOf } from "../models/fighter.ts";
import type { FalchionCheckCard } from "./card.ts";

/** The same on every client, so that two GMs who take up one offer post one card. */
const moraleCardId = (card: Card, { uuid }: Actor.Implementation): string => hashOf(`morale ${card.id} ${uuid}`);

export function rollMorale(creature: Actor.Implementation, offeredOn?: Card): Posted {
  return postMorale(creature, {
    game: "falchion",
    morale: systemOf(creature, CreatureModel).morale,
    sequel: (result) => t(`Falchion.Morale.${result}`, { name: nameOf(creature) }),
    ...(offeredOn && { about: offeredOn.id, id: moraleCardId(offeredOn, creature) }),
  });
}

/** To the GM, once, for a creature that stands and that can break. `why` is the key of the offer's line. */
export function offerMorale(card: Card, view: CardView, creature: Actor.Implementation | null, why: string): void {
  const system = fighterOf(creature);
  if (!game.user.isGM || !creature || !(system instanceof CreatureModel) || !system.hp.value) return;
  if (system.morale < MORALE.min || system.morale >= MORALE.max || cardOrKept(moraleCardId(card, creature))) return;
  const control = button(`morale-${creature.uuid}`, t("Falchion.Morale.roll"), () => rollMorale(creature, card));
  view.notes.push({ text: t(why, { name: nameOf(creature) }), button: control });
}

export function offerMoraleAtHalf(card: FalchionCheckCard, view: CardView): void {
  const foe = game.user.isGM ? card.opponent : null;
  const max = fighterOf(foe)?.hp.max;
  if (!foe || !max) return;
  const isTested = inForce(recordOf(foe))
    .flatMap((change) => (change.card === card.id && change.result?.moves) || [])
    .some(({ path, from, to }) => path === "hp.value" && testsMorale({ from: Number(from), to: Number(to), max }));
  if (isTested) offerMorale(card, view, foe, "Falchion.Morale.atHalf");
}
