// A stay in a hamlet. It begins in the middle of a Downtime Turn, and each action has an Errant of its own.
import { actor, GMS, item, ownersOf } from "../cast.ts";
import { macro, onCard } from "../gestures.ts";
import type { Action, Deed, Scenario, State } from "../model.ts";
import { gear } from "./gear.ts";

const LIVING = ["Maud", "Bram", "Wick", "Kit", "Ilse"];

const errant = (name: string, items: object[] = [], system = {}) =>
  actor(
    name,
    "errant",
    { coins: { guilders: 12 }, lastDowntime: 99, month: { owesLifestyle: true }, ...system },
    items,
  );

const specialist = (name: string, specialty: string) =>
  actor(name, "errantRetainer", { role: "specialist", specialty, employer: errant("Maud")._id });
const STAFF = [specialist("Leech", "physician"), specialist("Smith", "armourer")];
const contracts = STAFF.map(({ _id, name }) => ({ ...item(name, "errantContract", { kind: "specialist" }), _id }));

const calling = (path: string, name: string, options = {}) =>
  macro(
    ([path, name, options]) =>
      foundry.utils.getProperty(game.errantry, path)(game.actors.getName(name), { dialog: false, ...options }),
    [path, name, options],
  );

const inTown = (s: State): void => s.need(!s.of(`#left in ${s.of("#turn")}`));

/** What `who` does by macro while the stay lasts. With `once`, it is their action or the like. */
const deed = (who: string, path: string, { options, once, does, ...rest }): Deed => ({
  words: `has ${who} call ${path}`,
  by: ownersOf(who),
  press: calling(path, who, options),
  does(s) {
    inTown(s);
    if (once) s.once(`#${who} ${once} in ${s.of("#turn")}`);
    does?.(s);
  },
  ...rest,
});

const action = (writes: string[], who: string, path: string, details): Action => ({
  writes,
  after: ["turn"],
  plan: () => deed(who, path, details),
});

export const downtime: Scenario = {
  name: "downtime in Errant",
  seed: 1,
  actors: [
    errant("Maud", [...contracts, item("Limp", "errantWound"), gear("Club", { kind: "weapon", quality: 1 })]),
    errant("Bram", [item("School", "errantProject", { needed: 99, fee: 100 })]),
    errant("Wick", [gear("Retort", { kind: "alchemyKit" })]),
    errant("Kit", [item("Tower", "errantProject", { setback: true })], { coins: { pennies: 150 } }),
    errant("Ilse"),
    errant("Brand", [], { xp: 300, harm: { dead: true } }),
    ...STAFF,
    { ...actor("Company", "errantCompany", {}), _id: "errantCompany000", ownership: { default: 3 } },
  ],
  settings: Object.entries({
    company: { kind: "downtime", lastTurn: { id: "firstDowntime000", kind: "downtime", serial: 1 } },
    settlements: { byId: { end: { name: "Nether End", tier: 1 } } },
    lodgings: { settlementId: "end" },
  }).map(([key, value]) => ({ key: `errantry.${key}`, value: JSON.stringify(value) })),
  actions: {
    turn: {
      writes: ["errant/models/stash interestFor"],
      plan: ({ state }) => ({
        words: "takes a Downtime Turn",
        by: GMS,
        press: macro(() => game.errantry.company.takeTurn({ kind: "downtime" })),
        gmDice: [6],
        alone: true,
        posts: /Downtime Turn \d/,
        does: (s) => s.add("#turn", 1),
        parts: state.of("Company debt")
          ? [
              {
                line: /debt doubles/,
                does(s) {
                  s.need(s.of("Company debt") === state.of("Company debt"));
                  s.add("Company debt", s.of("Company debt"));
                },
              },
            ]
          : [],
      }),
    },
    consume: action(["errant/downtime/consumption consume"], "Kit", "downtime.consume", {
      once: "indulges",
      dice: [1],
      line: /Pays \d+ \w+, and gains 200 XP/,
      does(s) {
        s.need(!s.of("Company debt"));
        s.add("Company debt", Math.max(0, 200 - s.of("Kit pennies")));
        s.add("Kit pennies", -200);
        s.add("Kit xp", 200);
      },
    }),
    repay: {
      writes: ["errant/downtime/free-actions repayDebt"],
      after: ["consume"],
      plan: () => ({
        words: "has Maud repay 25 pennies",
        by: ownersOf("Maud"),
        press: calling("downtime.repay", "Maud", { pennies: 25 }),
        line: /Repays 25/,
        does: (s) => (s.pay("Maud pennies", 25), s.pay("Company debt", 25)),
      }),
    },
    funeral: action(["errant/downtime/free-actions holdFuneral"], "Bram", "downtime.funeral", {
      options: { pennies: 150 },
      line: /in memory of Brand/,
      does: (s) => (
        s.need(s.of("#mourned") < 2),
        s.add("#mourned", 1),
        s.pay("Bram pennies", 150),
        s.add("Bram xp", 150)
      ),
    }),
    physician: action(["errant/downtime/free-actions seePhysician"], "Maud", "downtime.physician", {
      line: /treats Maud/,
      does: (s) => s.pay("Maud wounds", 1),
    }),
    armourer: action(["errant/downtime/free-actions seeArmourer"], "Maud", "downtime.armourer", {
      line: /restored to full Quality/,
      does: (s) => (s.need(s.of("Maud Club quality") === 1), s.set("Maud Club quality", 2)),
    }),
    start: {
      writes: ["errant/projects/start startProject"],
      plan: () => ({
        words: "has Maud begin tinkering",
        by: ownersOf("Maud"),
        press: calling("projects.start", "Maud", {
          preset: "tinkering",
          item: "Club",
          modification: "potent",
          price: 60,
        }),
        line: /for materials/,
        does: (s) => (s.pay("Maud pennies", 30), s.add("Maud Club: Potent", 1)),
      }),
    },
    work: action(["errant/projects/work workOn"], "Bram", "projects.work", {
      options: { project: "School" },
      once: "acts",
      dice: [6, 6],
      line: /Pays 100 pennies. School/,
      does: (s) => (s.pay("Bram pennies", 100), s.add("Bram School successes", 1)),
    }),
    clear: {
      writes: ["errant/projects/work clearSetback"],
      after: ["turn"],
      plan: () =>
        deed("Kit", "projects.work", {
          options: { project: "Tower", price: 0 },
          once: "acts",
          line: /Clears the setback/,
          does: (s) => s.once("#cleared"),
        }),
    },
    train: action(["errant/downtime/actions train"], "Ilse", "downtime.train", {
      options: { attribute: "mind" },
      once: "acts",
      dice: [4, 4, 4, 4, 4],
      line: /Mind rises/,
      does: (s) => (s.pay("Ilse pennies", 1000 * 2 ** s.of("#trainings")), s.add("#trainings", 1)),
    }),
    alchemy: {
      writes: ["errant/downtime/actions undertake"],
      after: ["turn"],
      plan: ({ id }) =>
        deed("Wick", "downtime.alchemy", {
          once: "acts",
          line: /Works at alchemy/,
          does: (s) => (s.need(s.of("Wick Retort")), s.set(`#${id} brews`, 1)),
          facts: { id },
        }),
    },
    alchemyCheck: {
      writes: ["errant/downtime/undertaking-card deliveries"],
      follows: ["alchemy"],
      plan: ({ earlier, state }) =>
        state.of("Wick Retort") && {
          words: "rolls Wick’s Check for it",
          by: ownersOf("Wick"),
          needs: earlier,
          press: onCard(earlier, "check", {}),
          dice: [9],
          alone: true,
          posts: /Skill Check/,
          does: (s) => s.once(`#${earlier.facts.id} rolled`),
          parts: [
            {
              on: earlier,
              line: /Gained Potion/,
              waits: /has been rolled/,
              to: "Wick",
              does(s) {
                s.need(s.of(`#${earlier.facts.id} brews`));
                s.pay("Wick Retort", 1);
                for (const figure of ["Wick Potion", "Wick Potion uses"]) s.add(figure, 1);
              },
            },
          ],
        },
    },
    lifestyle: {
      writes: ["errant/downtime/lifestyle payLifestyle"],
      plan: () => ({
        words: "ends the stay",
        by: GMS,
        press: macro(() => game.errantry.downtime.payLifestyle({ dialog: false })),
        line: /Lifestyle/,
        does(s) {
          s.once("#lifestyle");
          s.set(`#left in ${s.of("#turn")}`, 1);
          for (const who of LIVING) s.add(`${who} pennies`, -Math.floor(s.of(`${who} pennies`) / 2));
        },
      }),
    },
  },
};
