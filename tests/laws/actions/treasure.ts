// A hoard, a sale, and magic arms. Nobody reaches 0 HP or their most, so damage may be revised.
import { actor, authorsOf, GMS, item, ownersOf } from "../cast.ts";
import { inWindow, macro, onCard, onItem, rolling, type Gesture } from "../gestures.ts";
import type { Action, Scenario } from "../model.ts";
import { claw, defend } from "./fight.ts";
import { COMPANY, gear } from "./gear.ts";
import { hit, revise } from "./shared.ts";

const PLUS = 3;

const taking = (who: string, options: object) =>
  macro(
    ([who, options]) =>
      game.errantry.treasure.take(game.actors.getName("Coffer"), {
        ...{ actor: game.actors.getName(who), dialog: false },
        ...options,
      }),
    [who, options],
  );

/** Only a stack of several asks how many, and two who take a Gem at once may each start a stack. */
const selling =
  (who: string): Gesture =>
  async (page, cardOf) => {
    const count = await page.evaluate((who) => game.actors.getName(who).items.getName("Gem")?.system.quantity, who);
    return onItem(who, "Gem", /^Sell/, count > 1 ? { quantity: 1 } : {})(page, cardOf);
  };

const charge = (name: string, follows: string, damage: number): Action => ({
  writes: ["errant/combat/magic-arms useCharge"],
  follows: [follows],
  plan: ({ earlier, earlier: { facts } }) => ({
    words: `spends a ${name} on ${facts.id}`,
    by: authorsOf(earlier),
    on: earlier,
    press: onCard(earlier, "charge-"),
    line: new RegExp(`spent a ${name}`),
    does(s) {
      s.once(`#${facts.id} charged`);
      s.need(s.of(`#${name}`) < PLUS);
      s.add(`#${name}`, 1);
      revise(s, facts.id, facts.to, damage);
    },
  }),
});

const body = { attributes: { phys: 99 }, hp: { value: 90 } };

export const treasure: Scenario = {
  name: "treasure in Errant",
  seed: 1,
  actors: [
    actor("Maud", "errant", { ...body, archetype: "violent" }, [
      gear("Sword", { kind: "weapon", place: "hand", plus: PLUS }),
      gear("Shield", { kind: "armour", place: "hand", plus: PLUS }),
    ]),
    actor("Bram", "errant", body),
    actor("Ghoul", "npc", { hp: { value: 500, max: 999 } }, [item("Claws", "npcAttack", { formula: "1d6" })]),
    {
      ...actor("Coffer", "errantHoard", { coins: { pennies: 101 } }, [
        gear("Gem", { kind: "valuable", price: 100, quantity: 4 }),
      ]),
      ownership: { default: 3 },
    },
  ],
  actions: {
    takeGem: {
      writes: ["errant/treasure/hoard handOut"],
      plan({ pick }) {
        const who = pick(COMPANY);
        return {
          words: `takes a Gem for ${who}`,
          by: ownersOf(who),
          press: taking(who, { item: "Gem", quantity: 1 }),
          posts: new RegExp(`Gem ${who}`),
          line: /Taken from|receives/,
          does: (s) => (s.pay("Coffer Gem", 1), s.add(`${who} Gem`, 1)),
        };
      },
    },
    takeCoins: {
      after: ["undo"],
      plan({ pick }) {
        const who = pick(COMPANY);
        return {
          words: `takes 7 pennies for ${who}`,
          by: ownersOf(who),
          press: taking(who, { pennies: 7 }),
          posts: new RegExp(`7 pennies ${who}`),
          line: /Taken from|receives/,
          does: (s) => (s.pay("Coffer pennies", 7), s.add(`${who} pennies`, 7)),
        };
      },
    },
    split: {
      writes: ["errant/treasure/hoard split"],
      after: ["undo"],
      plan({ state }) {
        const each = Math.floor(state.of("Coffer pennies") / 2);
        return (
          each && {
            words: `splits the Coffer, for ${each} each`,
            by: GMS,
            press: inWindow("Coffer", "[data-action=split]"),
            alone: true,
            posts: /Shares of Coffer/,
            line: /left over|will not divide/,
            does: (s) => (s.pay("Coffer pennies", 2 * each), COMPANY.forEach((who) => s.add(`${who} pennies`, each))),
          }
        );
      },
    },
    sell: {
      writes: ["errant/treasure/sell sell"],
      after: ["takeGem"],
      plan({ pick, state }) {
        const who = pick(COMPANY);
        return (
          state.of(`${who} Gem`) && {
            words: `sells one of ${who}’s Gems`,
            by: ownersOf(who),
            press: selling(who),
            posts: new RegExp(`${who} Sold Gem`),
            line: /Sold/,
            does: (s) => (s.pay(`${who} Gem`, 1), s.add(`${who} pennies`, 100)),
          }
        );
      },
    },
    attack: {
      plan: ({ id }) => ({
        words: `has Maud hit the Ghoul for 3 (${id})`,
        by: ownersOf("Maud"),
        press: rolling("Maud", { weapon: "Sword", target: "Ghoul", approach: id }),
        dice: [3],
        posts: new RegExp(id),
        does: (s) => s.set(`${id} damage`, 3),
        parts: [hit(id, "Ghoul", /Ghoul takes/, /damage waits/)],
        facts: { id, to: "Ghoul" },
      }),
    },
    trueStrike: charge("True Strike", "attack", 8),
    clawMaud: claw("Maud"),
    takeForMaud: defend("clawMaud"),
    deflect: charge("Deflect", "takeForMaud", 0),
  },
};
