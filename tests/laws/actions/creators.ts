// Making a runner and a drifter, and making them again. The Errant's creator is in camp.ts.
import { actor, ownersOf } from "../cast.ts";
import { macro } from "../gestures.ts";
import type { Action, Scenario, State } from "../model.ts";
import { giftOf } from "./shared.ts";

interface Build {
  options: object;
  /** By the model's name for each figure. */
  gives: Record<string, number>;
}

const oneOfEach = (names: string) => Object.fromEntries(names.split(", ").map((name) => [name, 1]));

const RUNNERS: Build[] = [
  {
    options: { role: "ghost", sideline: "locks", ability: "landing", extra: "smoke" },
    gives: {
      ...oneOfEach("Stealth, Acrobatics, Perception, Locks, Soft landing, Soft shoes, Fibre scope, Earpiece"),
      "Smoke pellets": 3,
    },
  },
  {
    options: { role: "hacker", sideline: "locks", ability: "backdoor", extra: "smoke" },
    gives: {
      ...oneOfEach("Hacking, Electronics, Research, Locks, Back door, Tuned deck, Camera looper, Earpiece"),
      "Smoke pellets": 3,
    },
  },
];

const ROAD = { ...oneOfEach("Waterskin, Bedroll, Tinderbox, Lore"), "Road bread": 5, Torch: 3 };

const DRIFTERS: Build[] = [
  {
    options: { background: "sellsword", sideline: "lore" },
    gives: { ...ROAD, ...oneOfEach("Long blades, Athletics, Nerve, Falchion, Mail shirt, Dice"), hp: 11, coins: 50 },
  },
  {
    options: { background: "oathbreaker", sideline: "lore" },
    gives: { ...ROAD, ...oneOfEach("Nerve, Long blades, Riding, Claymore, Mail shirt, Iron helm"), hp: 10, coins: 50 },
  },
];

/** All that is done to a character rests on the run that came before it. */
const after = (s: State, who: string, runs: number): void => s.need(s.of(`#${who} runs`) === runs);

const making = (call: string, who: string, builds: Build[], again: boolean): Action => ({
  writes: ["table/creation/creator fillIn"],
  after: again ? [call] : [],
  plan({ id, pick, state }) {
    const { options, gives } = pick(builds);
    const runs = again ? state.of(`#${who} runs`) : 0;
    const mark = call === "createRunner" ? { tell: id } : { reason: id };
    return (
      (!again || runs) && {
        words: `makes ${who}${again ? " again" : ""}, as ${JSON.stringify(options)}`,
        by: ownersOf(who),
        press: macro(
          ([call, who, options]) => game.errantry[call]({ ...options, actor: game.actors.getName(who), dialog: false }),
          [call, who, { ...options, ...mark, again }],
        ),
        posts: new RegExp(`${id}\\b`),
        line: /the kit is packed/,
        // One who sees the other's run finish is making them a third time.
        alone: again,
        does(s) {
          after(s, who, runs);
          s.add(`#${who} runs`, 1);
          for (const name of builds.flatMap((build) => Object.keys(build.gives)))
            s.set(`${who} ${name}`, gives[name] ?? 0);
        },
      }
    );
  },
});

const giving = (call: string, from: string, to: string, item: string): Action => ({
  after: [call],
  plan({ state }) {
    const runs = state.of(`#${from} runs`);
    const gift = giftOf(from, to, item);
    return state.of(`${from} ${item}`) > 1 && { ...gift, does: (s) => (after(s, from, runs), gift.does(s)) };
  },
});

export const creators: Scenario = {
  name: "making characters",
  seed: 1,
  least: 30,
  actors: [
    actor("Kit", "runner", {}),
    actor("Vesper", "runner", { role: "Ghost" }),
    actor("Isaude", "drifter", {}),
    actor("Oren", "drifter", { background: "Sellsword" }),
  ],
  actions: {
    createRunner: making("createRunner", "Kit", RUNNERS, false),
    runnerAgain: making("createRunner", "Kit", RUNNERS, true),
    givePellet: giving("createRunner", "Kit", "Vesper", "Smoke pellets"),
    createDrifter: making("createDrifter", "Isaude", DRIFTERS, false),
    drifterAgain: making("createDrifter", "Isaude", DRIFTERS, true),
    giveBread: giving("createDrifter", "Isaude", "Oren", "Road bread"),
  },
};
