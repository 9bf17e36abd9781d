// A run in Errant Assets: its alarm, heat, savvy and extended tests. A test's mistakes wait as "<id> held".
import { actor, GMS, item, ownersOf } from "../cast.ts";
import { inWindow, macro, onCard, rolling } from "../gestures.ts";
import type { Scenario, State } from "../model.ts";
import { CREW, mistakes, ofThisRun, PANEL, sweep } from "./mistakes.ts";
import { typeAmount, typeOver } from "./shared.ts";

const [ESSENCE, CAP] = [6, 30];

function nextRun(s: State): void {
  for (const name of [...s.named(/ (waiting|fumbled|held|open|aside)$/), "pool", "#started"]) s.set(name, 0);
  s.add("#run", 1);
}

const hasRunToEnd = (s: State): boolean =>
  !s.of("#run") || ["#started", "pool", ...s.named(/ (waiting|held)$/)].some((name) => s.of(name));

export const heist: Scenario = {
  name: "a run in Errant Assets",
  seed: 1,
  actors: [
    ...CREW.map((name) =>
      actor(name, "runner", { essence: ESSENCE, savvy: 4 }, [item("Flare", "assetsGear", { quantity: 3 })]),
    ),
    // The dice are scripted, so heat must not take one away.
    actor("Vault", "location", { heat: 2, cap: CAP, houseTiers: false }),
    actor("Oren", "drifter", {}),
  ],
  last: "endRun",
  actions: {
    ...mistakes,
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
      writes: ["assets/run/heist orderEnd closeRun sealCards", "assets/alarm/waiting moveToThisRun"],
      plan: ({ id, state }) =>
        hasRunToEnd(state) && {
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
        },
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
          merges: true,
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
