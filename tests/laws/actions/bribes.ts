// A bribe is paid when the GM says that it is taken.
import { actor, GMS, ownersOf } from "../cast.ts";
import { macro, onCard } from "../gestures.ts";
import type { Scenario } from "../model.ts";

/** Runs in the client. It is the card that a negotiation's Bribe posts, once a sum has been named on it. */
const postBribe = ([name, pennies]) =>
  ChatMessage.create({
    type: "errantExchange",
    content: '<div class="errantry"></div>',
    system: { kind: "bribe", actorUuid: game.actors.getName(name).uuid, name, pennies },
  });

export const bribes: Scenario = {
  name: "Errants who bribe",
  seed: 2,
  least: 20,
  actors: ["Maud", "Bram"].map((name) => actor(name, "errant", { coins: { pennies: 90 } })),
  actions: {
    offer: {
      plan({ id, pick }) {
        const [who, pennies] = [pick(["Maud", "Bram"]), pick([10, 60])];
        return {
          words: `offers ${pennies} of ${who}’s pennies`,
          by: ownersOf(who),
          press: macro(postBribe, [who, pennies]),
          posts: new RegExp(`Bribe ${who}`),
          facts: { id, who, pennies },
        };
      },
    },
    accept: {
      writes: ["errant/negotiation/exchanges #answer"],
      follows: ["offer"],
      plan({ earlier }) {
        const { id, who, pennies } = earlier.facts;
        return {
          words: `takes the bribe ${id}`,
          by: GMS,
          on: earlier,
          press: onCard(earlier, "pleased"),
          line: new RegExp(`${who} pays ${pennies} pennies`),
          does: (s) => (s.once(`#${id} taken`), s.pay(`${who} pennies`, pennies)),
        };
      },
    },
  },
};
