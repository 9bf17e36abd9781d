// Obstacles. A try's mistakes are "#waiting", and those of the extended test are "#held" until it is marked as passed.
import { actor, GMS, item, ownersOf } from "../cast.ts";
import { inWindow, macro, onCard } from "../gestures.ts";
import type { Action, Scenario } from "../model.ts";
import { CREW, PANEL } from "./mistakes.ts";

const obstacle = (name: string, kind: string, text: string) =>
  item(name, "assetsObstacle", { kind, threshold: 12, approaches: [{ text, attribute: "might" }] });

const put = (name: string): Action => ({
  writes: ["assets/run/obstacles orderPut"],
  after: ["start"],
  plan: ({ state }) =>
    state.of("#started") && {
      words: `puts ${name} to the crew`,
      merges: true,
      by: GMS,
      press: inWindow(PANEL, new RegExp(`^Put ${name} to`)),
      posts: new RegExp(`${name} (Contest against|Extended test)`),
      does: (s) => (s.need(s.of("#started")), s.once(`#${name} put`)),
    },
});

export const obstacles: Scenario = {
  name: "obstacles",
  seed: 1,
  least: 24,
  actors: [
    ...CREW.map((name) => actor(name, "runner", { attributes: { might: 2 } })),
    actor("Porter", "opposition", { pools: { watch: { name: "Watch", dice: 3, skill: 0 } } }),
    actor("Vault", "location", { guards: { porter0000000000: { uuid: "Actor.porter0000000000", name: "Porter" } } }, [
      obstacle("Lodge", "contest", "Barge"),
      obstacle("Safe", "extended", "Drill"),
    ]),
  ],
  last: "rollAlarm",
  actions: {
    start: {
      plan: ({ state }) =>
        !state.of("#started") && {
          words: "starts a run",
          by: GMS,
          press: macro(() => game.errantry.alarm.startRun({ location: "Vault", keep: true, dialog: false })),
          does: (s) => s.once("#started"),
        },
    },
    putContest: put("Lodge"),
    putExtended: put("Safe"),
    // The runner loses, so the other may try too. The guard's mistake is nobody's.
    contest: {
      writes: ["assets/obstacles/tries opposeTry"],
      follows: ["putContest"],
      plan({ earlier, pick }) {
        const who = pick(CREW);
        return {
          words: `tries the Lodge for ${who}, with one mistake`,
          by: ownersOf(who).slice(0, 1),
          needs: earlier,
          press: onCard(earlier, "way-0", {}),
          dice: [5, 1],
          gmDice: [6, 6, 1],
          posts: new RegExp(`${who}.*Barge`),
          does: (s) => (s.once(`#${who} tried`), s.add("#waiting", 1)),
        };
      },
    },
    round: {
      follows: ["putExtended"],
      plan({ earlier, pick }) {
        const who = pick(CREW);
        return {
          words: `rolls a round at the Safe for ${who}, with one mistake`,
          by: ownersOf(who).slice(0, 1),
          needs: earlier,
          press: onCard(earlier, "way-0", {}),
          dice: [5, 1],
          posts: new RegExp(`${who}.*Drill`),
          does: (s) => (s.need(!s.of("#marked")), s.add("#held", 1)),
        };
      },
    },
    mark: {
      writes: ["assets/run/obstacles mark orderMark"],
      follows: ["round"],
      after: ["unmark"],
      plan: () => ({
        words: "marks the Safe as passed",
        merges: true,
        by: GMS,
        press: inWindow(PANEL, /^Mark Safe/),
        does: (s) => s.once("#marked"),
      }),
    },
    unmark: {
      follows: ["mark"],
      after: ["mark"],
      plan: () => ({
        words: "takes the mark back",
        merges: true,
        by: GMS,
        press: inWindow(PANEL, /^Take back the mark on Safe/),
        does: (s) => s.pay("#marked", 1),
      }),
    },
    rollAlarm: {
      after: ["contest"],
      plan: () => ({
        words: "rolls the pool",
        by: GMS,
        press: inWindow(PANEL, "[data-control=roll]"),
        gmDice: [],
        on: PANEL,
        line: /Pool rolled/,
        does(s) {
          for (const name of s.of("#marked") ? ["#waiting", "#held"] : ["#waiting"]) {
            s.add("pool", s.of(name));
            s.set(name, 0);
          }
        },
      }),
    },
  },
};
