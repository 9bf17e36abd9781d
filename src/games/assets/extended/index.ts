import { t } from "../../../foundry/i18n.ts";
import { actorByUuid } from "../../../table/actors.ts";
import type { Card, Dependency } from "../../../table/cards/card.ts";
import { onCardWrites } from "../../../table/cards/store.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import type { Feature } from "../../../table/feature.ts";
import type { Options } from "../../../table/forms/form.ts";
import { attempt, forMacros, Refusal, sameName } from "../../../table/input.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import { isApplied, run, type ExtendedTest } from "../models/run.ts";
import type { PoolCard } from "../rolls/card.ts";
import { isPoolCard } from "../rolls/links.ts";
import { currentTests, findTest, isOver, openTestsOf, placeOf, seenRolls, seenTally } from "../rolls/rounds.ts";
import { beginTest } from "./begin.ts";
import {
  askingCards,
  hasOpenQuestion,
  isAsking,
  stampInterruption,
  testsAskedAbout,
  testServedBy,
  testsInHand,
  whoInterrupts,
} from "./interruptions.ts";
import { amendTest, recordRounds, stopJob, withdrawRound } from "./jobs.ts";
import { answerButtons, formatProgress, formatTime, revealButtons, rollButton } from "./view.ts";

/** The roll option `extended`: the test's id or name. */
function askExtended(form: RollForm, tags: readonly string[]): [] {
  if (!tags.includes("assets.test")) return [];
  const tests = openTestsOf(form.actor.uuid);
  const isOwnKind =
    form.wasGiven("help") || form.wasGiven("helping") || ["assist", "contest"].includes(form.raw("kind") as string);
  const wanted = form.raw("extended");
  const isWanted = ({ id, name }: ExtendedTest): boolean =>
    typeof wanted === "string" && (wanted === id || sameName(wanted, name));
  // It stays in the list, so that an open dialog does not quietly become a plain test.
  const over = tests.some(isWanted)
    ? undefined
    : currentTests().find((test) => isOver(test) && test.team.includes(form.actor.uuid) && isWanted(test));
  if (over) form.problems.push(new Refusal(t("Extended.over"), "extended"));
  const offered = [...(isOwnKind || form.wasGiven("threshold") ? [] : tests), ...(over ? [over] : [])];
  const options = offered.map(({ id, name }) => ({ value: id, label: name, alias: name }));
  const question = { name: "extended", label: t("Extended.test"), place: offered.length ? "input" : "none" } as const;
  const id = form.choice(question, [{ value: "", label: t("Roll.none"), alias: "none" }, ...options], "");
  if (id) form.extra.extended = id;
  return [];
}

function warnings(form: RollForm): string[] {
  const own = form.extra.extended as string | undefined;
  const tests = testsInHand(form.actor.uuid, testServedBy((form.raw("about") as string | undefined) ?? "", own));
  return tests.map(({ cumulative, name }) => t(cumulative ? "Extended.mayPause" : "Extended.mayLose", { test: name }));
}

function describeRound(card: PoolCard, view: CardView): void {
  const place = placeOf(card);
  if (!place) return;
  const { test, roll, rolls } = place;
  const { withdrawn = false } = roll;
  if (game.user.isGM && !roll.closedBy && findTest(test.id) && !isApplied(card)) {
    const label = t(withdrawn ? "Extended.restore" : "Extended.withdraw");
    view.more.push(
      button("withdraw", label, () => withdrawRound({ test: test.id, id: card.id, withdrawn: !withdrawn })),
    );
  }
  const tally = seenTally(test, rolls.slice(0, rolls.indexOf(roll) + 1));
  const progress = roll.lostTo ? t("Extended.lost") : formatProgress(tally);
  const standing = withdrawn ? t("Extended.withdrawn") : `${formatTime(test, tally.rounds)}: ${progress}`;
  view.notes.push({ text: `${test.name} · ${standing}` });
  if (rolls.at(-1) === roll) view.buttons.push(...revealButtons(test));
  const isLatest = rolls.findLast(({ by }) => by === roll.by) === roll;
  const { actor } = card;
  if (isLatest && card.message.isAuthor && actor?.isOwner && !isOver(test)) view.buttons.push(rollButton(test, actor));
}

function extend(card: Card, view: CardView): void {
  if (!isPoolCard(card)) return;
  if (card.kind === "round") describeRound(card, view);
  const tests = openTestsOf(card.actorUuid).filter((each) => isAsking(card, each));
  for (const test of tests) {
    view.notes.push({ text: t("Extended.question", { name: card.name, test: test.name }), tone: "alarm" });
    if (game.user.isGM) view.buttons.push(...answerButtons(test, tests.length > 1));
  }
}

const dependsOn = (card: Card): Dependency[] =>
  testsAskedAbout(card).flatMap((id) => [id, { setting: run, part: () => findTest(id) }]);

let seen = new Map<string, { readonly state: string; readonly team: readonly string[] }>();

/** Redraws the sheets of just the tests that have changed, and has the GM's client record them. */
function catchUp(): void {
  const before = seen;
  const stateOf = (test: ExtendedTest): string => JSON.stringify([test, seenRolls(test), whoInterrupts(test)]);
  seen = new Map(currentTests().map((test) => [test.id, { state: stateOf(test), team: test.team }]));
  for (const id of new Set([...before.keys(), ...seen.keys()])) {
    const [was, now] = [before.get(id), seen.get(id)];
    if (was?.state === now?.state) continue;
    for (const uuid of new Set([...(was?.team ?? []), ...(now?.team ?? [])])) actorByUuid(uuid)?.render(false);
  }
  if (seen.size && game.user.isActiveGM) void attempt(() => recordRounds(null));
}

function ready(): void {
  onCardWrites(catchUp);
  Hooks.on("userConnected", catchUp);
  run.watch(catchUp);

  catchUp();
}

export const extendedTests: Feature = {
  rollAddons: [{ terms: askExtended, warnings }],
  indexes: [askingCards],
  jobs: [recordRounds, amendTest, withdrawRound, stopJob],
  cardAddons: [{ extend, dependsOn, keeps: hasOpenQuestion }],
  api: { extended: { begin: forMacros((options?: Options) => beginTest(options)) } },
  init() {
    Hooks.on("preCreateChatMessage", stampInterruption);
  },
  ready,
};
