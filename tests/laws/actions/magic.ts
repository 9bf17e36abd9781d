// Solving a Grimoire, and writing its Sorcery.
import { actor, item, ownersOf } from "../cast.ts";
import { inWindow, onCard, type Gesture } from "../gestures.ts";
import type { Scenario } from "../model.ts";

const OCCULTS = ["Maud", "Bram"];

/** Once the Grimoire is solved, the same button goes straight to writing. */
const solving =
  (who: string): Gesture =>
  async (page, cardOf) => {
    const isSolved = (who) => game.actors.getName(who).items.getName("Bell").system.grimoire.essence !== "";
    return (await page.evaluate(isSolved, who)) ? undefined : inWindow(who, /^Learn the Sorcery/, {})(page, cardOf);
  };

export const magic: Scenario = {
  name: "Occults who learn",
  seed: 2,
  least: 12,
  actors: OCCULTS.map((name) =>
    actor(name, "errant", { archetype: "occult" }, [item("Bell", "errantGear", { kind: "grimoire" })]),
  ),
  actions: {
    solveGrimoire: {
      writes: ["errant/magic/learning solve"],
      plan({ id, pick }) {
        const who = pick(OCCULTS);
        return {
          words: `solves ${who}’s Grimoire`,
          by: ownersOf(who),
          press: solving(who),
          posts: new RegExp(`Bell.* ${who} `),
          line: /solved Bell/,
          does: (s) => (s.once(`#${who} solves`), s.set(`#${id} stands`, 1)),
          facts: { id, who },
        };
      },
    },
    writeSorcery: {
      writes: ["errant/magic/learning writeSorcery"],
      follows: ["solveGrimoire"],
      plan({ earlier: solved }) {
        const { id, who } = solved.facts;
        return {
          words: `writes ${who}’s Sorcery`,
          by: ownersOf(who),
          needs: solved,
          press: onCard(solved, "writeSorcery", { name: "Toll" }),
          posts: new RegExp(`Toll.* ${who} `),
          line: /learned Toll/,
          does: (s) => (s.need(s.of(`#${id} stands`)), s.once(`#${who} writes`), s.add(`${who} Toll`, 1)),
        };
      },
    },
  },
};
