import { t } from "../../../foundry/i18n.ts";
import { span } from "../../../rules/numbers.ts";
import { actorByUuid, nameOf } from "../../../table/actors.ts";
import { isAnimating } from "../../../table/cards/dice-so-nice.ts";
import { button, type CardControl } from "../../../table/cards/view.ts";
import { Refusal } from "../../../table/input.ts";
import type { ExtendedTest } from "../models/run.ts";
import { currentTests, findTest, hasSucceeded, isCrewTest, isOver, seenTally } from "../rolls/rounds.ts";
import { editTest } from "./begin.ts";
import { whoInterrupts } from "./interruptions.ts";
import { stopTest } from "./jobs.ts";
import { answerButtons, formatProgress, formatTime, revealButtons, rollButton } from "./view.ts";

const teamOf = ({ team }: ExtendedTest): Actor.Implementation[] => team.flatMap((uuid) => actorByUuid(uuid) ?? []);

function buttonsOf(test: ExtendedTest): CardControl[] {
  const { isGM } = game.user;
  if (test.abandonedBy || test.waived) return [];
  if (isOver(test)) return isGM ? [button("edit", t("Extended.edit"), () => editTest(test))] : [];
  const rollers = teamOf(test).filter((actor) => actor.isOwner && !(isGM && actor.hasPlayerOwner));
  const rolls = rollers.map((actor) => rollButton(test, actor));
  if (!isGM) return rolls;
  return [
    ...revealButtons(test),
    ...rolls,
    ...answerButtons(test).slice(0, whoInterrupts(test) ? 2 : 1),
    button("abandon", t("Extended.abandon"), () => stopTest(test.id, "abandoned")),
    button("edit", t("Extended.edit"), () => editTest(test)),
  ];
}

const MOST_ENDED = 3;

/** Those under way, and the last few that have ended in this run. */
export function listedTests(): ExtendedTest[] {
  const known = currentTests().filter((test) => !test.past && (game.user.isGM || isCrewTest(test)));
  const ended = known.filter(isOver).slice(-MOST_ENDED);
  return known.filter((test) => !isOver(test) || ended.includes(test));
}

/** What the partial `errantry.extended-test` draws. */
export function testRow(test: ExtendedTest): object {
  const seen = seenTally(test);
  const succeeded = hasSucceeded(test) && !test.rolls.some(({ id }) => isAnimating(id));
  // Private rolls made up the rest, and the gap would look like a fault.
  const tally = succeeded && !seen.met ? { ...seen, threshold: null } : seen;
  const { successes, threshold, rounds } = tally;
  const asker = whoInterrupts(test);
  const kind = t(test.cumulative ? "Extended.Kind.cumulative" : "Extended.Kind.simple");
  return {
    id: test.id,
    name: test.name,
    hidden: game.user.isGM && threshold !== null && !test.revealed,
    status: test.abandonedBy ? t("Extended.abandoned") : succeeded || test.waived ? t("Extended.done") : "",
    time: formatTime(test, rounds),
    team: `${kind} · ${teamOf(test).map(nameOf).join(", ")}`,
    progress: formatProgress(tally),
    cells: span({ min: 1, max: threshold ?? 0 }).map((cell) => ({ filled: cell <= successes })),
    question: asker && t("Extended.question", { name: asker, test: test.name }),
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

export const testsOn = (actorUuid: string): ExtendedTest[] =>
  listedTests().filter((test) => test.team.includes(actorUuid) && !isOver(test));
