// Failed Checks and their outcomes, at a table that has only two.
import { general } from "../../../src/games/errant/outcomes/general.ts";
import { houseOutcomes } from "../../../src/table/outcomes/house.ts";
import { actor, GMS, item, ownersOf } from "../cast.ts";
import { onCard, onOffer, rolling } from "../gestures.ts";
import type { Deed, Scenario, State } from "../model.ts";

const COMPANY = ["Maud", "Bram"];
const PHYS = 18;

const OUTCOMES = {
  // The GM's page has to carry this one out, whoever chooses it.
  noise: {
    effects: [
      { type: "alarm", amount: 2 },
      { type: "pennies", amount: -30 },
    ],
    does: (s: State, who: string) => (s.pay(`${who} pennies`, 30), s.add("pool", 2)),
  },
  spill: {
    effects: [
      { type: "loseGear", what: "nails" },
      { type: "status", what: "prone" },
    ],
    does: (s: State, who: string) => (s.pay(`${who} Nails`, 1), s.once(`#${who} prone`)),
  },
};
const IDS = Object.keys(OUTCOMES);

const errant = (name: string) =>
  actor(name, "errant", { attributes: { phys: PHYS }, hp: { value: PHYS }, coins: { pennies: 70 } }, [
    item("Nails", "errantGear", { quantity: 2, quarters: 0 }),
  ]);

const own = IDS.map((id) => ({
  id,
  game: "errant",
  label: `${id}!`,
  grades: ["risky"],
  effects: OUTCOMES[id].effects,
}));

const taking = (roll: Deed, outcome: string, isChoice: boolean) => ({
  on: roll,
  line: new RegExp(`${outcome}!`),
  does(s: State): void {
    s.need(s.of(`#${roll.id} choice`) === Number(isChoice));
    s.once(`#${roll.id} taken`);
    OUTCOMES[outcome].does(s, roll.facts.who);
  },
});

export const outcomes: Scenario = {
  name: "outcomes",
  seed: 2,
  least: 30,
  actors: COMPANY.map(errant),
  settings: [
    { key: "errantry.alarmWithoutAssets", value: "true" },
    {
      key: "errantry.outcomes",
      value: JSON.stringify({ own, off: houseOutcomes("errant", general).map(({ id }) => id) }),
    },
  ],
  actions: {
    fail: {
      plan({ id, pick }) {
        const who = pick(COMPANY);
        return {
          words: `fails a Check of ${who}’s (${id})`,
          by: ownersOf(who),
          press: rolling(who, { attribute: "phys", approach: `${id}?` }),
          dice: [20],
          posts: new RegExp(`${id}\\?`),
          facts: { who },
        };
      },
    },
    takeOutcome: {
      writes: [
        "table/outcomes/take takeOutcome",
        "table/outcomes/take undoOutcome",
        "table/outcomes/take seeToShared",
        "assets/alarm/outcome addOutcomeDice",
        "assets/alarm/outcome undoFromLedger",
      ],
      follows: ["fail"],
      plan({ earlier, pick }) {
        const outcome = pick(IDS);
        return {
          words: `takes ${outcome} on ${earlier.id}`,
          by: GMS,
          press: onCard(earlier, "outcome", undefined, outcome),
          ...taking(earlier, outcome, false),
        };
      },
    },
    putChoice: {
      writes: ["table/outcomes/choice putChoice"],
      follows: ["fail"],
      plan: ({ earlier, state }) =>
        IDS.every((id) => state.after(taking(earlier, id, false))) && {
          words: `puts a hard choice on ${earlier.id}`,
          by: GMS,
          needs: earlier,
          alone: true,
          press: onCard(earlier, "hardChoice", {}),
          does: (s) => s.once(`#${earlier.id} choice`),
          facts: { roll: earlier },
        },
    },
    choose: {
      writes: ["table/outcomes/choice choose"],
      follows: ["putChoice"],
      plan({ earlier, pick }) {
        const [outcome, { roll }] = [pick(IDS), earlier.facts];
        return {
          words: `chooses ${outcome} on ${roll.id}`,
          by: ownersOf(roll.facts.who),
          press: onOffer(roll, `${outcome}!`),
          ...taking(roll, outcome, true),
        };
      },
    },
  },
};
