// What the rules say should be: a replay of the deeds in force. It knows nothing of how the system keeps its records.
import type { Gesture } from "./gestures.ts";

const IMPOSSIBLE = new Error("That cannot be done.");

/** Named numbers, each 0 until it is set. Those that start with "#" are the model's own, and no client shows them. */
export class State {
  readonly figures: Record<string, number>;

  constructor(figures: Record<string, number>) {
    this.figures = { ...figures };
  }

  of = (name: string): number => this.figures[name] ?? 0;
  set = (name: string, value: number | boolean): void => void (this.figures[name] = Number(value));
  /** Stops at 0 and at `most`. */
  add = (name: string, by: number, most = Infinity): void =>
    this.set(name, Math.max(0, Math.min(most, this.of(name) + by)));
  named = (pattern: RegExp): string[] => Object.keys(this.figures).filter((name) => pattern.test(name));

  /** Without this, the deed cannot be done, and cannot stay in force. */
  need(condition: unknown): void {
    if (!condition) throw IMPOSSIBLE;
  }

  pay(name: string, amount: number): void {
    this.need(this.of(name) >= amount);
    this.add(name, -amount);
  }

  once(name: string): void {
    this.need(!this.of(name));
    this.set(name, 1);
  }

  /** A copy with these done, or nothing if one cannot be. */
  after(...effects: Effect[]): State | undefined {
    const next = new State(this.figures);
    try {
      for (const effect of effects) effect.does?.(next);
      return next;
    } catch (error) {
      if (error !== IMPOSSIBLE) throw error;
    }
  }

  equals(other: State): boolean {
    return [this, other].every(({ figures }) => Object.keys(figures).every((name) => this.of(name) === other.of(name)));
  }

  /** Each shown figure that differs, in words. */
  unlike(other: State): string[] {
    const names = [...new Set([...this.named(/^[^#]/), ...other.named(/^[^#]/)])];
    const differing = names.filter((name) => this.of(name) !== other.of(name));
    return differing.map((name) => `${name} is ${other.of(name)}, and should be ${this.of(name)}`);
  }
}

/** One thing that is in force or not, and has at most one Undo. */
export interface Effect {
  /** Reads on from the user's name. The test fills this in for a part, as it does `id`. */
  words?: string;
  id?: string;
  does?(state: State): void;
  /** Fits the line that the table is shown, beside its Undo, for as long as it is in force. */
  line?: RegExp;
  /** Where that line is: an earlier deed's card, or a window. By default it is the card that the deed posts. */
  on?: Effect | string;
  /** Fits the card that it posts, where `line` does not say. */
  posts?: RegExp;
  /** When the line may be missing, or may be another's, such as after a run has ended. */
  unsure?(state: State): unknown;
  /** For a card with no Undo of its own: it is struck out when what it rests on is undone. */
  lapses?: boolean;
  /** For one whose Undo does not reach into the past: what then stays in its place, and what the Undo does. */
  undone?: { was: Effect; now: Effect };
  /** For a part that runs by itself: fits the line on which it waits for a click if it did not, and whom it is for. */
  waits?: RegExp;
  to?: string;
}

/** One use of an action. */
export interface Deed extends Effect {
  words: string;
  /** The users who may do it. */
  by: string[];
  press: Gesture;
  /** What follows from it at once, each with an Undo of its own. */
  parts?: Effect[];
  /** The faces that its user rolls, and then those that the active GM rolls. */
  dice?: number[];
  gmDice?: number[];
  /** The earlier deed on whose card it is pressed, where that is not `on`, or null if it needs no card. */
  needs?: Deed | null;
  /** Who did it. The test fills this in. */
  user?: string;
  /** For an Undo that is not on a line: the earlier deed that it takes back. */
  undoes?: Deed;
  /** Whether it is never raced, since it means something else if another change gets in first. */
  alone?: boolean;
  /** Whether two users who do it at one moment may mean it only once, as with “Next turn”. */
  merges?: boolean;
  /** For the deeds that follow it up. */
  facts?: Record<string, unknown>;
}

/** What was done at one moment, in an order that nobody knows. Each list is a deed and its parts. */
export type Moment = Effect[][];
export type History = Moment[];

export const inForce = (history: History): Effect[] => history.flat(2);

export const without = (history: History, gone: Effect[]): History =>
  history.map((moment) =>
    moment.map((effects) => effects.flatMap((each) => (gone.includes(each) ? (each.undone?.was ?? []) : each))),
  );

export const subsets = <T>(all: T[]): T[][] =>
  all.reduce<T[][]>((found, each) => found.flatMap((some) => [some, [...some, each]]), [[]]);

const orders = <T>(all: T[]): T[][] =>
  all.length ? all.flatMap((first, at) => orders(all.toSpliced(at, 1)).map((rest) => [first, ...rest])) : [[]];

/** Every state that the history can end in. There is none if a deed in it lacks what it rests on. */
export function replay(start: State, history: History): State[] {
  let states = [start];
  let inTurn: Effect[] = [];
  const catchUp = () => (states = states.flatMap((from) => from.after(...inTurn) ?? []));
  for (const moment of history) {
    if (moment.filter((effects) => effects.some(({ does }) => does)).length < 2) {
      inTurn.push(...moment.flat());
      continue;
    }
    catchUp();
    inTurn = [];
    const ends = orders(moment.filter((effects) => effects.length)).flatMap((order) =>
      states.flatMap((from) => from.after(...order.flat()) ?? []),
    );
    states = ends.filter((end, at) => !ends.slice(0, at).some((other) => end.equals(other)));
  }
  return catchUp();
}

/** The first effect that lacks what it rests on. */
export function unfounded(start: State, history: History): Effect | undefined {
  let state = start;
  return inForce(history).find((effect) => !(state = state.after(effect)));
}

/** What an action knows when it chooses what to do. */
export interface Now {
  /** Names this deed, among the model's own figures. */
  id: string;
  state: State;
  pick<T>(choices: readonly T[]): T;
  /** A deed of one of the actions that this one `follows`. It may since have been undone. */
  earlier: Deed;
  /** Whether it has not. */
  stands: boolean;
}

export interface Action {
  /** The functions in src/ that it runs to change the state. See enrolment.test.ts. */
  writes?: string[];
  /** The actions whose deeds it follows up. */
  follows?: string[];
  /** The actions that may make it possible, when it is not. */
  after?: string[];
  /** Nothing, if there is no point in it just now. What cannot be done is tried all the same, and must do nothing. */
  plan(now: Now): Deed | false | 0 | undefined;
}

/** Actions that bear on each other, and a small world in which to try them. */
export interface Scenario {
  name: string;
  /** The one that `npm test` plays. An odd seed is played on v13, and an even one on v14. */
  seed: number;
  actors: { name: string; type: string }[];
  settings?: { key: string; value: string }[];
  actions: Record<string, Action>;
  /** The fewest steps, for a scenario whose few actions would be over too soon. */
  least?: number;
  /** The action that brings the model's own figures into the open, which is done last. */
  last?: string;
}
