// The Company on the road: turns that can be undone, foraging, storms and the stash.
import { actor, GMS, ownersOf } from "../cast.ts";
import { inWindow, macro, onCard } from "../gestures.ts";
import type { Scenario, State } from "../model.ts";
import { COMPANY, gear } from "./gear.ts";

const errant = (name: string) =>
  actor(name, "errant", { attributes: { phys: 30, skill: 15 }, coins: { pennies: 9 } }, [
    gear("Supply", { kind: "supply", quantity: 1 }),
  ]);

const STASH = { ...actor("Stash", "errantCompany", {}), _id: "errantCompany000", ownership: { default: 3 } };

export const journey: Scenario = {
  name: "a journey in Errant",
  seed: 2,
  actors: [...COMPANY.map(errant), STASH],
  actions: {
    forageTurn: {
      writes: ["errant/company/undo-turn takeBackTurns undoTurns undoTurn"],
      plan: ({ id }) => ({
        words: "has the Company forage",
        by: GMS,
        press: macro(() => game.errantry.company.takeTurn({ action: "forage", weather: "usual" })),
        gmDice: [6],
        merges: true,
        posts: /Travel Turn \d/,
        line: /Undo this turn/,
        does: (s) => s.set(`#${id} forages`, 1),
      }),
    },
    forage: {
      writes: ["errant/company/event-card deliveries", "errant/travel/tolls tollsOf"],
      follows: ["forageTurn"],
      plan({ earlier: turn, pick, id }) {
        const who = pick(COMPANY);
        const finds = (s: State) => (s.pay(`#${id} found`, 1), s.add(`${who} Supply`, 2));
        return {
          words: `forages for ${who} on ${turn.id}`,
          by: ownersOf(who),
          needs: turn,
          press: onCard(turn, `forage-${who.toLowerCase()}`),
          dice: [6],
          posts: new RegExp(`Skill Check.*${who}`),
          lapses: true,
          does: (s) => (s.need(s.of(`#${turn.id} forages`)), s.once(`#${turn.id} ${who}`), s.set(`#${id} found`, 1)),
          parts: [
            {
              to: who,
              on: turn,
              line: new RegExp(`${who}: Finds`),
              waits: new RegExp(`${who} has found`),
              lapses: true,
              does: finds,
            },
          ],
        };
      },
    },
    stormTurn: {
      plan: ({ id }) => ({
        words: "has the Company take its bearings in a storm",
        by: GMS,
        press: macro(() => game.errantry.company.takeTurn({ action: "orient", weather: "severe" })),
        gmDice: [6],
        alone: true,
        posts: /Travel Turn \d/,
        line: /Undo this turn/,
        does: (s) => s.set(`#${id} storms`, 1),
        parts: COMPANY.map((who) => ({
          to: who,
          line: new RegExp(`${who}: Gains 1 Exhaustion`),
          waits: new RegExp(`The weather tires ${who}`),
          lapses: true,
          does: (s) => (s.need(s.of(`#${id} storms`)), s.add(`${who} exhaustion`, 1)),
        })),
      }),
    },
    putCoins: {
      plan: () => ({
        words: "puts 4 of Maud’s pennies in the stash",
        by: ["player1"],
        press: inWindow("Stash", /^Put coins in/, { pennies: 4 }),
        posts: /Maud gives/,
        line: /gives|receives/,
        does: (s) => (s.pay("Maud pennies", 4), s.add("Stash pennies", 4)),
      }),
    },
    takeCoins: {
      after: ["putCoins"],
      plan: () => ({
        words: "takes 3 pennies from the stash for Bram",
        by: ["player2"],
        press: inWindow("Stash", /^Take coins/, { pennies: 3 }),
        posts: /Stash gives/,
        line: /gives|receives/,
        does: (s) => (s.pay("Stash pennies", 3), s.add("Bram pennies", 3)),
      }),
    },
  },
};
