// A run in Errant Assets. A roll's mistakes wait as "<id> waiting", or "<id> fumbled", and a test's as "<id> held".
import { actor, authorsOf, GMS, item, ownersOf } from "../cast.ts";
import { inWindow, macro, onCard, rolling } from "../gestures.ts";
import type { Action, Deed, Now, Scenario, State } from "../model.ts";
import { typeAmount, typeOver } from "./shared.ts";

const CREW = ["Vesper", "Kit"];
const [ESSENCE, CAP] = [6, 30];
const PANEL = "Run panel";

function sweep(s: State, kinds = / waiting$/): void {
  for (const name of s.named(kinds)) {
    if (s.of(name)) s.set(name.replace(/\w+$/, "swept"), 1);
    s.add("pool", s.of(name));
    s.set(name, 0);
    s.set(name.replace(/\w+$/, "open"), 0);
  }
}

function nextRun(s: State): void {
  for (const name of [...s.named(/ (waiting|fumbled|held|open)$/), "pool", "#started"]) s.set(name, 0);
  s.add("#run", 1);
}

/** A deed whose line goes, or loses its Undo, when its run ends. */
const ofThisRun = (id: string, deed: Deed): Deed => ({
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

export const heist: Scenario = {
  name: "a run in Errant Assets",
  seed: 1,
  actors: [
    ...CREW.map((name) =>
      actor(name, "runner", { essence: ESSENCE, savvy: 4 }, [item("Flare", "assetsGear", { quantity: 3 })]),
    ),
    actor("Vault", "location", { heat: 2, cap: CAP }),
    actor("Oren", "drifter", {}),
  ],
  last: "endRun",
  actions: {
    roll: { writes: ["table/rolls/pipeline post"], plan: (now) => roll(now, 0) },
    rollWithSavvy: {
      writes: ["assets/rolls/savvy-dice askSavvyDice", "assets/savvy/pay savvyCost"],
      plan: (now) => ofThisRun(now.id, { ...roll(now, 1), line: /1 savvy: .*2 dice/ }),
    },
    spendSavvy: afterRoll(
      ["assets/rolls/spends spendOn", "assets/rolls/spends undoSpend", "assets/alarm/jobs recountJob"],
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
      ["assets/alarm/jobs applyJob", "assets/alarm/entries undoJob", "assets/models/run storeRun"],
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
    withdrawMistakes: afterRoll([], (roll) => ({
      words: `withdraws the mistakes of ${roll.id}`,
      by: GMS,
      press: onCard(roll, "withdrawMistakes"),
      line: /withdrew its mistakes/,
      does(s) {
        s.need(s.of(`${roll.id} waiting`) + s.of(`${roll.id} fumbled`));
        for (const figure of ["waiting", "fumbled", "open"]) s.set(`${roll.id} ${figure}`, 0);
      },
    })),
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
    adjustPool: {
      writes: ["assets/alarm/jobs adjustJob"],
      plan({ id, pick, state }) {
        const by = pick([2, -1]);
        return (
          state.of("pool") + by >= 0 &&
          ofThisRun(id, {
            words: `moves the pool by ${by}`,
            by: GMS,
            press:
              by > 0
                ? macro((pool) => game.errantry.alarm.adjust({ pool }), by)
                : inWindow(PANEL, '[data-control=dice][value="-1"]'),
            on: PANEL,
            line: by > 0 ? /By the GM \+/ : /By the GM(?! \+)/,
            does: (s) => s.add("pool", by),
          })
        );
      },
    },
    rollAlarm: {
      writes: ["assets/alarm/jobs rollJob", "assets/alarm/jobs rollWith"],
      plan: ({ id }) =>
        ofThisRun(id, {
          words: "rolls the pool",
          by: GMS,
          press: inWindow(PANEL, "[data-control=roll]"),
          gmDice: [],
          on: PANEL,
          line: /Pool rolled/,
          does: (s) => sweep(s),
        }),
    },
    startRun: {
      writes: ["assets/run/heist orderStart"],
      after: ["endRun"],
      plan({ pick, state }) {
        const keep = pick([true, true, false]);
        return (
          !state.of("#started") && {
            words: `starts a run, ${keep ? "with" : "without"} the mistakes so far`,
            by: GMS,
            press: macro((keep) => game.errantry.alarm.startRun({ location: "Vault", keep, dialog: false }), keep),
            does(s) {
              s.need(!s.of("#started"));
              if (!keep) nextRun(s);
              s.set("#started", 1);
            },
          }
        );
      },
    },
    endRun: {
      writes: ["assets/run/heist orderEnd sealCards", "assets/alarm/waiting moveToThisRun"],
      plan: ({ id }) => ({
        words: "ends the run",
        merges: true,
        by: GMS,
        press: macro(() => game.errantry.alarm.endRun({ location: "Vault", dialog: false })),
        posts: /Run \d+ is over/,
        does(s) {
          sweep(s, / (waiting|held)$/);
          s.set(`${id} heat`, s.of("pool"));
          nextRun(s);
          s.set(`${id} ended`, s.of("#run"));
        },
        parts: [{ line: /Heat \d+ →/, does: (s) => s.add("Vault heat", s.of(`${id} heat`), CAP) }],
      }),
    },
    reopenRun: {
      writes: ["assets/run/heist orderReopen", "assets/run/heist reopenRun"],
      follows: ["endRun"],
      after: ["endRun"],
      plan: ({ earlier, state }) =>
        state.of(`${earlier.id} ended`) === state.of("#run") && {
          words: "reopens the run",
          by: GMS,
          press: inWindow(PANEL, "[data-control=reopen]"),
          undoes: earlier,
        },
    },
    moveHeat: {
      writes: ["assets/trackers/moves moveBy"],
      plan({ pick, state }) {
        const by = pick([-2, 9]);
        return (
          state.of("Vault heat") !== (by > 0 ? CAP : 0) && {
            words: `moves the heat by ${by}`,
            by: GMS,
            press: macro(
              (by) => game.errantry.trackers.move(game.actors.getName("Vault"), { tracker: "Heat", by, dialog: false }),
              by,
            ),
            on: "Vault",
            line: /Heat \d+ → \d+\./,
            does: (s) => s.add("Vault heat", by, CAP),
          }
        );
      },
    },
    awardSavvy: {
      writes: ["assets/savvy/gains reportGains"],
      plan({ pick }) {
        const [to, amount] = [pick([...CREW, "crew"]), pick([1, 2])];
        return {
          words: `awards ${amount} savvy to ${to}`,
          by: GMS,
          press: macro((options) => game.errantry.savvy.award(options), { to, amount, reason: `${amount} for ${to}` }),
          posts: new RegExp(`${amount} for ${to}`),
          line: /Savvy awarded/,
          does: (s) => (to === "crew" ? CREW : [to]).forEach((who) => s.add(`${who} savvy`, amount)),
        };
      },
    },
    weekPasses: {
      writes: ["assets/savvy/clock count payOwed followClock week passWeek"],
      after: ["rollWithSavvy"],
      plan: ({ pick, state }) =>
        CREW.some((who) => state.of(`${who} savvy`) < ESSENCE) && {
          words: "lets a week pass",
          merges: true,
          by: GMS,
          press: pick([
            macro(() => game.errantry.savvy.weekPasses()),
            macro(() => game.time.advance(7 * 24 * 60 * 60)),
          ]),
          line: /Savvy returns/,
          does: (s) => CREW.forEach((who) => s.add(`${who} savvy`, Number(s.of(`${who} savvy`) < ESSENCE))),
        },
    },
    beginTest: {
      writes: ["assets/extended/jobs amendTest"],
      plan: ({ id }) => ({
        words: `begins the extended test ${id}`,
        by: GMS,
        press: macro((name) => game.errantry.extended.begin({ name, threshold: 12, team: ["Kit"], dialog: false }), id),
        does: (s) => s.once(`${id} begun`),
        facts: { id },
      }),
    },
    rollRound: {
      writes: ["assets/extended/jobs recordRounds"],
      follows: ["beginTest"],
      plan({ id, earlier: { id: test } }) {
        return {
          words: `rolls a round of ${test}, with one mistake`,
          by: ownersOf("Kit"),
          press: rolling("Kit", { dice: 2, extended: test, approach: `${id}!` }),
          dice: [5, 1],
          posts: new RegExp(`${id}!`),
          does: (s) => (s.need(s.of(`${test} begun`)), s.add(`${test} held`, 1), s.set(`${test} ${id} open`, 1)),
          facts: { test },
        };
      },
    },
    withdrawRound: {
      writes: ["assets/extended/jobs withdrawRound"],
      follows: ["rollRound"],
      plan: ({ earlier, state }) =>
        state.of(`${earlier.facts.test} ${earlier.id} open`) && {
          words: `withdraws the round ${earlier.id}`,
          by: GMS,
          on: earlier,
          press: onCard(earlier, "withdraw"),
          does: (s) => (s.pay(`${earlier.facts.test} ${earlier.id} open`, 1), s.pay(`${earlier.facts.test} held`, 1)),
        },
    },
    stopTest: {
      writes: ["assets/extended/jobs stopJob"],
      follows: ["rollRound"],
      plan({ id, earlier, pick }) {
        const [{ test }, how] = [earlier.facts, pick(["abandon", "interrupt"])];
        return ofThisRun(id, {
          words: `${how}s ${test}`,
          by: GMS,
          press: inWindow(PANEL, `[aria-label="${test}"] [value$=" ${how}"]`),
          on: PANEL,
          line: new RegExp(`${test}, ${how}ed`),
          does(s) {
            s.pay(`${test} begun`, 1);
            s.set(`${test} begun`, how === "interrupt");
            sweep(s, new RegExp(`${test} held`));
            for (const round of s.named(new RegExp(`${test} .* open`))) s.set(round, 0);
          },
        });
      },
    },
    typeSavvy: typeAmount(
      CREW.map((who) => ({ who, field: "savvy", figure: "savvy" })),
      [-1, 2],
    ),
    setSavvy: typeOver("Kit", "savvy", 1, /set by/),
    typeQuantity: typeAmount([{ who: "Kit", field: "quantity", figure: "Flare", item: "Flare" }], [-2, 3]),
  },
};
