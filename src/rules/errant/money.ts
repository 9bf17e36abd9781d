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
