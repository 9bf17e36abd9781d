// What is done with a hoard: it is revealed, taken from and split.
import { plural, t } from "../../../foundry/i18n.ts";
import { inPennies, type Purse } from "../../../rules/errant/money.ts";
import { splitCoins } from "../../../rules/errant/trade.ts";
import { actorOptions, nameOf, ownedActor } from "../../../table/actors.ts";
import { postCard, type Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { receiveGifts } from "../../../table/changes/gifts.ts";
import { askOrRead, type Questions } from "../../../table/forms/ask-user.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { candidates } from "../../../table/forms/pick-actor.ts";
import { gainEdits, lossEdits, stackName, stackOf } from "../../../table/gear/stacks.ts";
import { Refusal, requireGm } from "../../../table/input.ts";
import { slotsText } from "../inventory/words.ts";
import { livingMembers } from "../models/company.ts";
import { COINS, errantOf } from "../models/errant.ts";
import { shareOf, shareXpEdits } from "../models/following.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import type { HoardModel } from "../models/hoard.ts";
import { coinEdits, coinsText } from "./coins.ts";

type Character = Actor.Implementation;

export const TAKE_ICON = "fa-solid fa-hand";

export const contentsOf = ({ parent }: HoardModel): ErrantGearModel[] =>
  gearOf(parent).filter(({ quantity }) => quantity);

/** Its size, and for a valuable its worth. */
export function aboutLoot({ kind, price, quarters, quantity }: ErrantGearModel): string {
  const size = slotsText(quarters * quantity);
  return kind === "valuable" && price ? t(quantity > 1 ? "Hoard.worthEach" : "Hoard.worth", { size, price }) : size;
}

function inWorld({ parent }: HoardModel): Character {
  if (parent.pack) throw new Refusal(t("Hoard.inPack", { name: parent.name }));
  return ownedActor(parent.uuid, nameOf(parent));
}

export async function reveal(hoard: HoardModel): Posted {
  requireGm();
  const actor = inWorld(hoard);
  if (hoard.isRevealed) return null;
  const reveals = hoard.reveals + 1;
  await actor.update({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER }, system: { reveals } });
  return postCard({
    id: `${actor.id?.slice(0, 11)}H${reveals.toString(36).padStart(4, "0")}`,
    type: "errantHoard",
    system: { hoardUuid: actor.uuid, name: nameOf(actor) },
    visibility: "public",
  });
}

export async function conceal(hoard: HoardModel): Promise<void> {
  requireGm();
  await inWorld(hoard).update({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE } });
}

/** Asks who takes it only if this user could be acting as several, and opens no dialog if nothing is asked. */
function askTaking<Answer>(
  title: string,
  options: Options,
  hasQuestions: boolean,
  read: (form: Form) => Answer,
): Promise<{ taker: Character | undefined; taken: Answer } | null> {
  const suits = (actor: Character): boolean => actor.isOwner && errantOf(actor) !== null;
  const takers = options.actor instanceof Actor ? [options.actor as Character].filter(suits) : candidates(suits);
  if (!takers[0]) throw new Refusal(t("Refusal.nobodySuits"), "actor");
  const questions: Questions<{ taker: Character | undefined; taken: Answer }> = (form) => {
    const question = { name: "actor", label: t("Pick.character"), place: takers[1] ? "input" : "none" } as const;
    const uuid = form.choice(question, actorOptions(takers), takers[1] ? undefined : takers[0]?.uuid);
    return { answer: { taker: takers.find((each) => each.uuid === uuid), taken: read(form) }, submit: t("Hoard.take") };
  };
  const dialog = hasQuestions || takers.length > 1;
  return askOrRead({ title, game: "errant", icon: TAKE_ICON }, { dialog, ...options }, questions);
}

/** The hoard's record decides between two who reach at once, and only then does the winner get anything. */
async function handOut(hoard: HoardModel, taker: Character, what: string, loss: Edit[], gain: Edit[]): Posted {
  const actor = inWorld(hoard);
  const names = { hoard: nameOf(actor), receiver: nameOf(ownedActor(taker.uuid, nameOf(taker))), what };
  const hidden = !hoard.isRevealed;
  const gift = { to: taker.uuid, text: t("Give.receives", names), edits: gain };
  const message = await postReport({
    game: "errant",
    title: what,
    actor: taker,
    visibility: hidden ? "gm" : "public",
    changes: [{ actor, text: t("Hoard.taken", names), hidden, edits: loss, gift }],
  });
  await receiveGifts(actor);
  return message;
}

export async function takeGear(hoard: HoardModel, gear: ErrantGearModel, options: Options = {}): Posted {
  const { id, quantity: max, parent } = gear;
  const { name } = parent;
  const question = { name: "quantity", label: t("Stack.count", { max }), placeholder: String(max) };
  const answer = await askTaking(t("Hoard.takeThis", { name }), options, max > 1, (form) =>
    form.number({ ...question, place: max > 1 ? "input" : "none" }, { min: 1, max }, max),
  );
  if (!answer?.taker) return null;
  const { taker, taken: count } = answer;
  const stack = stackOf(hoard.parent.items.get(id));
  if (!stack?.count) throw new Refusal(t("Stack.gone", { name }));
  const gain = gainEdits(taker, { stack, count, changes: stack.handedOver });
  // An emptied stack stays, since someone else who took part of it may still be writing to it.
  const loss = lossEdits(stack, count).filter((edit) => !("remove" in edit));
  return handOut(hoard, taker, stackName(name, count), loss, gain);
}

const eachCoin = (count: (coin: keyof Purse) => number): Purse => ({
  guilders: count("guilders"),
  shillings: count("shillings"),
  pennies: count("pennies"),
});

export async function takeCoins(hoard: HoardModel, options: Options = {}): Posted {
  const isNamed = COINS.some((coin) => coin in options);
  const given = isNamed ? options : { ...hoard.coins, ...options };
  const answer = await askTaking(t("Hoard.takeCoins"), given, true, (form) =>
    eachCoin((coin) => {
      const max = hoard.coins[coin];
      const label = t("Hoard.upTo", { coin: t(`Inventory.Coin.${coin}`), max });
      return form.number({ name: coin, label, placeholder: "0", place: max ? "input" : "none" }, { min: 0, max }, 0);
    }),
  );
  if (!answer?.taker) return null;
  const { taker, taken } = answer;
  if (!inPennies(taken)) throw new Refusal(t("Hoard.noneTaken"));
  const loss = coinEdits(
    hoard.parent,
    eachCoin((coin) => -taken[coin]),
  );
  return handOut(hoard, taker, coinsText(taken), loss, coinEdits(taker, taken));
}

export interface Split {
  readonly parts: { readonly actor: Character; readonly coins: Purse }[];
  /** The pennies that will not divide. */
  readonly left: number;
}

/** How the Company would share the coins. Null if nobody in it has a share. */
export function splitOf({ coins }: HoardModel): Split | null {
  const sharers = livingMembers().filter((member) => errantOf(member) && shareOf(member) > 0);
  if (!sharers.length) return null;
  const { parts, left } = splitCoins({ purse: coins, shares: sharers.map((each) => Math.round(100 * shareOf(each))) });
  return { parts: sharers.map((actor, at) => ({ actor, coins: eachCoin((coin) => parts[at]?.[coin] ?? 0) })), left };
}

export const canSplit = (hoard: HoardModel): boolean => inPennies(hoard.coins) > (splitOf(hoard)?.left ?? 0);

export const leftText = (left: number): string => (left ? plural("Hoard.left", left) : t("Hoard.noneLeft"));

/** One action on the hoard and on every sharer, so it is a GM's. */
export async function split(hoard: HoardModel): Posted {
  requireGm();
  const actor = inWorld(hoard);
  const name = nameOf(actor);
  const shared = splitOf(hoard);
  if (!hoard.isRevealed) throw new Refusal(t("Hoard.revealFirst", { name }));
  if (!shared) throw new Refusal(t("Hoard.noSharers"));
  if (!canSplit(hoard)) throw new Refusal(t("Hoard.tooFew", { name }));
  const { parts, left } = shared;
  const shares = parts.map(({ actor: sharer, coins }) => {
    const xp = shareXpEdits(sharer, inPennies(coins));
    const words = { name: nameOf(sharer), coins: coinsText(coins) };
    const text = t(xp.length ? "Hoard.shareWithXp" : "Hoard.share", words);
    return { actor: sharer, text, edits: [...coinEdits(sharer, coins), ...xp] };
  });
  const edits = coinEdits(
    actor,
    eachCoin((coin) => (coin === "pennies" ? left : 0) - hoard.coins[coin]),
  );
  return postReport({
    game: "errant",
    title: t("Hoard.splitTitle", { name }),
    subtitle: coinsText(hoard.coins),
    visibility: "public",
    changes: [...shares, { actor, text: leftText(left), edits }],
  });
}
