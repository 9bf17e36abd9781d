import { plural, t } from "../../../foundry/i18n.ts";
import { worstDice, type SpendEffect, type SpendSource } from "../../../rules/assets/standing.ts";
import { D6 } from "../../../rules/numbers.ts";
import { undoneNote } from "../../../table/cards/change-notes.ts";
import { payAndWrite } from "../../../table/cards/post.ts";
import { button, type CardView, type Note } from "../../../table/cards/view.ts";
import { liveChange } from "../../../table/changes/record.ts";
import { undoChange } from "../../../table/changes/undo.ts";
import { facesOf } from "../../../table/dice.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import type { Form } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { withdraw } from "../../../table/rolls/answers.ts";
import { houseList, type HouseSpend } from "../models/house-lists.ts";
import { entriesFor, isOfThisRun } from "../models/run.ts";
import { savvyCost, savvyOf, tooLittleSavvy } from "../savvy/pay.ts";
import type { CardSpend, PoolCard } from "./card.ts";
import { canCancel, isOpen, offerButton, onPoolCards } from "./follow-ups.ts";

/** Whether an effect would do anything to the card. None of these may depend on a hidden threshold. */
const USEFUL: Record<SpendEffect, (card: PoolCard) => boolean> = {
  dice: () => false,
  reroll: (card) => isOpen(card) && !card.result.fumble && worstDice(card.faces, 1).length > 0,
  cancel: canCancel,
  impact: (card) => card.showsStakes && card.stakes.impact !== "strong",
  describe: () => true,
};

const usefulSpends = (card: PoolCard, source: SpendSource): HouseSpend[] =>
  houseList(`${source}Spends`).filter(({ effect }) => USEFUL[effect](card));

type Choice = HouseSpend & { readonly text: string };

const inHand = (card: PoolCard, source: SpendSource): number =>
  source === "savvy" ? savvyOf(card.ownedActor()) : card.result.surplus;

/** Throws unless the spend can be made as things stand now. */
function check(card: PoolCard, source: SpendSource, entry?: HouseSpend): asserts entry is HouseSpend {
  if (!entry || !game.messages.has(card.id) || card.withdrawn || !USEFUL[entry.effect](card))
    throw new Refusal(t("Refusal.stale"));
  const { cost } = entry;
  const left = inHand(card, source);
  if (cost <= left) return;
  throw new Refusal(
    source === "savvy" ? tooLittleSavvy(card.ownedActor(), cost) : t("Spend.tooLittle", { cost, left }),
  );
}

function askSpend(card: PoolCard, source: SpendSource): Promise<Choice | null> {
  const left = inHand(card, source);
  const useful = usefulSpends(card, source);
  const [cheapest] = useful.toSorted((one, other) => one.cost - other.cost);
  check(card, source, cheapest);
  const entries = useful.filter(({ cost }) => cost <= left);
  const options = entries.map(({ id, label }) => ({ value: id, label }));
  const read = (form: Form): { answer: Choice; submit: string } => {
    const id = form.choice({ name: "spend", label: t("Spend.on"), hint: t("Spend.house") }, options);
    const entry = entries.find((each) => each.id === id) ?? cheapest;
    const described = entry.effect === "describe";
    const text = described ? form.text({ name: "text", label: t("Spend.what") }) : "";
    if (described && !text && !form.problems.length) form.problems.push(new Refusal(t("Spend.undescribed"), "text"));
    return { answer: { ...entry, text }, submit: t(`Spend.Price.${source}`, { cost: entry.cost, left }) };
  };
  const title = t(`Spend.Title.${source}`, { name: card.name });
  return askUser({ title, game: "assets", icon: "fa-solid fa-clover", classes: ["errantry-spend"] }, read);
}

/** Two users who spend savvy on a card at once ask for the same change, which the character's record makes once. */
const nextSavvyKey = ({ spends }: PoolCard): string =>
  `spend${Object.values(spends).filter(({ source }) => source === "savvy").length}`;

/** Whether its surplus, or the mistake that it cancels, went in some other way while it was being made. */
function foundNothing(card: PoolCard, key: string): boolean {
  if (card.result.lapsed.some((spend) => spend === card.spends[key])) return true;
  const last = card.liveSpends.findLast(({ effect }) => effect === "cancel");
  if (!last || last !== card.spends[key]) return false;
  if (card.withdrawn || entriesFor(card.id).some(({ kind, undone }) => kind === "withdrawn" && !undone)) return true;
  return !card.round && card.result.spare >= last.amount;
}

async function spendOn({ message }: PoolCard, source: SpendSource): Promise<void> {
  // Others may change the card while the dialog is open.
  const card = (): PoolCard => message.system as PoolCard;
  const choice = await askSpend(card(), source);
  if (!choice) return;
  check(card(), source, choice);
  const { label, effect, cost, amount, text } = choice;
  const key = source === "savvy" ? nextSavvyKey(card()) : foundry.utils.randomID();
  const dice = effect === "reroll" ? worstDice(card().faces, amount) : [];
  const rolls = dice.length ? [await new Roll(`${dice.length}d6`).evaluate()] : [];
  const rerolls = rolls.flatMap((roll) => facesOf(roll, D6)).map((face, index) => ({ die: dice[index], face }));
  const system = { spends: { [key]: { source, label, effect, cost, amount, text, rerolls, undone: false } } };
  if (source === "surplus") await card().write(system, rolls);
  else {
    const actor = card().ownedActor();
    const price = { ...savvyCost(actor, key, choice), onUndo: { spends: { [key]: { undone: true } } } };
    if (!(await payAndWrite(card(), actor, price, system, rolls))) throw new Refusal(t("Changes.stale"));
  }
  if (!foundNothing(card(), key)) return;
  await refund(card(), key, source);
  throw new Refusal(t("Changes.stale"));
}

async function refund(card: PoolCard, key: string, source: SpendSource): Promise<void> {
  const actor = source === "savvy" ? card.ownedActor() : null;
  if (actor && !(await undoChange(actor, { card: card.id, key }))) return;
  // The undo has marked the card already, unless it was surplus or the payment is of format 1.
  await card.write({ spends: { [key]: { undone: true } } });
}

export const altersMistakes = ({ effect }: CardSpend): boolean => effect !== "impact" && effect !== "describe";

async function undoSpend(card: PoolCard, key: string, spend: CardSpend): Promise<void> {
  const isCounted = altersMistakes(spend) && !cameTooLate(card, spend);
  if (isCounted && !isOfThisRun(card)) throw new Refusal(t("Spend.sealed"));
  // The roll could not have been made without them.
  if (spend.effect === "dice") return void (await withdraw(card));
  if (isCounted && !isOpen(card)) throw new Refusal(t("Spend.counted"));
  await refund(card, key, spend.source);
}

/** Whether it cancelled a mistake that the GM was, at that moment, putting in the alarm pool. */
function cameTooLate(card: PoolCard, spend: CardSpend): boolean {
  const entry = isOfThisRun(card) ? entriesFor(card.id).at(-1) : card.message.flags.errantry?.entry;
  const last = card.liveSpends.findLast(({ effect }) => effect === "cancel");
  return spend === last && entry?.kind === "mistakes" && !entry.undone && entry.dice > (card.setback?.dice ?? 0);
}

/** A player cannot take back dice that they have seen, nor what the alarm pool has already counted. */
function canUndo(card: PoolCard, key: string, spend: CardSpend): boolean {
  const { source, effect } = spend;
  const { actor, id, message } = card;
  if (source === "savvy" && !(actor?.isOwner && liveChange(actor, { card: id, key }))) return false;
  const harmless =
    effect === "cancel" ? isOpen(card) || cameTooLate(card, spend) : effect === "impact" || effect === "describe";
  return game.user.isGM || (message.isOwner && harmless);
}

function format({ source, effect, label, cost, amount, text, rerolls }: CardSpend): string {
  const faces = rerolls.map(({ face }) => face).join(", ");
  const detail = faces ? t("Spend.rerolled", { faces }) : effect === "dice" ? plural("Pool.single", amount) : text;
  return t(`Spend.Line.${source}`, { cost, what: detail ? t("Spend.detail", { label, detail }) : label });
}

function noteFor(card: PoolCard, key: string, spend: CardSpend): Note {
  const line = format(spend);
  if (spend.undone) return undoneNote(line);
  const undo = button(`undoSpend-${key}`, t("Card.undo"), () => undoSpend(card, key, spend));
  const fault = card.result.lapsed.includes(spend) ? "lapsed" : cameTooLate(card, spend) && "late";
  return {
    ...(fault ? { text: t(`Spend.${fault}`, { line }), tone: "muted" } : { text: line }),
    button: canUndo(card, key, spend) ? undo : undefined,
  };
}

/** A6, A7: a line for each spend, and the owner's ways to make one. */
export const spendsOnCards = onPoolCards((card: PoolCard, view: CardView) => {
  view.notes.push(...Object.entries(card.spends).map(([key, spend]) => noteFor(card, key, spend)));
  if (!card.message.isOwner || !isOfThisRun(card) || card.kind === "bypass") return;
  const left = card.result.surplus;
  const offered = { savvy: Boolean(card.actorUuid), surplus: left > 0 };
  for (const source of ["savvy", "surplus"] as const) {
    if (!offered[source] || !usefulSpends(card, source).length) continue;
    const label = t(`Spend.Button.${source}`, { left });
    offerButton(
      card,
      view,
      button(source, label, () => spendOn(card, source)),
    );
  }
});
