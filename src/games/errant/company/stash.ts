// Putting into a Company's stash and taking from it. Each is a gift like any other, with a card and an Undo.
import { t } from "../../../foundry/i18n.ts";
import { giveGear } from "../../../table/gear/hand-over.ts";
import { stackName, stackOf } from "../../../table/gear/stacks.ts";
import { Refusal } from "../../../table/input.ts";
import { formatCoins, moveCoins } from "../inventory/moves.ts";
import { livingMembers } from "../models/company.ts";
import { COINS, errantOf } from "../models/errant.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import { stashOf } from "../models/stash.ts";

type Character = Actor.Implementation;

/** The members whom this user plays. */
function ownMembers(stash: Character, suits: (member: Character) => unknown = Boolean): Character[] {
  const own = livingMembers({ id: stash.id ?? "" }).filter((member) => member.isOwner && suits(member));
  if (!own.length) throw new Refusal(t("Stash.nobody", { name: stash.name }));
  return own;
}

export const putCoins = (stash: Character): Promise<void> =>
  moveCoins(t("Stash.putCoins"), ownMembers(stash, errantOf), [stash]);

export const takeCoins = (stash: Character): Promise<void> =>
  moveCoins(t("Stash.takeCoins"), [stash], ownMembers(stash, errantOf));

/** One thing goes at once to a player who has one member. */
export async function takeGear({ parent }: ErrantGearModel, stash: Character): Promise<void> {
  const stack = stackOf(parent);
  const [receiver, another] = ownMembers(stash);
  if (stack) await giveGear(stash, stack, another ? {} : { receiver, atOnce: true });
}

/** What it holds, in a line. */
export function formatStash(stash: Character): string {
  const amounts = COINS.map((coin) => ({ coin, count: stashOf(stash)?.coins[coin] ?? 0 })).filter(({ count }) => count);
  const gear = gearOf(stash).flatMap(({ parent, quantity }) => (quantity ? stackName(parent.name, quantity) : []));
  return [formatCoins(amounts), ...gear].filter(Boolean).join(" · ") || t("Sheet.List.stash.empty");
}
