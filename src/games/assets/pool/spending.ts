// Making a spend, from its dialog to its line on the card.
import { t } from "../../../foundry/i18n.ts";
import { worstDice, type SpendSource } from "../../../rules/assets/standing.ts";
import { D6 } from "../../../rules/numbers.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import type { Form } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { facesOf } from "../../../table/rolls/dice.ts";
import type { HouseSpend } from "../house.ts";
import { paySavvy, savvyOf, tooLittleSavvy } from "../savvy/pay.ts";
import type { PoolCard } from "./card.ts";
import type { CardSpend } from "./fields.ts";
import { USEFUL, usefulSpends } from "./spends.ts";

type Choice = HouseSpend & { readonly text: string };

const inHand = (card: PoolCard, source: SpendSource): number =>
  source === "savvy" ? savvyOf(card.ownedActor()) : card.result.surplus;

/** Throws unless the spend can be made as things stand now. */
function check(card: PoolCard, source: SpendSource, entry?: HouseSpend): asserts entry is HouseSpend {
  if (!entry || !game.messages.has(card.id) || !USEFUL[entry.effect](card)) throw new Refusal(t("Refusal.stale"));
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

/** The new dice go in the same write as the spend, which is also how Dice So Nice learns of them. */
async function record(card: () => PoolCard, key: string, spend: CardSpend): Promise<void> {
  const dice = spend.effect === "reroll" ? worstDice(card().faces, spend.amount) : [];
  const roll = dice.length ? await new Roll(`${dice.length}d6`).evaluate() : null;
  const rerolls = roll ? facesOf(roll, D6).map((face, index) => ({ die: dice[index], face })) : [];
  const { message } = card();
  const rolls = roll && [...message.rolls, roll].map((each) => JSON.stringify(each));
  await message.update({ system: { spends: { [key]: { ...spend, rerolls } } }, ...(rolls && { rolls }) });
}

export async function spendOn({ message }: PoolCard, source: SpendSource): Promise<void> {
  // Others may change the card while the dialog is open.
  const card = (): PoolCard => message.system as unknown as PoolCard;
  const choice = await askSpend(card(), source);
  if (!choice) return;
  check(card(), source, choice);
  const { label, effect, cost, amount, text } = choice;
  const key = foundry.utils.randomID();
  const refund = source === "savvy" ? await paySavvy(card().ownedActor(), { card: card().id, key }, choice) : null;
  try {
    await record(card, key, { source, label, effect, cost, amount, text, undone: false });
  } finally {
    if (!card().spends[key]) await refund?.();
  }
}
