// A hard choice: the GM puts two outcomes, and the roller's player takes one.
import { t } from "../../foundry/i18n.ts";
import { applyChange } from "../changes/changes.ts";
import { liveChange, type ChangeName } from "../changes/record.ts";
import { Refusal } from "../input.ts";
import type { JudgedCard } from "./card.ts";
import { offerOf, storedEffects, type Proposal } from "./effects.ts";
import { latest, mayCarryOut, takeOutcome } from "./take.ts";

export const optionsOf = ({ offers }: JudgedCard): Proposal[] =>
  offers.choice.options.map(({ effects, ...option }) => ({ ...option, effects: storedEffects(effects) }));

/** Whether one of the roller's players can read the card. */
export function hasChooser({ actor, message }: JudgedCard): boolean {
  const reads = (user: User.Implementation): boolean =>
    !message.blind && (!message.whisper.length || message.author === user || message.whisper.includes(user.id ?? ""));
  return game.users.some((user) => !user.isGM && Boolean(actor?.testUserPermission(user, "OWNER")) && reads(user));
}

export async function putChoice(read: JudgedCard, proposals: readonly Proposal[]): Promise<void> {
  const card = latest(read);
  if (card.isTaken) throw new Refusal(t("Outcomes.hasOne"));
  if (card.hasOpenChoice || !card.grade || card.grade !== read.grade) throw new Refusal(t("Refusal.stale"));
  const options = proposals.map(({ id, label, effects }) => ({ id, label, effects: JSON.stringify(effects) }));
  await card.write({ offers: { choice: { id: foundry.utils.randomID(8), grade: card.grade, options } } });
}

/** A player who cannot know the grade would go on seeing such a choice, so a GM's page withdraws it. */
export const isChoiceOutdated = (card: JudgedCard): boolean =>
  card.offers.choice.id !== "" && !card.isTaken && !card.mayHaveGrade(card.offers.choice.grade);

export const withdrawChoice = (card: JudgedCard): Promise<void> =>
  card.write({ offers: { choice: { id: "", options: [] } } });

/** Each outcome that is taken gives it a new key, so an Undo opens the choice again. */
const pickName = ({ id, offers, taken }: JudgedCard): ChangeName => ({
  card: id,
  key: `pick-${offers.choice.id}-${taken.count}`,
});

/** What the player picked, while it waits for a GM's page to carry it out. */
export function pickOf(card: JudgedCard): Proposal | undefined {
  const pick = card.hasOpenChoice && card.actor && liveChange(card.actor, pickName(card));
  const option = pick ? optionsOf(card)[Number(pick.version)] : undefined;
  return option && offerOf(card, option) ? option : undefined;
}

/** A player who cannot write all that it changes leaves their pick in their character's record. */
export async function choose(card: JudgedCard, index: number): Promise<void> {
  const option = optionsOf(card)[index];
  const offer = option && offerOf(card, option);
  if (!offer || !card.actor) throw new Refusal(t("Outcomes.impossible", { name: card.name }));
  if (mayCarryOut(card, offer)) await takeOutcome(card, option, { byChoice: true });
  else await applyChange(card.actor, { ...pickName(card), version: String(index) }, () => ({ text: "", edits: [] }));
}
