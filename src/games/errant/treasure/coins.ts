import { plural, t } from "../../../foundry/i18n.ts";
import type { Purse } from "../../../rules/errant/money.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { COIN_RANGE, COINS } from "../models/errant.ts";

/** Such as "3 guilders and 5 pennies". */
export function coinsText(purse: Partial<Purse>): string {
  const words = COINS.flatMap((coin) => (purse[coin] ? plural(`Inventory.Coins.${coin}`, purse[coin]) : []));
  return game.i18n.getListFormatter().format(words) || t("Hoard.noCoins");
}

/** Adds these very coins, or with negative counts takes them. It refuses if that cannot be done in full. */
export const coinEdits = (actor: Actor.Implementation, coins: Partial<Purse>): Edit[] =>
  COINS.flatMap((coin): Edit | [] => {
    const add = coins[coin] ?? 0;
    const orRefuse = t(add > 0 ? "Hoard.purseFull" : "Hoard.coinsGone", { name: nameOf(actor) });
    return add ? { path: `coins.${coin}`, add, range: COIN_RANGE, orRefuse } : [];
  });
