// Keeps every history that would explain what the table has been shown so far. The laws are broken when none is left.
import {
  inForce,
  replay,
  subsets,
  unfounded,
  without,
  type Deed,
  type Effect,
  type History,
  type State,
} from "./model.ts";

export class Broken extends Error {
  readonly law: string;

  constructor(law: string, detail: string) {
    super(`${law}: ${detail}`);
    this.law = law;
  }
}

/** One user's try at a deed, or at an Undo, and what they saw of it. */
export interface Try {
  words: string;
  deed?: Deed;
  /** The effect whose line was pressed, and which of the lines like it that was. */
  undo?: { like: Effect; nth: number };
  offered: boolean;
  /** Whether their page went before the table settled, or the control before they could click. */
  cut: boolean;
  told: boolean;
  /** The words of a dialog to which they said Yes, such as one that names what else must be undone. */
  agreed?: string;
}

export interface Seen {
  state: State;
  /** How many lines like this one's have an Undo. Nothing, once its card has been deleted. */
  lines(effect: Effect): number | undefined;
  posted(effect: Effect): boolean;
  /** Whether the text quotes the effect's line, as that last read. */
  quoted(effect: Effect, text: string): boolean;
  /** Whether two effects' lines are in one place and read alike. */
  alike(one: Effect, other: Effect): boolean;
}

/** A way in which the step may have gone. */
interface Guess {
  history: History;
  /** The tries that came to nothing, and the parts that did. */
  missed: Try[];
  lacking: Effect[];
}

export const effectsOf = (tries: { deed?: Deed }[]): Effect[] =>
  tries.flatMap(({ deed }) => (deed ? [deed, ...(deed.parts ?? [])] : []));

const MOST_LOOSE = 6;

const combine = <T>(lists: T[][]): T[][] =>
  lists.reduce<T[][]>((found, list) => found.flatMap((some) => list.map((each) => [...some, each])), [[]]);

export class Referee {
  histories: History[] = [[]];
  /** Where the first of them ends. */
  state: State;
  readonly #start: State;
  /** Every effect that has been tried, whether or not it came about. */
  readonly #tried: Effect[] = [];

  constructor(start: State) {
    this.state = this.#start = start;
  }

  /** The effects in force that own the lines like this one's, oldest first, if that can be told. */
  owners(like: Effect, seen: Seen, history = this.histories[0]): Effect[] {
    const all = inForce(history).filter((each) => seen.alike(each, like));
    const sure = all.filter((each) => !each.unsure?.(this.state));
    return [sure, all].find(({ length }) => length === seen.lines(like)) ?? [];
  }

  /** Lines that read alike and were made at one moment may be in either order. */
  #targets({ like, nth }: Try["undo"], history: History, before: Seen): Effect[] {
    const owners = this.owners(like, before, history);
    const moment = history.find((each) => each.flat().includes(owners[nth]))?.flat() ?? [];
    return owners.filter((each) => moment.includes(each));
  }

  /** What goes unasked: a card that lapses, or whatever two Undos that crossed leave without what it rests on. */
  #lapsed(history: History, undos: number): History {
    const mayGo = ({ lapses }: Effect) => lapses || undos > 1;
    const effect =
      undos > 0 &&
      inForce(history).some(mayGo) &&
      !replay(this.#start, history).length &&
      unfounded(this.#start, history);
    return effect && mayGo(effect) ? this.#lapsed(without(history, [effect]), undos) : history;
  }

  #guesses(history: History, tries: Try[], before: Seen, seen: Seen): Guess[] {
    const ways = tries.map((attempt) => {
      const { deed, undo, offered } = attempt;
      const miss = { missed: [attempt], done: [], gone: [], lacking: [] };
      if (!offered) return [miss];
      const hit = { ...miss, missed: [] };
      const undoing = (target: Effect) => ({ ...hit, gone: [target], done: target.undone ? [target.undone.now] : [] });
      if (undo) return [...this.#targets(undo, history, before).map(undoing), miss];
      if (deed.undoes) return [{ ...hit, gone: effectsOf([{ deed: deed.undoes }]) }, miss];
      const { parts = [] } = deed;
      const some = subsets(parts).map((lacking) => ({
        ...hit,
        lacking,
        done: [deed, ...parts.filter((part) => !lacking.includes(part))],
      }));
      return [...some, miss];
    });
    // What goes with an Undo is the system's to say, so long as it asked first and its lines show it.
    const isShort = (effect: Effect) =>
      effect.unsure?.(this.state) ||
      !(seen.lines(effect) >= inForce(history).filter((each) => seen.alike(each, effect)).length);
    const asked = tries.map(({ agreed }) => agreed ?? "").join("");
    const short = asked ? inForce(history).filter((each) => each.line && isShort(each)) : [];
    // Where many have lost their cards, trying each choice of them would take too long. The dialog's words say which.
    const isNamed = (effect: Effect) => seen.lines(effect) < before.lines(effect) || seen.quoted(effect, asked);

    return combine(ways).flatMap((way) => {
      const gone = way.flatMap((each) => each.gone);
      const undos = new Set(way.flatMap((each) => each.gone.slice(0, 1))).size;
      const since = history.findIndex((moment) => moment.flat().some((each) => gone.includes(each)));
      const loose = inForce(history.slice(Math.max(0, since))).filter(
        (each) => short.includes(each) && !gone.includes(each),
      );
      const later = loose.length > MOST_LOOSE ? loose.filter(isNamed) : loose;
      return subsets(later).map((others) => ({
        history: this.#lapsed([...without(history, [...gone, ...others]), way.map(({ done }) => done)], undos),
        missed: way.flatMap((each) => each.missed),
        lacking: way.flatMap((each) => each.lacking),
      }));
    });
  }

  /** Why the lines and the cards do not show this history. */
  #misshown(history: History, state: State, tries: Try[], seen: Seen): string | undefined {
    const standing = inForce(history);
    for (const effect of effectsOf(tries).filter(({ posts, line }) => posts && !line)) {
      const [stands, posted] = [standing.includes(effect), seen.posted(effect)];
      if (stands && !posted) return `“${effect.words}” has no card`;
      if (posted && !stands && !effect.lapses) return `“${effect.words}” has a card, and was not done`;
    }
    for (const effect of this.#tried.filter(({ line }) => line)) {
      const shown = seen.lines(effect);
      const alike = this.#tried.filter((each) => seen.alike(each, effect));
      const sure = alike.filter((each) => standing.includes(each) && !each.unsure?.(state)).length;
      const unsure = alike.filter((each) => each.unsure?.(state)).length;
      if (shown < sure || shown > sure + unsure)
        return `${shown} lines like ${effect.line} have an Undo, and ${sure} should`;
    }
  }

  /** Why something that came to nothing should not have. */
  #unexcused({ history, missed, lacking }: Guess, state: State, tries: Try[], calm: boolean, seen: Seen) {
    const isIdle = (effect: Effect, from = state) => from.after(effect)?.equals(from) ?? true;
    const half = lacking.find((part) => !isIdle(part) && (calm || !part.waits));
    if (half) return `“${half.words}” is missing`;
    const lost = missed.find(({ deed, undo, offered, cut, told }) => {
      // A player may not be allowed to undo what a GM has done since.
      if (undo) return !(cut || told || !offered || !this.owners(undo.like, seen, history)[undo.nth]);
      if (deed.undoes) return offered && !cut && !told && inForce(history).includes(deed.undoes);
      if (isIdle(deed) || cut || (!calm && (told || seen.posted(deed) || isIdle(deed, this.state)))) return false;
      // It got in first, and then went with an Undo whose question named it.
      if (tries.some((other) => other.undo && other.agreed && deed.line?.test(other.agreed))) return false;
      return !(deed.merges && tries.some((other) => !missed.includes(other) && other.deed?.words === deed.words));
    });
    return (
      lost &&
      `“${lost.words}” ${!lost.offered ? "is not offered" : lost.told ? "was refused" : "did nothing, in silence"}`
    );
  }

  /** Takes in one step. It was `calm` if one user acted alone and nobody left. */
  judge(tries: Try[], calm: boolean, before: Seen, seen: Seen): void {
    this.#tried.push(...effectsOf(tries));
    const verdicts = this.histories
      .flatMap((history) => this.#guesses(history, tries, before, seen))
      .flatMap((guess) => {
        const ends = replay(this.#start, guess.history);
        if (!ends.length && guess.missed.length) return [];
        return (ends.length ? ends : [undefined]).map((state) => ({
          ...guess,
          state,
          misshown: this.#misshown(guess.history, state ?? this.state, tries, seen),
          wrong:
            state?.unlike(seen.state).join("; ") ??
            `“${unfounded(this.#start, guess.history).words}” stands, and cannot`,
          lost: state && this.#unexcused(guess, state, tries, calm, seen),
        }));
      });
    const faultsOf = ({ misshown, wrong, lost }) => 4 * Boolean(misshown) + 2 * Boolean(lost) + Boolean(wrong);
    const [best] = verdicts.sort((one, other) => faultsOf(one) - faultsOf(other));
    if (best.wrong) throw new Broken("The state is not the replay of what is shown", best.wrong);
    if (best.misshown) throw new Broken("The table is shown something else", best.misshown);
    if (best.lost) throw new Broken("Something was lost", best.lost);
    const keyOf = (history: History) =>
      inForce(history)
        .filter(({ does, line }) => does ?? line)
        .map((each) => this.#tried.indexOf(each))
        .join();
    const sound = verdicts.filter((each) => !faultsOf(each));
    this.histories = [...new Map(sound.map(({ history }) => [keyOf(history), history])).values()];
    this.state = best.state;
  }
}
