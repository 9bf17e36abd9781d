import type { ExtendedRoll } from "../../../rules/assets/extended.ts";
import { CardIndex } from "../../../table/cards/card-index.ts";
import type { Card } from "../../../table/cards/card.ts";
import { isAnimating } from "../../../table/cards/dice-so-nice.ts";
import { keptMessage } from "../../../table/cards/kept.ts";
import { attempt } from "../../../table/input.ts";
import { JudgedCard } from "../../../table/outcomes/card.ts";
import { RollCard, type Setback } from "../../../table/rolls/roll-card.ts";
import { currentRun, isApplied, isOfThisRun, runOf } from "../models/run.ts";
import { alarmIsOn, alarmWithoutAssets } from "../models/settings.ts";
import { isPoolCard } from "../rolls/links.ts";
import { currentTests, findTest, heldBy, isOver } from "../rolls/rounds.ts";
import { altersMistakes } from "../rolls/spends.ts";
import type { ResponseCard } from "./response-card.ts";

/** The cards that this page has sent, and not yet heard back of. */
const onTheirWay = new Set<string | null>();

export const isResponse = (card: Card | null): card is ResponseCard => card?.message.type === "alarmResponse";

/** A card that is restored stays in its own run. */
export function stampRun(message: ChatMessage.Implementation): void {
  const { id, system } = message;
  if (!(system instanceof JudgedCard) || keptMessage(id ?? "")) return;
  onTheirWay.add(id);
  message.updateSource({ flags: { errantry: { run: currentRun().number } } });
}

/** For cards that came too late for the run in which they were rolled, whose mistakes would otherwise be lost. */
export async function moveToThisRun(ids: readonly string[]): Promise<void> {
  const flags = { errantry: { run: currentRun().number } };
  const updates = ids.flatMap((_id) => (game.messages.has(_id) ? { _id, flags } : []));
  if (updates.length) await ChatMessage.updateDocuments(updates);
}

export function checkStamp({ id, system }: ChatMessage.Implementation): void {
  if (onTheirWay.delete(id) && system instanceof RollCard && !isOfThisRun(system))
    void attempt(() => moveToThisRun([system.id]));
}

/** A12: an extended test holds its rounds' ordinary mistakes, and a fumble brings the earlier ones along. */
function asRound<Owed extends Pick<Setback, "dice">>(owed: Owed, roll?: ExtendedRoll): Owed | null {
  if (!roll) return owed;
  return roll.carried === undefined ? null : { ...owed, dice: roll.mistakes + roll.carried };
}

export function setbackOf(card: RollCard): Setback | null {
  const { setback } = card;
  const test = isPoolCard(card) ? findTest(card.extended) : undefined;
  const roll = test?.rolls.find(({ id }) => id === card.id);
  return setback && asRound(setback, roll);
}

/** S4: a d20 reaches the alarm only during a run, or at a table that has asked for it. */
export const feedsAlarm = (card: Card): boolean =>
  alarmWithoutAssets.value || (alarmIsOn() && (card.game === "assets" || currentRun().started));

export const kindOf = (card: RollCard, { fumble, owed }: Setback): "fumble" | "mistakes" | "failure" =>
  fumble ? "fumble" : owed || isPoolCard(card) ? "mistakes" : "failure";

export const deedOf = ({ offers, actionKind }: RollCard): string => offers.kind || (actionKind ?? "");

export const spendsOn = (card: Card): number => (isPoolCard(card) ? card.liveSpends.filter(altersMistakes).length : 0);

/** A card, or the public or the private part of an extended test that is over. */
export interface Waiting {
  readonly id: string;
  readonly name: string;
  readonly dice: number;
  readonly fumble: boolean;
  readonly secret: boolean;
  readonly deed: string;
  readonly spends: number;
}

function owedBy(card: Card): Waiting | null {
  if (!isPoolCard(card)) return null;
  const setback = card.message.isContentVisible ? card.setback : null;
  if (!setback?.owed) return null;
  return {
    id: card.id,
    name: card.name,
    ...setback,
    secret: !card.isPublic,
    deed: deedOf(card),
    spends: spendsOn(card),
  };
}

export const byRun = new CardIndex((card) => (isPoolCard(card) ? String(runOf(card)) : ""), owedBy);

/** This run's mistakes that are neither applied nor withdrawn, as far as this user can see them. */
export function waitingMistakes(): Waiting[] {
  const tests = currentTests();
  const rounds = new Map(tests.flatMap(({ rolls }) => rolls.map((roll) => [roll.id, roll] as const)));
  const cards = byRun
    .summaries(String(currentRun().number))
    .filter((owed) => !isApplied(owed))
    .map((owed) => asRound(owed, rounds.get(owed.id)));
  const held = tests.filter(isOver).flatMap((test) =>
    (game.user.isGM ? [false, true] : [false]).map((secret) => {
      const dice = heldBy(test, secret);
      return dice ? { id: test.id, name: test.name, dice, fumble: false, secret, deed: "", spends: 0 } : null;
    }),
  );
  return [...cards, ...held].filter((each) => each !== null);
}

/** A9: what the next alarm roll, or the end of the run, takes in by itself. */
export const isOrdinary = ({ fumble, secret }: Waiting): boolean => !fumble && !secret;

export const waitingFumbles = (): Waiting[] => waitingMistakes().filter(({ id, fumble }) => fumble && !isAnimating(id));
