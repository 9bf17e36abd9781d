// What every game does in the same way.
import { ownersOf } from "../cast.ts";
import { onItem, onLine, typing, whileOneStack } from "../gestures.ts";
import type { Action, Deed, Effect, State } from "../model.ts";

interface Amount {
  who: string;
  field: string;
  /** Its name in the model, after the character's. */
  figure: string;
  item?: string;
  most?(state: State): number;
}

/** Types `+5` or `-3` over an amount on a sheet. */
export const typeAmount = (amounts: Amount[], sizes: number[]): Action => ({
  writes: ["table/amounts addToAmount"],
  after: amounts[0].item === "Chalk" ? ["buy"] : [],
  plan({ pick, state }) {
    const { who, field, figure, item, most } = pick(amounts);
    const by = pick(sizes);
    const name = `${who} ${figure}`;
    const text = by > 0 ? `+${by}` : `${by}`;
    return (
      state.of(name) + by > 0 &&
      state.of(name) !== most?.(state) && {
        words: `types ${text} over ${name}`,
        by: ownersOf(who),
        press: typing(who, field, text, item),
        on: who,
        line: new RegExp(` ${by > 0 ? "\\+" : "[−-]"}${Math.abs(by)}, by`),
        does(s) {
          if (item) s.need(s.of(`${who} ${item}`));
          // An amount with a maximum stops at its ends. Any other refuses a step that does not fit.
          if (most) s.add(name, by, most(s));
          else s.pay(name, -by);
        },
      }
    );
  },
});

/** Types a number in place of an amount. It counts as the step from what was there. */
export const typeOver = (who: string, field: string, by: number, line?: RegExp): Action => ({
  writes: ["table/sheets/inputs readAmount", "table/amounts write"],
  plan({ state }) {
    const name = `${who} ${field}`;
    return {
      words: `types ${state.of(name) + by} over ${name}`,
      by: ownersOf(who),
      press: typing(who, field, `${state.of(name) + by}`),
      alone: true,
      ...(line && { on: who, line }),
      does: (s) => s.add(name, by),
    };
  },
});

export const giftOf = (from: string, to: string, item: string): Deed => ({
  words: `gives one of ${from}’s ${item} to ${to}`,
  by: ownersOf(from),
  press: onItem(from, item, /^Give/, { count: 1, receiver: to }),
  posts: new RegExp(`${from} gives ${item} `),
  line: /gives|receives/,
  does: (s) => (s.pay(`${from} ${item}`, 1), s.add(`${to} ${item}`, 1)),
});

/** Gives one of a stack to another character, whom the giver need not own. */
export const giveItem = (item: string, pair: string[], after: string[] = []): Action => ({
  writes: ["table/gear/hand-over handOver"],
  after,
  plan({ pick, state }) {
    const [from, to] = pick([pair, pair.toReversed()]);
    return state.of(`${from} ${item}`) > 1 && giftOf(from, to, item);
  },
});

export const deleteItem = (items: [string, string][], after: string[] = []): Action => ({
  writes: ["table/sheets/item-list deleteItem"],
  after,
  plan({ pick, state }) {
    const [who, item] = pick(items);
    const name = `${who} ${item}`;
    return (
      state.of(name) && {
        words: `deletes ${name}`,
        by: ownersOf(who),
        press: whileOneStack(who, item, onItem(who, item, /^Delete/)),
        does: (s) => s.set(name, 0),
      }
    );
  },
});

/** Applies a part of an earlier deed that waits on its card: it was undone, or nobody who could apply it was there. */
export const applyWaiting = (...follows: string[]): Action => ({
  writes: ["table/cards/deliveries deliver"],
  follows,
  after: ["undo"],
  plan({ earlier, pick, stands }) {
    const part = pick(earlier.parts?.filter(({ waits }) => waits) ?? []);
    // An undone Block's card is struck out, even once the attack has been met afresh.
    return stands && part && applying(part.on ?? earlier, part);
  },
});

export const applying = (card: Effect, part: Effect): Deed => ({
  ...part,
  words: `applies “${part.line.source}” on the card of ${card.id}`,
  by: ownersOf(part.to),
  on: card,
  press: onLine(card, part.waits),
});

/** The damage that the card `id` stands at comes off their HP, once. */
export const hit = (id: string, to: string, line: RegExp, waits: RegExp) => ({
  ...{ to, line, waits },
  does(s: State) {
    s.need(s.of(`${id} damage`));
    s.once(`${id} dealt`);
    s.add(`${to} hp`, -s.of(`${id} damage`));
  },
  unsure: (s: State) => s.of(`${id} overruled`),
});

/** Changes a card's damage, and their HP with it if it has been dealt. It suits those who never reach 0 or their most. */
export function revise(s: State, id: string, to: string, damage: number): void {
  s.need(s.of(`${id} damage`));
  if (s.of(`${id} dealt`)) s.add(`${to} hp`, s.of(`${id} damage`) - damage);
  s.set(`${id} damage`, damage);
}
