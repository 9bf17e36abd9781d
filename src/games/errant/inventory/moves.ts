// Moves that only an Errant can make: gear to another of their places, and coins to another Errant.
import { plural, t } from "../../../foundry/i18n.ts";
import type { Place } from "../../../rules/errant/inventory.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { askReceiver, GIVE_ICON, handOver, receiversFor } from "../../../table/gear/hand-over.ts";
import { restack, stackOf, stackToJoin } from "../../../table/gear/stacks.ts";
import { Refusal } from "../../../table/input.ts";
import { COIN_RANGE, COINS, errantOf, type ErrantModel } from "../models/errant.ts";
import type { ErrantGearModel } from "../models/gear.ts";

/** A hand takes one of a stack, and any other place all of it. */
export async function placeGear(actor: Actor.Implementation, gear: ErrantGearModel, place: Place): Promise<void> {
  const stack = stackOf(gear.parent);
  if (!stack) return;
  const arrival = { stack, count: place === "hand" ? Math.min(1, stack.count) : stack.count, changes: { place } };
  const joined = (place !== "hand" && stackToJoin(actor, arrival)) || null;
  if (joined || arrival.count < stack.count) await restack(actor, arrival, joined);
  else await gear.parent.update({ system: { place } });
}

/** The very coins change hands, since they weigh by their number. */
export async function giveCoins({ parent: giver }: ErrantModel): Promise<void> {
  const receivers = receiversFor(giver, ["errant", "errantRetainer"]);
  const frame = { title: t("Inventory.giveCoins"), game: "errant", icon: GIVE_ICON };
  const answer = await askUser(frame, (form) => {
    const receiver = askReceiver(form, receivers);
    const amounts = COINS.flatMap((coin) => {
      const held = errantOf(giver)?.coins[coin] ?? 0;
      const room = COIN_RANGE.max - (errantOf(receiver)?.coins[coin] ?? 0);
      const label = t(`Inventory.Coin.${coin}`);
      const question = { name: coin, label, placeholder: "0", hint: t("Inventory.inPurse", { count: held }) };
      const count = form.number(question, { min: 0, max: Math.min(held, room) }, 0);
      return count ? { coin, count } : [];
    });
    return { answer: receiver && { receiver, amounts }, submit: t("Inventory.giveCoins") };
  });
  if (!answer) return;
  const { receiver, amounts } = answer;
  if (!amounts.length) throw new Refusal(t("Inventory.noCoinsGiven"));
  const words = amounts.map(({ coin, count }) => plural(`Inventory.Coins.${coin}`, count));
  const what = new Intl.ListFormat(game.i18n.lang).format(words);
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
