import { plural, t } from "../../../foundry/i18n.ts";
import type { ExtendedTally } from "../../../rules/assets/extended.ts";
import { span } from "../../../rules/numbers.ts";
import { actorByUuid, nameOf } from "../../../table/actors.ts";
import { button, type CardControl } from "../../../table/cards/view.ts";
import { Refusal } from "../../../table/input.ts";
import { rollFromClick } from "../../../table/rolls/pipeline.ts";
import { cardsOf, findTest, hasSucceeded, isCrewTest, isOver, seenTally } from "./state.ts";
import { spellMinutes } from "./duration.ts";
import { askedAbout, isAsking } from "./interruptions.ts";
import { amendTest, stopTest } from "./orders.ts";
import type { ExtendedTest } from "./test.ts";

const teamOf = ({ team }: ExtendedTest): Actor.Implementation[] => team.flatMap((uuid) => actorByUuid(uuid) ?? []);

export function spellProgress({ successes, mistakes, threshold }: ExtendedTally): string {
  const got = plural("Pool.successes", successes);
  const against = threshold === null ? got : t("Pool.against", { successes: got, threshold });
  return mistakes ? `${against} · ${plural("Extended.held", mistakes)}` : against;
}

export const spellTime = ({ minutes }: ExtendedTest, round: number): string =>
  [round ? t("Extended.round", { round }) : t("Extended.notBegun"), spellMinutes(minutes * round)]
    .filter(Boolean)
    .join(" · ");

/** Opens the dialog on the pool of this runner's last round. */
export function rollButton(test: ExtendedTest, actor: Actor.Implementation): CardControl {
  const run = (): Promise<void> => {
    const last = cardsOf(test.id).findLast(({ actorUuid }) => actorUuid === actor.uuid);
    const labels = last?.terms.map(({ label }) => label) ?? [];
    const skill = actor.items.find(({ type, name }) => (type as string) === "assetsSkill" && labels.includes(name))?.id;
    return rollFromClick(actor, { extended: test.id, ...(skill && { skill }) }, true);
  };
  return button(`round-${actor.uuid}`, t("Extended.rollFor", { name: nameOf(actor) }), run);
}

export const answerButtons = ({ id, answers }: ExtendedTest): CardControl[] => [
  button("interrupt", t("Extended.interrupt"), () => stopTest(id, "interrupted")),
  button("carryOn", t("Extended.carryOn"), () => amendTest({ id, answers: answers + 1 })),
];

/** For the GM alone, once a hidden threshold has been met. */
export const revealButtons = (test: ExtendedTest): CardControl[] =>
  game.user.isGM && !isOver(test) && seenTally(test).met
    ? [button("revealTest", t("Extended.reveal"), () => amendTest({ id: test.id, revealed: true }), true)]
    : [];

const askingCard = (test: ExtendedTest): { name: string } | undefined =>
  askedAbout(test.id).find((card) => isAsking(card, test));

function buttonsOf(test: ExtendedTest): CardControl[] {
  const { isGM } = game.user;
  const edit = button("edit", t("Extended.edit"), async () => (await import("./dialog.ts")).editTest(test));
  if (isOver(test)) return isGM && !test.abandonedBy ? [edit] : [];
  const rollers = teamOf(test).filter((actor) => actor.isOwner && !(isGM && actor.hasPlayerOwner));
  const rolls = rollers.map((actor) => rollButton(test, actor));
  if (!isGM) return rolls;
  return [
    ...revealButtons(test),
    ...rolls,
    ...answerButtons(test).slice(0, askingCard(test) ? 2 : 1),
    button("abandon", t("Extended.abandon"), () => stopTest(test.id, "abandoned")),
    edit,
  ];
}

export const isListed = (test: ExtendedTest): boolean => !test.past && (game.user.isGM || isCrewTest(test));

/** What the partial `errantry.extended-test` draws. */
export function testRow(test: ExtendedTest): object {
  const tally = seenTally(test);
  const { successes, threshold, rounds } = tally;
  const asker = askingCard(test);
  const kind = t(test.cumulative ? "Extended.Kind.cumulative" : "Extended.Kind.simple");
  const succeeded = hasSucceeded(test) && tally.met;
  return {
    id: test.id,
    name: test.name,
    hidden: game.user.isGM && threshold !== null && !test.revealed,
    status: test.abandonedBy ? t("Extended.abandoned") : succeeded ? t("Extended.done") : "",
    time: spellTime(test, rounds),
    team: `${kind} · ${teamOf(test).map(nameOf).join(", ")}`,
    progress: spellProgress(tally),
    cells: span({ min: 1, max: threshold ?? 0 }).map((cell) => ({ filled: cell <= successes })),
    question: asker && t("Extended.question", { name: asker.name, test: test.name }),
    buttons: buttonsOf(test).map(({ name, label, primary }) => ({ name, label, primary })),
  };
}

/** Runs a button of that partial, if this user has it now. */
export function useTest(value: string): unknown {
  const [id = "", name] = value.split(" ");
  const test = findTest(id);
  const control = test && buttonsOf(test).find((each) => each.name === name);
  if (!control) throw new Refusal(t("Refusal.stale"));
  return control.run("");
}
