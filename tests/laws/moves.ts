// Turns a seeded move into something that a user can press, as the table now stands.
import { chanceFrom } from "../support/pageless/chance.ts";
import { authorsOf, GMS } from "./cast.ts";
import { macro, type Gesture } from "./gestures.ts";
import { inForce, type Action, type Deed, type Now } from "./model.ts";
import { linesIn, placeOf, type Card } from "./reading.ts";
import type { Referee, Seen, Try } from "./referee.ts";
import type { Witness } from "./witness.ts";

/** One user's part in a step. */
export interface Move {
  id: string;
  /** An enrolled action, or "undo", "deleteCard" or "clearLog". */
  action: string;
  seed: number;
  /** Which of those who may do it does. */
  user: number;
  /** The delay on their link, and how long they wait to click. */
  delay: number;
  after: number;
  /** Whether they try it even if it cannot be done. */
  stale: boolean;
  /** What its first playing chose, so that it means the same when other steps are left out. */
  played?: boolean;
  draw?: number;
  about?: string;
}

export type Plan = Pick<Try, "words" | "deed" | "undo"> & Pick<Deed, "by" | "press">;

export interface Standing {
  actions: Record<string, Action>;
  referee: Referee;
  witness: Witness;
  seen: Seen;
  /** The deeds that have taken effect, whether or not they still stand. */
  done: { action: string; deed: Deed }[];
}

/** Most follow-ups suit only some of the earlier deeds. */
const DRAWS = 6;

export const pickerFrom = (seed: string): Now["pick"] => {
  const { random } = chanceFrom(seed);
  return (choices) => choices[Math.floor(random() * choices.length)];
};

/** One of the things so far, and more often a recent one. */
function choose<Thing extends { id?: string }>(move: Move, things: Thing[]): Thing | undefined {
  const pick = pickerFrom(`${move.seed} ${move.draw} about`);
  if (!move.played) move.about = pick(pick([things, things.slice(-3)]))?.id;
  return things.find(({ id }) => id === move.about);
}

function planUndo(move: Move, { referee, witness, seen }: Standing): Plan | undefined {
  const shown = inForce(referee.histories[0]).filter((each) => each.line && referee.owners(each, seen).includes(each));
  const like = choose(move, shown);
  if (!like) return;
  const nth = referee.owners(like, seen).indexOf(like);
  const press: Gesture = async (page) => {
    const undos = async () =>
      linesIn(await placeOf(page, witness.placeOf(like))).flatMap(({ text, undo }) =>
        like.line.test(text) ? undo : [],
      );
    const drawn = await undos();
    if (drawn.length !== seen.lines(like)) return;
    const { value, dataset } = drawn[nth];
    return async () => {
      // The line may have been drawn afresh meanwhile, or may have gone.
      const undo = (await undos()).find((each) => each.value === value && each.dataset.control === dataset.control);
      return Boolean(undo) && page.act(() => page.hands.click(undo));
    };
  };
  const by = [...new Set([...GMS, ...witness.deedOf(like).by])];
  return { words: `undoes “${like.words}”`, by, press, undo: { like, nth } };
}

function deletion(cards: Card[], words: string): Deed | undefined {
  const ids = cards.map(({ id }) => id);
  const by = cards.length === 1 ? authorsOf({ user: cards[0].author }) : GMS;
  return cards[0] && { words, by, press: macro((ids) => ChatMessage.deleteDocuments(ids), ids) };
}

function planDeed(move: Move, standing: Standing): Deed | undefined {
  const { actions, referee, witness, done } = standing;
  const { id, action, seed, stale, draw = 0 } = move;
  if (action === "clearLog") return deletion(witness.cards, "clears the log");
  if (action === "deleteCard") {
    const named = witness.cards.map((card) => ({ card, id: witness.posterOf(card)?.id ?? card.text }));
    const { card } = choose(move, named) ?? {};
    return card && deletion([card], `deletes the card “${card.text.slice(0, 50)}…”`);
  }
  const { follows, plan } = actions[action];
  const earlier = choose(
    move,
    done.flatMap((each) => (follows?.includes(each.action) ? each.deed : [])),
  );
  if (follows && !earlier) return;
  const stands = inForce(referee.histories[0]).includes(earlier);
  const deed = plan({ id, state: referee.state, pick: pickerFrom(`${seed} ${draw}`), earlier, stands });
  const card = deed && ("needs" in deed ? deed.needs : deed.on);
  const lacksCard = card?.id && !witness.cards.some(({ id }) => id === witness.cardOf(card));
  if (deed && !lacksCard && (stale || referee.state.after(deed))) return deed;
  if (!move.played && draw < DRAWS) return planDeed(Object.assign(move, { draw: draw + 1 }), standing);
}

export function planMove(move: Move, standing: Standing): Plan | undefined {
  const deed = move.action === "undo" ? undefined : planDeed(move, standing);
  const plan = move.action === "undo" ? planUndo(move, standing) : deed && { ...deed, deed };
  if (deed) deed.id = move.id;
  move.played = true;
  return plan;
}
