import { t } from "../../../foundry/i18n.ts";
import { isWorthCancelling, type ExtendedRoll } from "../../../rules/assets/extended.ts";
import { actorByUuid } from "../../../table/actors.ts";
import { onCardsChange } from "../../../table/cards/card-index.ts";
import type { Card } from "../../../table/cards/card.ts";
import { redrawCard } from "../../../table/cards/draw.ts";
import { onLanding } from "../../../table/cards/tumbling.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import type { Feature } from "../../../table/feature.ts";
import type { Options } from "../../../table/forms/form.ts";
import { attempt, forMacros } from "../../../table/input.ts";
import { lazy } from "../../../table/lazy.ts";
import type { Ask } from "../../../table/rolls/ask.ts";
import { isApplied, run } from "../alarm/run.ts";
import { PoolCard, type Round } from "../pool/card.ts";
import { isTest } from "../pool/links.ts";
import { askingCards, isAsking, stampInterruption, testInHand, testServedBy, whoInterrupts } from "./interruptions.ts";
import { recordRounds, withdrawRound } from "./orders.ts";
import { currentTests, findTest, handedTo, isOver, openTestsOf, roundCards, seenRolls, seenTally } from "./state.ts";
import type { ExtendedTest } from "./test.ts";
import { answerButtons, revealButtons, rollButton, spellProgress, spellTime } from "./view.ts";

const beginTest = lazy(() => import("./begin.ts"), "beginTest");

function warnings(ask: Ask): string[] {
  const own = ask.extra.extended as string | undefined;
  const test = testInHand(ask.actor.uuid, testServedBy((ask.raw("about") as string | undefined) ?? "", own));
  return test ? [t(test.cumulative ? "Extended.mayPause" : "Extended.mayLose", { test: test.name })] : [];
}

/** The card's test, its own roll, and the rolls that its viewer may know of, with that one among them. */
function placeOf(card: PoolCard): { test: ExtendedTest; roll: ExtendedRoll; rolls: ExtendedRoll[] } | null {
  const test = findTest(card.extended);
  const roll = test?.rolls.find(({ id }) => id === card.id);
  if (!test || !roll) return null;
  const seen = new Set([roll, ...seenRolls(test)]);
  return { test, roll, rolls: test.rolls.filter((each) => seen.has(each)) };
}

function roundOf(card: PoolCard): Round | null {
  const place = placeOf(card);
  if (!place) return null;
  const { test, roll, rolls } = place;
  return {
    ...handedTo(test, roll.id),
    closed: Boolean(roll.closedBy ?? roll.withdrawn),
    cancellable: isWorthCancelling(rolls, roll.id),
    counts: !roll.lostTo && !roll.withdrawn && !test.abandonedBy,
  };
}

function describeRound(card: PoolCard, view: CardView): void {
  const place = placeOf(card);
  if (!place) return;
  const { test, roll, rolls } = place;
  const { withdrawn = false } = roll;
  if (game.user.isGM && !roll.closedBy && !isApplied(card)) {
    const label = t(withdrawn ? "Extended.restore" : "Extended.withdraw");
    view.more.push(
      button("withdraw", label, () => withdrawRound({ test: test.id, id: card.id, withdrawn: !withdrawn })),
    );
  }
  const tally = seenTally(test, rolls.slice(0, rolls.indexOf(roll) + 1));
  const progress = roll.lostTo ? t("Extended.lost") : spellProgress(tally);
  const standing = withdrawn ? t("Extended.withdrawn") : `${spellTime(test, tally.rounds)}: ${progress}`;
  view.notes.push({ text: `${test.name} · ${standing}` });
  if (rolls.at(-1) === roll) view.buttons.push(...revealButtons(test));
  const isLatest = rolls.findLast(({ by }) => by === roll.by) === roll;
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
  const stateOf = (test: ExtendedTest): string => JSON.stringify([test, seenRolls(test), whoInterrupts(test)]);
  seen = new Map(currentTests().map((test) => [test.id, { state: stateOf(test), team: test.team }]));
  for (const id of new Set([...before.keys(), ...seen.keys()])) {
    const [was, now] = [before.get(id), seen.get(id)];
    if (was?.state === now?.state) continue;
    [...roundCards.ids(id), ...askingCards.ids(id)].forEach(redrawCard);
    for (const uuid of new Set([...(was?.team ?? []), ...(now?.team ?? [])])) actorByUuid(uuid)?.render(false);
  }
  if (seen.size && game.user.isActiveGM) void attempt(() => recordRounds(null));
}

function ready(): void {
  onCardsChange(catchUp);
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
