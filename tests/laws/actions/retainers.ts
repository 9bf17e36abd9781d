// Hiring, paying, selling and dismissing. Each name is hired once, since two of one name could not be told apart.
import { actor, item, ownersOf } from "../cast.ts";
import { macro } from "../gestures.ts";
import type { Action, Scenario } from "../model.ts";

const calling = (what: string, name: string, options?: object) =>
  macro(
    ([what, name, options]) => game.errantry.retainers[what](game.actors.getName(name), options ?? undefined),
    [what, name, options],
  );

/** Wat's wage fell due as the evening began. */
const wat = actor("Wat", "errantRetainer", { employer: actor("Maud", "", {})._id });
const contract = { ...item("Wat", "errantContract", { monthly: 150, paidUntil: 0 }), _id: wat._id };

const ox = actor("Ox", "errantMount", { employer: wat.system.employer, price: 300, rarity: 2 });
const deed = { ...item("Ox", "errantContract", { kind: "animal" }), _id: ox._id };

const hiring = (hire: string, price: number, hp: number): Action => ({
  writes: ["errant/retainers/hire engage"],
  plan({ id }) {
    const name = `Hand ${id}`;
    return {
      words: `has Maud take on a ${hire}, ${name}`,
      by: ownersOf("Maud"),
      press: macro(
        (options) => game.errantry.retainers.hire({ employer: game.actors.getName("Maud"), dialog: false, ...options }),
        { hire, name },
      ),
      line: new RegExp(`Maud (hires|buys) ${name}\\b`),
      does: (s) => (s.pay("Maud pennies", price), s.add(`Maud ${name}`, 1), s.set(`${name} hp`, hp)),
    };
  },
});

export const retainers: Scenario = {
  name: "retainers in Errant",
  seed: 2,
  actors: [actor("Maud", "errant", { attributes: { pres: 99 }, coins: { guilders: 12 } }, [contract, deed]), wat, ox],
  actions: {
    hirePorter: hiring("Porter", 150, 8),
    buyMule: hiring("Mule", 80, 0),
    payWages: {
      writes: ["errant/retainers/service report"],
      plan: () => ({
        words: "has Maud pay wages",
        by: ownersOf("Maud"),
        press: calling("payWages", "Maud"),
        line: /pays 150 pennies in wages/,
        does: (s) => (s.need(s.of("Maud Wat")), s.once("#paid"), s.pay("Maud pennies", 150)),
      }),
    },
    sellOx: {
      plan: () => ({
        words: "has Maud sell the Ox",
        by: ownersOf("Maud"),
        press: macro(() => game.errantry.treasure.sellMount(game.actors.getName("Ox"), { dialog: false })),
        line: /Sold Ox for 60 pennies/,
        does: (s) => (s.pay("Maud Ox", 1), s.add("Maud pennies", 60)),
      }),
    },
    dismiss: {
      after: ["payWages"],
      plan: ({ state }) =>
        state.of("#paid") && {
          words: "has Maud dismiss Wat",
          by: ownersOf("Maud"),
          press: calling("dismiss", "Wat", { dialog: false }),
          alone: true,
          line: /dismisses Wat/,
          does: (s) => (s.need(s.of("#paid")), s.pay("Maud Wat", 1)),
        },
    },
  },
};
