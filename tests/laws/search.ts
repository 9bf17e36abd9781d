// Deals a seeded evening, and shrinks one that breaks a law.
import type { PagelessOptions } from "../support/pageless/table.ts";
import { Evening, type Step } from "./evening.ts";
import type { Now, Scenario } from "./model.ts";
import { pickerFrom, type Move } from "./moves.ts";
import { Broken } from "./referee.ts";

const times = <T>(count: number, each: T): T[] => Array(count).fill(each);
const upTo = (count: number): number[] => [...Array(count).keys()];

const TROUBLES = [
  ...times(16, undefined),
  ...times(3, "userDrops"),
  ...times(2, "gmDrops"),
  "noGm",
  "reload",
  "secondTab",
];
const CHORES = [...times(12, "undo"), "deleteCard", "deleteCard", "clearLog"];

/** An evening ends once every action has taken effect, or after this many steps for each. */
const MOST_STEPS = 3;

/** Every client looks at its cards again at each change, so a long log is slow. */
const LONGEST_LOG = 10;

async function deal(evening: Evening, { actions, last, least = 0 }: Scenario, pick: Now["pick"]): Promise<void> {
  const all = Object.keys(actions);
  const untried = () => all.filter((action) => !evening.reached.has(action));
  const anyAction = () => pick(pick([untried(), untried(), untried(), all, CHORES, CHORES])) ?? pick(all);
  let count = 0;
  const move = (action: string): Move => ({
    ...{ id: `#${String(++count).padStart(4, "0")}`, action, seed: pick(upTo(1000)), user: pick(upTo(60)) },
    ...{ delay: 0, after: 0, stale: evening.reached.has(action) && pick([true, false]) },
  });

  function stepOf(action: string): Step {
    const first = move(action);
    // The same button, the same kind of thing, an Undo, or anything.
    const rival = pick([{ ...move(action), seed: first.seed }, move(action), move("undo"), move(anyAction())]);
    const race = [first, { ...rival, after: pick([0, 0, 3, 30, 150]) }];
    const moves = pick([[first], race.map((each) => ({ ...each, delay: pick([0, 0, 10, 100, 1500]) }))]);
    return { moves, trouble: pick(TROUBLES), nth: pick([1, 1, 2, 2, 3, 4]) };
  }

  async function leadUpTo(action: string, depth: number): Promise<boolean> {
    if (await evening.take(stepOf(action))) return true;
    const { follows = [], after = [] } = actions[action] ?? {};
    const first = depth > 0 && pick([...follows, ...after]);
    return Boolean(first) && (await leadUpTo(first, depth - 1)) && evening.take(stepOf(action));
  }

  const isOver = () => evening.steps.length >= Math.max(least, untried().length && all.length * MOST_STEPS);
  while (!isOver()) await leadUpTo(evening.standing.witness.cards.length > LONGEST_LOG ? "clearLog" : anyAction(), 3);
  if (last) await evening.take({ moves: [{ ...move(last), stale: false }], nth: 1 });
}

export interface Outcome {
  steps: Step[];
  story: string[];
  reached: Set<string>;
  broken?: Broken;
  /** What the cards of the last step say. */
  cards?: string[];
}

/** Plays these steps, or else those that the seed deals, until a law is broken. */
export async function play(scenario: Scenario, options: PagelessOptions, given?: Step[]): Promise<Outcome> {
  const evening = await Evening.open(scenario, options);
  const { steps, story, reached } = evening;
  try {
    if (!given) await deal(evening, scenario, pickerFrom(`${scenario.name} ${options.seed}`));
    for (const step of given ?? []) await evening.take(step);
    return { steps, story, reached };
  } catch (error) {
    return {
      steps,
      story,
      reached,
      cards: evening.standing.witness.fresh.map(({ text }) => `A new card: ${text}`),
      broken: error instanceof Broken ? error : new Broken("The test could not go on", error.stack),
    };
  } finally {
    // What the clients reported has been judged after each step.
    await evening.close().catch(() => {});
  }
}

function simpler(step: Step): Step[] {
  const { moves, trouble } = step;
  return [
    ...(trouble ? [{ ...step, trouble: undefined }] : []),
    ...(moves.length > 1 ? moves.map((move) => ({ ...step, moves: [move] })) : []),
    ...(moves.some(({ delay, after }) => delay || after)
      ? [{ ...step, moves: moves.map((move) => ({ ...move, delay: 0, after: 0 })) }]
      : []),
  ];
}

/** The fewest and plainest of the steps that still break the same law. */
export async function shrink(scenario: Scenario, options: PagelessOptions, failed: Outcome): Promise<Outcome> {
  let best = failed;
  async function holds(steps: Step[]): Promise<boolean> {
    const outcome = await play(scenario, options, steps);
    if (outcome.broken?.law !== failed.broken.law) return false;
    best = outcome;
    return true;
  }
  for (let size = best.steps.length - 1; size >= 1; size = size > 1 ? Math.ceil(size / 2) : 0) {
    for (let at = 0; at + size < best.steps.length;) if (!(await holds(best.steps.toSpliced(at, size)))) at += size;
  }
  for (let at = 0; at < best.steps.length; at++) {
    for (let options = simpler(best.steps[at]); options.length;) {
      if (await holds(best.steps.with(at, options.shift()))) options = best.steps[at] ? simpler(best.steps[at]) : [];
    }
  }
  return best;
}

export const inWords = ({ story, broken, cards }: Outcome): string =>
  [...story.map((step, at) => `${at + 1}. ${step}`), ...cards, broken.message].join("\n");
