import { tallyExtended } from "../../../rules/assets/extended.ts";
import { CardIndex } from "../../../table/cards/card-index.ts";
import type { Card } from "../../../table/cards/card.ts";
import { RollCard, type Setback } from "../../../table/cards/roll-card.ts";
import { currentTests, findTest, isOver } from "../extended/state.ts";
import { isTest } from "../pool/links.ts";
import { currentRun } from "./run.ts";

/** The run in which a card was rolled. */
const runOf = (card: Card): number | undefined => card.message.flags.errantry?.run;

export const isOfThisRun = (card: Card): boolean => runOf(card) === currentRun().number;

export function stampRun(message: ChatMessage.Implementation): void {
  const system: unknown = message.system;
  if (system instanceof RollCard) message.updateSource({ flags: { errantry: { run: currentRun().number } } });
}

/** A12: an extended test holds its rounds' ordinary mistakes, and a fumble brings the earlier ones along. */
export function setbackOf(card: RollCard): Setback | null {
  const { setback } = card;
  const roll = isTest(card) && findTest(card.extended.id)?.rolls.find(({ id }) => id === card.id);
  if (!setback || !roll) return setback;
  return roll.fumble ? { ...setback, dice: roll.mistakes + (roll.carried ?? 0) } : null;
}

// Not by its setback, which an assist changes with no update to this card.
const byRun = new CardIndex((card) => (card instanceof RollCard ? String(runOf(card)) : ""));

export const cardsOfRun = (number: number): string[] => byRun.find(String(number)).map(({ id }) => id);

/** A card, or an extended test that is over. */
export interface Waiting {
  readonly id: string;
  readonly name: string;
  readonly dice: number;
  readonly fumble: boolean;
  readonly secret: boolean;
}

/**
 * This run's mistakes that have never been applied, as far as this user can see them. A card that the GM has undone
 * does not wait again, or the next alarm roll would overrule them.
 */
export function waitingMistakes(): Waiting[] {
  const { entries, number } = currentRun();
  const applied = new Set(entries.map(({ card }) => card));
  const cards = byRun
    .find(String(number))
    .filter(isTest)
    .flatMap((card) => {
      const setback = !applied.has(card.id) && card.message.isContentVisible && setbackOf(card);
      return setback ? { id: card.id, name: card.name, ...setback, secret: !card.isPublic } : [];
    });
  const tests = currentTests().flatMap((test) => {
    const { id, name, rolls } = test;
    const secret = rolls.some((roll) => roll.secret && !roll.closedBy);
    const dice = isOver(test) && (!secret || game.user.isGM) && tallyExtended(rolls).mistakes;
    return dice ? { id, name, dice, fumble: false, secret } : [];
  });
  return [...cards, ...tests];
}

/** A9: what the next alarm roll, or the end of the run, takes in by itself. */
export const isOrdinary = ({ fumble, secret }: Waiting): boolean => !fumble && !secret;
