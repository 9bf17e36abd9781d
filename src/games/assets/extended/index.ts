import { t } from "../../../foundry/i18n.ts";
import { tallyExtended } from "../../../rules/assets/extended.ts";
import { actorByUuid } from "../../../table/actors.ts";
import { cardOf, type Card } from "../../../table/cards/card.ts";
import { redrawCard } from "../../../table/cards/draw.ts";
import { RollCard } from "../../../table/cards/roll-card.ts";
import { onLanding } from "../../../table/cards/tumbling.ts";
import type { CardView } from "../../../table/cards/view.ts";
import type { Feature } from "../../../table/feature.ts";
import type { Options } from "../../../table/forms/form.ts";
import { attempt, forMacros } from "../../../table/input.ts";
import { lazy } from "../../../table/lazy.ts";
import type { Ask } from "../../../table/rolls/ask.ts";
import { run } from "../alarm/run.ts";
import { PoolCard, type Round } from "../pool/card.ts";
import { isTest } from "../pool/links.ts";
import { askedAbout, isAsking, stampInterruption, testInHand, testServedBy } from "./interruptions.ts";
import { recordRounds } from "./orders.ts";
import { cardsOf, currentTests, findTest, isOver, openTestsOf, seenRolls, seenTally } from "./state.ts";
import type { ExtendedTest, TestRoll } from "./test.ts";
import { answerButtons, revealButtons, rollButton, spellProgress, spellTime } from "./view.ts";

const beginTest = lazy(() => import("./begin.ts"), "beginTest");

function warnings(ask: Ask): string[] {
  const own = (ask.extra.extended as { id: string } | undefined)?.id;
  const test = testInHand(ask.actor.uuid, testServedBy((ask.raw("about") as string | undefined) ?? "", own));
  return test ? [t(test.cumulative ? "Extended.mayPause" : "Extended.mayLose", { test: test.name })] : [];
}

/** The rolls before this card's that this user may know of, and its own. */
function placeOf(card: PoolCard): { test: ExtendedTest; earlier: TestRoll[]; roll: TestRoll } | null {
  const test = findTest(card.extended.id);
  const index = test?.rolls.findIndex(({ id }) => id === card.id) ?? -1;
  const roll = test?.rolls[index];
  return test && roll ? { test, roll, earlier: seenRolls({ ...test, rolls: test.rolls.slice(0, index) }) } : null;
}

function roundOf(card: PoolCard): Round | null {
  const place = placeOf(card);
  if (!place) return null;
  const { test, earlier, roll } = place;
  const { successes, mistakes, threshold } = tallyExtended(
    earlier,
    test.revealed && !roll.lostTo ? test.threshold : null,
  );
  // Surplus that an earlier roll has already been offered is not offered again.
  return { successes: Math.min(successes, threshold ?? successes), mistakes, threshold };
}

function describeRound(card: PoolCard, view: CardView): void {
  const place = placeOf(card);
  if (!place) return;
  const { test, earlier, roll } = place;
  const tally = seenTally(test, [...earlier, roll]);
  const progress = roll.lostTo ? t("Extended.lost") : spellProgress(tally);
  view.notes.push({ text: `${test.name} · ${spellTime(test, tally.rounds)}: ${progress}` });
  if (seenRolls(test).at(-1)?.id === card.id) view.buttons.push(...revealButtons(test));
  const isLatest = test.rolls.findLast(({ by }) => by === roll.by) === roll;
  const { actor } = card;
  if (isLatest && card.message.isAuthor && actor?.isOwner && !isOver(test)) view.buttons.push(rollButton(test, actor));
}

function extend(card: Card, view: CardView): void {
  if (!isTest(card)) return;
  if (card.kind === "round") describeRound(card, view);
  const test = openTestsOf(card.actorUuid).find((each) => isAsking(card, each));
  if (!test) return;
  view.notes.push({ text: t("Extended.question", { name: card.name, test: test.name }), tone: "alarm" });
  if (game.user.isGM) view.buttons.push(...answerButtons(test));
}

let seen = new Map<string, { readonly state: string; readonly team: readonly string[] }>();

/** Redraws the cards and sheets of just the tests that have changed, and has the GM's client record them. */
function catchUp(): void {
  const before = seen;
  const stateOf = (test: ExtendedTest): string =>
    JSON.stringify([test, seenRolls(test), askedAbout(test.id).map(({ id }) => id)]);
  seen = new Map(currentTests().map((test) => [test.id, { state: stateOf(test), team: test.team }]));
  for (const id of new Set([...before.keys(), ...seen.keys()])) {
    const [was, now] = [before.get(id), seen.get(id)];
    if (was?.state === now?.state) continue;
    for (const card of [...cardsOf(id), ...askedAbout(id)]) redrawCard(card.id);
    for (const uuid of new Set([...(was?.team ?? []), ...(now?.team ?? [])])) actorByUuid(uuid)?.render(false);
  }
  if (seen.size && game.user.isActiveGM) void attempt(() => recordRounds(null));
}

function ready(): void {
  const onMessage = (message: ChatMessage.Implementation): void => {
    // After the indexes have taken the message in.
    if (cardOf(message) instanceof RollCard) queueMicrotask(catchUp);
  };
  Hooks.on("createChatMessage", onMessage);
  Hooks.on("updateChatMessage", onMessage);
  Hooks.on("deleteChatMessage", onMessage);
  Hooks.on("userConnected", catchUp);
  run.watch(catchUp);
  onLanding(catchUp);
  catchUp();
}

export const extendedTests: Feature = {
  rollAddons: [{ warnings }],
  cardAddons: [{ extend }],
  api: { extended: { begin: forMacros((options?: Options) => beginTest(options)) } },
  init() {
    PoolCard.roundOf = roundOf;
    Hooks.on("preCreateChatMessage", stampInterruption);
  },
  ready,
};
