// A rise in Renown, and the Feat or the proficiency point that it brings.
import { actor, item, ownersOf } from "../cast.ts";
import { inWindow, onCard, picking } from "../gestures.ts";
import type { Scenario } from "../model.ts";

const CHOICES = { Maud: ["Cleave", "Goad"], Bram: ["Lore", "Stealth"] };

export const renown: Scenario = {
  name: "Errants who rise",
  seed: 1,
  actors: [
    actor("Maud", "errant", { archetype: "violent", xp: 2000 }),
    actor("Bram", "errant", { archetype: "deviant", xp: 2000 }, [item("Knots", "errantProficiency", { points: 2 })]),
  ],
  actions: {
    rise: {
      plan({ id, pick }) {
        const who = pick(Object.keys(CHOICES));
        return {
          words: `takes ${who}’s rise to Renown 2`,
          by: ownersOf(who),
          press: inWindow(who, /^Choose them/, { first: "phys" }),
          posts: new RegExp(`Renown 2.* ${who} `),
          line: /rise by 1/,
          does: (s) => (s.once(`#${who} rises`), s.set(`#${id} stands`, 1), s.add(`${who} hp`, 1)),
          facts: { id, who },
        };
      },
    },
    learn: {
      writes: ["errant/creation/learning learn"],
      follows: ["rise"],
      plan({ earlier: rise, pick }) {
        const { id, who } = rise.facts;
        const name = pick(CHOICES[who]);
        return {
          words: `chooses ${name} for ${who}’s rise`,
          by: ownersOf(who),
          on: rise,
          press: picking(onCard(rise, "learn"), name, new RegExp(name)),
          line: new RegExp(`${name}, for Renown 2`),
          does: (s) => (s.need(s.of(`#${id} stands`)), s.once(`#${who} chose`), s.add(`${who} ${name}`, 1)),
        };
      },
    },
  },
};
