import { whole, type Range } from "../arguments.ts";

export const MONEY: Range = { min: 0, max: 999_999_999_999 };

export interface Purse {
  readonly guilders: number;
  readonly shillings: number;
  readonly pennies: number;
}

export const inPennies = ({ guilders = 0, shillings = 0, pennies = 0 }: Partial<Purse>): number =>
  100 * whole("guilders", guilders, MONEY) +
  10 * whole("shillings", shillings, MONEY) +
  whole("pennies", pennies, MONEY);

/** The fewest coins that make up a sum. */
export const inCoins = (pennies: number): Purse => ({
  guilders: Math.floor(whole("pennies", pennies, MONEY) / 100),
  shillings: Math.floor(pennies / 10) % 10,
  pennies: pennies % 10,
});

/** What a downtime costs, in pennies: half of the Errant's money. */
export const livingCosts = (pennies: number): number => Math.floor(whole("pennies", pennies, MONEY) / 2);

/** The purse after a payment, or null if it holds too little. Small coins go first, which lightens the load. */
export function pay({ purse, price }: { purse: Purse; price: number }): Purse | null {
  if (inPennies(purse) < whole("price", price, MONEY)) return null;
  const pennies = Math.min(purse.pennies, price);
  const shillings = Math.min(purse.shillings, Math.ceil((price - pennies) / 10));
  const guilders = Math.max(0, Math.ceil((price - pennies - 10 * shillings) / 100));
  const change = inCoins(inPennies({ guilders, shillings, pennies }) - price);
  return {
    guilders: purse.guilders - guilders,
    shillings: purse.shillings - shillings + change.shillings,
    pennies: purse.pennies - pennies + change.pennies,
  };
}
