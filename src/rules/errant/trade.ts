// What things cost and fetch, where they can be had, and how coins are shared out.
import { ANY_COUNT, anObject, oneOf, whole, wholeList, type Range } from "../arguments.ts";
import { clamp, sum } from "../numbers.ts";
import { MONEY, type Purse } from "./money.ts";

export const RARITY: Range = { min: 1, max: 5 };
/** A settlement's tier, from a hamlet to a metropolis. */
export const TIER: Range = RARITY;

/** Whether a settlement buys and sells things of this Rarity. Given a Downtime Turn, a factor reaches one higher. */
export const canTrade = (offer: { tier: number; rarity: number; factor?: boolean }): boolean =>
  whole("rarity", offer.rarity, RARITY) <=
  whole("tier", offer.tier, TIER) + Number(oneOf("factor", offer.factor ?? false, [true, false]));

/** The chance in 100 that a thing is in stock, where the GM tests for it. */
export const availability = (rarity: number): number => 100 - 10 * whole("rarity", rarity, RARITY);

/** What a sale fetches, in pennies: a tenth of the worth for each point of Rarity, unless it keeps its whole worth. */
export function resale(goods: { price: number; rarity: number; quantity?: number; keepsWorth?: boolean }): number {
  const worth = whole("price", goods.price, MONEY) * whole("quantity", goods.quantity ?? 1, ANY_COUNT);
  const tenths = whole("rarity", goods.rarity, RARITY);
  return goods.keepsWorth ? worth : Math.floor((worth * tenths) / 10);
}

export const MAKES = ["shoddy", "average", "masterwork"] as const;
export type Make = (typeof MAKES)[number];

/** A weapon's or armour's figures in another make than the price list's, which is average. */
export function inMake(listed: { price: number; rarity: number; make: Make }): {
  price: number;
  rarity: number;
  quality: number;
} {
  const step = MAKES.indexOf(oneOf("make", listed.make, MAKES)) - 1;
  return {
    price: Math.ceil(whole("price", listed.price, MONEY) * 2 ** step),
    rarity: clamp(whole("rarity", listed.rarity, RARITY) + step, RARITY),
    quality: step + 2,
  };
}

const commonFactor = (one: number, other: number): number => (other ? commonFactor(other, one % other) : one);

/**
 * Shares out each kind of coin in exact proportion to `shares`, which are whole numbers. What will not divide is
 * changed into the next smaller coin, and `left` is the pennies that remain.
 */
export function splitCoins({ purse, shares }: { purse: Partial<Purse>; shares: readonly number[] }): {
  parts: Purse[];
  left: number;
} {
  const unit = wholeList("shares", shares, ANY_COUNT).reduce(commonFactor, 0);
  if (!unit) throw new RangeError("shares must hold at least one share.");
  const units = sum(shares) / unit;
  let left = 0;
  const deal = (coin: keyof Purse): number => {
    const heap = whole(coin, anObject("purse", purse)[coin] ?? 0, MONEY) + 10 * left;
    left = heap % units;
    return Math.floor(heap / units);
  };
  const [guilders, shillings, pennies] = [deal("guilders"), deal("shillings"), deal("pennies")];
  const parts = shares
    .map((share) => share / unit)
    .map((own) => ({ guilders: guilders * own, shillings: shillings * own, pennies: pennies * own }));
  return { parts, left };
}
