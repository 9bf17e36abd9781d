// Moves that only an Errant can make: gear to another of their places, and coins to another purse.
import { plural, t } from "../../../foundry/i18n.ts";
import type { Place } from "../../../rules/errant/inventory.ts";
import { actorOptions, nameOf } from "../../../table/actors.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { askReceiver, GIVE_ICON, handOver, receiversFor } from "../../../table/gear/hand-over.ts";
import { restack, stackOf, stackToJoin } from "../../../table/gear/stacks.ts";
import { Refusal } from "../../../table/input.ts";
import { COIN_RANGE, COINS, errantOf, type ErrantModel } from "../models/errant.ts";
import type { ErrantGearModel } from "../models/gear.ts";
import { COMPANY_TYPE, stashOf } from "../models/stash.ts";

/** A hand takes one of a stack, and any other place all of it. */
export async function placeGear(actor: Actor.Implementation, gear: ErrantGearModel, place: Place): Promise<void> {
  const stack = stackOf(gear.parent);
  if (!stack) return;
  const arrival = { stack, count: place === "hand" ? Math.min(1, stack.count) : stack.count, changes: { place } };
  const joined = (place !== "hand" && stackToJoin(actor, arrival)) || null;
  if (joined || arrival.count < stack.count) await restack(actor, arrival, joined);
  else await gear.parent.update({ system: { place } });
}

type Character = Actor.Implementation;
type Amounts = readonly { readonly coin: (typeof COINS)[number]; readonly count: number }[];

const purseOf = (actor?: Character): ErrantModel["coins"] | undefined => (errantOf(actor) ?? stashOf(actor))?.coins;

export const formatCoins = (amounts: Amounts): string =>
  new Intl.ListFormat(game.i18n.lang).format(
    amounts.map(({ coin, count }) => plural(`Inventory.Coins.${coin}`, count)),
  );

export const giveCoins = ({ parent: giver }: ErrantModel): Promise<void> =>
  moveCoins(t("Inventory.giveCoins"), [giver], receiversFor(giver, ["errant", "errantRetainer", COMPANY_TYPE]));

/** The very coins change hands, since they weigh by their number. */
export async function moveCoins(
  title: string,
  givers: readonly Character[],
  receivers: readonly Character[],
): Promise<void> {
  const answer = await askUser({ title, game: "errant", icon: GIVE_ICON }, (form) => {
    const from = { name: "giver", label: t("Stash.giver"), place: givers[1] ? "input" : "none" } as const;
    const uuid = form.choice(from, actorOptions(givers));
    const giver = givers.find((each) => each.uuid === uuid);
    const receiver = askReceiver(form, receivers);
    const amounts = COINS.flatMap((coin) => {
      const held = purseOf(giver)?.[coin] ?? 0;
      const room = COIN_RANGE.max - (purseOf(receiver)?.[coin] ?? 0);
      const label = t(`Inventory.Coin.${coin}`);
      const question = { name: coin, label, placeholder: "0", hint: t("Inventory.inPurse", { count: held }) };
      const count = form.number(question, { min: 0, max: Math.min(held, room) }, 0);
      return count ? { coin, count } : [];
    });
    return { answer: giver && receiver && { giver, receiver, amounts }, submit: title };
  });
  if (!answer) return;
  const { giver, receiver, amounts } = answer;
  if (!amounts.length) throw new Refusal(t("Inventory.noCoinsGiven"));
  const what = formatCoins(amounts);
  const orRefuse = t("Inventory.tooFewCoins", { name: nameOf(giver), what });
  await handOver({
    game: "errant",
    giver,
    receiver,
    what,
    loss: amounts.map(({ coin, count }): Edit => ({ path: `coins.${coin}`, add: -count, orRefuse })),
    gain: amounts.map(({ coin, count }): Edit => ({ path: `coins.${coin}`, add: count, range: COIN_RANGE })),
  });
}
