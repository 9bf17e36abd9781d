// The rolls of a heist, and what becomes of their mistakes. They wait as "<id> waiting", or "<id> fumbled".
import { authorsOf, GMS, ownersOf } from "../cast.ts";
import { inWindow, onCard, rolling } from "../gestures.ts";
import type { Action, Deed, Now, State } from "../model.ts";

export const CREW = ["Vesper", "Kit"];
export const PANEL = "Run panel";

export function sweep(s: State, kinds = / waiting$/): void {
  for (const name of s.named(kinds)) {
    if (s.of(name)) s.set(name.replace(/\w+$/, "swept"), 1);
    s.add("pool", s.of(name));
    s.set(name, 0);
    s.set(name.replace(/\w+$/, "open"), 0);
  }
}

/** A deed whose line goes, or loses its Undo, when its run ends. */
export const ofThisRun = (id: string, deed: Deed): Deed => ({
  ...deed,
  does(s) {
    s.set(`${id} in run`, s.of("#run") + 1);
    deed.does(s);
  },
  unsure: (s) => deed.unsure?.(s) || (s.of(`${id} in run`) && s.of(`${id} in run`) <= s.of("#run")),
});

/** Follows up an earlier roll, on its card. */
const afterRoll = (writes: string[], plan: (roll: Deed, now: Now) => Deed | false): Action => ({
  writes,
  follows: ["roll", "rollWithSavvy"],
  plan(now) {
    const deed = plan(now.earlier, now);
    return deed && ofThisRun(now.id, { on: now.earlier, ...deed });
  },
});

function roll({ id, pick }: Now, savvy: number): Deed {
  const who = pick(CREW);
  const faces = pick([
    [5, 3, 1],
    [6, 5, 1, 1],
    [6, 5, 1, 1],
    [3, 1, 1],
  ]);
  const [ones, fumble] = [faces.filter((face) => face === 1).length, faces[0] === 3];
  return {
    words: `rolls ${faces} for ${who}${savvy ? ", paying 1 savvy" : ""} (${id})`,
    by: ownersOf(who),
    press: rolling(who, { dice: faces.length, savvy, threshold: 1, reveal: true, approach: `${id}!` }),
    dice: savvy ? [...faces, 3, 3] : faces,
    posts: new RegExp(`${id}!`),
    does(s) {
      s.pay(`${who} savvy`, savvy);
      s.set(`${id} ${fumble ? "fumbled" : "waiting"}`, ones);
      s.set(`${id} open`, !fumble);
      s.set(`${id} rolled`, 1);
      s.set(`${id} surplus`, faces[1] === 5);
    },
    facts: { id, who, fumble },
  };
}

function applyMistakes(s: State, { id, fumble }): void {
  const name = `${id} ${fumble ? "fumbled" : "waiting"}`;
  s.need(s.of(name));
  s.add("pool", s.of(name));
  for (const each of [name, `${id} open`]) s.set(each, 0);
  if (fumble) sweep(s);
}

const applied = ({ facts }: Deed) => ({
  by: GMS,
  gmDice: [],
  line: /went to the alarm pool/,
  unsure: (s: State) => s.of(`${facts.id} swept`),
  does: (s: State) => applyMistakes(s, facts),
});

export const mistakes: Record<string, Action> = {
  roll: { writes: ["table/rolls/pipeline post"], plan: (now) => roll(now, 0) },
  rollWithSavvy: {
    writes: ["assets/rolls/savvy-dice askSavvyDice", "assets/savvy/pay savvyCost"],
    plan: (now) => ofThisRun(now.id, { ...roll(now, 1), line: /1 savvy: .*2 dice/ }),
  },
  spendSavvy: afterRoll(
    ["assets/rolls/spends spendOn", "assets/rolls/spends refund", "assets/alarm/jobs recountJob"],
    (roll, { pick }) => {
      const { id, who } = roll.facts;
      const spend = pick(["cancel", "reroll"]);
      return {
        words: `spends 1 savvy on ${id}, to ${spend} a mistake`,
        by: authorsOf(roll),
        press: onCard(roll, "savvy", { spend }),
        dice: [3],
        line: spend === "cancel" ? /1 savvy: Cancel/ : /1 savvy: Reroll/,
        does(s) {
          s.need(s.of(`${id} ${spend === "cancel" ? "waiting" : "open"}`));
          s.pay(`${who} savvy`, 1);
          s.add(`${id} waiting`, -1);
        },
      };
    },
  ),
  spendSurplus: afterRoll([], (roll) => ({
    words: `spends the surplus of ${roll.facts.id} on a mistake`,
    by: authorsOf(roll),
    press: onCard(roll, "surplus", { spend: "cancel" }),
    line: /1 surplus/,
    lapses: true,
    unsure: (s) => !s.of(`${roll.id} rolled`),
    does(s) {
      s.pay(`${roll.facts.id} surplus`, 1);
      s.pay(`${roll.facts.id} waiting`, 1);
    },
  })),
  assist: afterRoll([], (roll, { id, state }) => {
    const helper = CREW.find((name) => name !== roll.facts.who);
    return (
      state.of(`${roll.facts.id} waiting`) > 0 && {
        words: `has ${helper} cancel a mistake of ${roll.facts.id}`,
        by: ownersOf(helper),
        press: (page, cardOf) =>
          rolling(helper, { dice: 1, help: "mistakes", approach: `${id}?`, about: cardOf(roll) })(page),
        dice: [5],
        posts: new RegExp(`${id}\\?`),
        does: (s) => s.add(`${roll.facts.id} waiting`, -1),
      }
    );
  }),
  applyOnCard: afterRoll(
    ["assets/alarm/jobs applyJob dropJob", "assets/alarm/entries undoJob", "assets/models/run storeRun"],
    (roll) => ({
      ...applied(roll),
      words: `applies ${roll.facts.id} to the pool`,
      press: onCard(roll, roll.facts.fumble ? "applyFumble" : "applyMistakes"),
    }),
  ),
  applyInPanel: afterRoll([], (roll) => ({
    ...applied(roll),
    words: `applies ${roll.facts.id} to the pool`,
    needs: null,
    press: (page, cardOf) => inWindow(PANEL, `[data-control=apply][value^="${cardOf(roll)}"]`)(page),
  })),
  withdrawMistakes: afterRoll([], (roll, { id }) => {
    const move = (s: State, from: string, to: string) => (s.add(to, s.of(from)), s.set(from, 0));
    const figures = ["waiting", "fumbled", "open"].map((each) => [`${roll.id} ${each}`, `${id} ${each} aside`]);
    const putAside = (s: State) => figures.forEach(([own, aside]) => move(s, own, aside));
    return {
      words: `withdraws the mistakes of ${roll.id}`,
      by: GMS,
      press: onCard(roll, "withdrawMistakes"),
      line: /withdrew its mistakes/,
      // It added nothing to the pool, so a roll that is undone takes it along unasked.
      lapses: true,
      unsure: (s) => !s.of(`${roll.id} rolled`),
      does: (s) => (s.need(s.of(`${roll.id} waiting`) + s.of(`${roll.id} fumbled`)), putAside(s)),
      // They wait again from the Undo on. The pool was rolled without them meanwhile, and that roll stands.
      undone: {
        was: { does: putAside },
        now: { does: (s) => figures.forEach(([own, aside]) => move(s, aside, own)) },
      },
    };
  }),
  failCheck: {
    plan: ({ id }) => ({
      words: `fails a check of Oren’s (${id})`,
      by: ownersOf("Oren"),
      press: rolling("Oren", { primary: "mgt", secondary: "foc", approach: `${id}!` }),
      dice: [19],
      posts: new RegExp(`${id}!`),
      does: (s) => s.set(`${id} open`, 1),
      facts: { id },
    }),
  },
  applyFailure: {
    follows: ["failCheck"],
    after: ["startRun"],
    plan({ id, earlier: check }) {
      return ofThisRun(id, {
        words: `adds a die for ${check.facts.id}`,
        by: GMS,
        on: check,
        press: onCard(check, "applyFailure"),
        line: /went to the alarm pool/,
        does: (s) => (s.need(s.of("#started")), s.pay(`${check.facts.id} open`, 1), s.add("pool", 1)),
      });
    },
  },
};
