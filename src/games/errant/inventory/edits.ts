// The changes that any feature may make to gear and Exhaustion, as edits that a card can undo.
import { plural, t } from "../../../foundry/i18n.ts";
import { useUp } from "../../../rules/errant/inventory.ts";
import { inPennies, pay } from "../../../rules/errant/money.ts";
import { sum } from "../../../rules/numbers.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Described } from "../../../table/changes/changes.ts";
import type { Calculate, Edit } from "../../../table/changes/edits.ts";
import { Refusal } from "../../../table/input.ts";
import { COINS, EXHAUSTION, type ErrantModel } from "../models/errant.ts";
import { gearOf, QUALITY_RANGE, type ErrantGearModel } from "../models/gear.ts";

/** Lowers Depletion or Burn. A light that runs out goes dark. */
export function depleteEdits(gear: ErrantGearModel, loss = 1): Edit[] {
  const { id: item, quantity, depletion } = gear;
  const after = useUp({ ...depletion, quantity, loss });
  const opened = after.quantity - quantity;
  return [
    { item, path: "quantity", expect: { min: 1 - opened } },
    { item, path: "depletion.value", expect: loss < depletion.value ? { min: loss + 1 } : depletion.value },
    { item, path: "depletion.value", add: after.value - depletion.value, range: { max: depletion.max } },
    ...(opened ? [{ item, path: "quantity", add: opened } as const] : []),
    ...(gear.lit && loss >= depletion.value ? [{ item, path: "lit", set: false } as const] : []),
  ];
}

export const qualityEdits = ({ id }: ErrantGearModel, loss = 1): Edit[] => [
  { item: id, path: "quality", add: -loss, range: QUALITY_RANGE },
];

/** Refuses the whole change if the piece has too few Blocks left. */
export function blockEdits({ id, blocks, parent }: ErrantGearModel, spent = 1): Edit[] {
  const orRefuse = t("Inventory.tooFewBlocks", { name: parent.name });
  return [{ item: id, path: "blocks.value", add: -spent, range: { max: blocks.max }, orRefuse }];
}

/** A True Strike or a Deflect. */
export function spendCharge({ id, kind, plus, chargesLeft, parent: { name } }: ErrantGearModel): Described {
  const words = { name, charge: t(`Magic.Charge.${kind}`), left: chargesLeft - 1 };
  const orRefuse = t("Magic.noneLeft", words);
  return {
    text: t("Magic.used", words),
    edits: [{ item: id, path: "chargesSpent", add: 1, range: { max: plus }, orRefuse }],
  };
}

/** What downtime does for magic arms. */
export function regainCharges(actor: Actor.Implementation): Described[] {
  const arms = gearOf(actor).filter(({ isMagic }) => isMagic);
  const edits = arms.map(({ id, plus }): Edit => ({ item: id, path: "chargesSpent", add: -plus }));
  const text = arms.some(({ chargesSpent }) => chargesSpent) ? t("Magic.regained") : "";
  return edits.length ? [{ text, edits }] : [];
}

/** For an Errant. Negative points take Exhaustion away. */
export const exhaustionEdits = (points = 1): Edit[] => [{ path: "exhaustion", add: points, range: EXHAUSTION }];

export const supplyOf = (actor: Actor.Implementation): number =>
  sum(gearOf(actor, "supply").map(({ quantity }) => quantity));

/** Takes from one stack after another, and refuses if they hold too little. */
export function supplyEdits(actor: Actor.Implementation, amount: number): Edit[] {
  const orRefuse = t("Inventory.tooLittleSupply", { name: nameOf(actor), amount, supply: supplyOf(actor) });
  let owed = amount;
  const edits = gearOf(actor, "supply").flatMap(({ id, quantity }): Edit | [] => {
    const taken = Math.min(owed, quantity);
    owed -= taken;
    return taken ? { item: id, path: "quantity", add: -taken, orRefuse } : [];
  });
  if (owed) throw new Refusal(orRefuse);
  return edits;
}

/** Pays a price in pennies, with change, and refuses if the purse holds too little. */
export function payEdits({ coins, parent }: ErrantModel, price: number): Edit[] {
  const orRefuse = plural("Inventory.tooPoor", price, { name: nameOf(parent), pennies: inPennies(coins) });
  if (inPennies(coins) < price) throw new Refusal(orRefuse);
  return price
    ? [{ calculate: "pay", places: COINS.map((coin) => ({ path: `coins.${coin}` })), amount: price, orRefuse }]
    : [];
}

/** The change is worked out from the purse as it is in the payment's turn. */
export const payWithChange: Calculate = ([guilders = 0, shillings = 0, pennies = 0], price) => {
  const after = pay({ purse: { guilders, shillings, pennies }, price });
  return after && COINS.map((coin) => after[coin]);
};
