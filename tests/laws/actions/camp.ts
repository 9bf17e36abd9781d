// Errants between fights: money, gear, rest and the Event Die.
import { actor, GMS, ownersOf } from "../cast.ts";
import { inWindow, macro, onCard, picking, shopping } from "../gestures.ts";
import type { Action, Scenario, State } from "../model.ts";
import { burn, COMPANY, gear, gearUses, refill } from "./gear.ts";
import { deleteItem, giveItem, typeAmount, typeOver } from "./shared.ts";

const PHYS = 30;
const mostHp = (s: State, who: string): number => PHYS + s.of(`#${who} rises`);

const uses = (value: number, max = value) => ({ depletion: { value, max } });

const errant = (name: string, archetype: string) =>
  actor(
    name,
    "errant",
    { archetype, attributes: { phys: PHYS }, hp: { value: 9 }, xp: 1990, coins: { guilders: 4, pennies: 90 } },
    [
      gear("Supply", { kind: "supply", quantity: 3, price: 1 }),
      gear("Rations", { kind: "rations", ...uses(2) }),
      gear("Torch", { kind: "light", ...uses(2) }),
      gear("Flask", uses(0, 1)),
      gear("Shield", { kind: "armour", blocks: { value: 2, max: 3 } }),
      gear("Club", { kind: "weapon", quality: 1, price: 30 }),
      gear("Tools", { kind: "repairKit", ...uses(3) }),
    ],
  );

/** From a macro, it is the downtime of the last turn if that still offers it, and otherwise of the next. */
function takeDowntime(s: State, who: string, turn = s.of("#turns"), pays = true): void {
  const isOffered = turn < s.of("#turns") || (s.of("#last turn was downtime") && s.of(`#${who} last downtime`) < turn);
  s.set(`#${who} last downtime`, isOffered ? turn : turn + 1);
  s.set(`${who} hp`, mostHp(s, who));
  s.set(`${who} Supply`, 0);
  s.set(`${who} exhaustion`, 0);
  if (pays) s.add(`${who} pennies`, -Math.floor(s.of(`${who} pennies`) / 2));
  if (s.of(`${who} Torch lit`)) for (const figure of ["lit", "uses"]) s.set(`${who} Torch ${figure}`, 0);
}

const EVENTS = {
  exploration(s: State): void {
    const lit = COMPANY.filter((who) => s.of(`${who} Torch lit`));
    for (const who of lit) burn(s, `${who} Torch`);
    if (!lit.length) for (const who of COMPANY) s.add(`${who} Supply`, -1);
  },
  travel(s: State): void {
    for (const who of COMPANY) {
      const food = [`${who} Rations uses`, `${who} Supply`].find(s.of);
      s.add(food ?? `${who} exhaustion`, food ? -1 : 1);
    }
  },
};

const turnOf = (...kinds: string[]): Action => ({
  writes: ["errant/company/jobs rollTurn advance orderTurn"],
  plan({ id, pick }) {
    const kind = pick(kinds);
    return {
      words: `takes a turn of ${kind}`,
      by: GMS,
      press: macro((kind) => game.errantry.company.takeTurn({ kind }), kind),
      gmDice: [3, 3, 3],
      merges: true,
      posts: new RegExp(`${kind} Turn \\d`, "i"),
      does(s) {
        s.add("#turns", 1);
        s.set("#last turn was downtime", kind === "downtime");
        s.set(`${id} serial`, s.of("#turns"));
        s.set(`${id} turn`, 1);
      },
      facts: { id, kind },
    };
  },
});

const CHOICES = {
  archetype: "deviant",
  extra: "burglarsTools",
  proficiency: "stealth",
  secondProficiency: "stealth",
  dialog: false,
};
const ONE_OF_EACH = [
  "Sword",
  "Tools, burglar's",
  "Backpack",
  "Bedroll",
  "Torch",
  "Rope, 50'",
  "Kit, mess",
  "Tinderbox",
  "Rations",
  "Waterskin",
  "Stealth",
];
const KIT = {
  ...Object.fromEntries(ONE_OF_EACH.map((name) => [name, 1])),
  Supply: 4,
  "Sword quality": 2,
  "Torch uses": 2,
  "Rations uses": 1,
};

const NO_TURNS = {
  kind: "exploration",
  pace: "normal",
  extraDice: 0,
  turns: { exploration: 0, travel: 0, downtime: 0 },
};

const amounts = (field: string, figure: string, more = {}) => COMPANY.map((who) => ({ who, field, figure, ...more }));

export const camp: Scenario = {
  name: "Errants in camp",
  seed: 1,
  actors: [
    errant("Maud", "violent"),
    errant("Bram", "deviant"),
    actor("Hob", "errant", {}),
    actor("Wick", "errant", { archetype: "occult", coins: { guilders: 5 } }),
  ],
  // Wick stays at home, and spends no coin.
  settings: [{ key: "errantry.company", value: JSON.stringify({ ...NO_TURNS, members: { wick000000000000: false } }) }],
  actions: {
    buy: {
      writes: ["errant/treasure/basket buy"],
      plan({ pick }) {
        const [who, ware, quantity] = [pick(COMPANY), pick(["Chalk", "Supply"]), pick([2, 10, 300])];
        return {
          words: `buys ${quantity} ${ware} for ${who}`,
          by: ownersOf(who),
          press: shopping(who, ware, ware === "Supply" ? 2 : quantity),
          posts: new RegExp(`${who} Bought ${ware} ×${ware === "Supply" ? 2 : quantity} `),
          line: /Bought/,
          does(s) {
            s.pay(`${who} pennies`, ware === "Supply" ? 2 : quantity);
            s.add(`${who} ${ware}`, ware === "Supply" ? 2 : quantity);
          },
        };
      },
    },
    wasteMoney: {
      writes: ["errant/creation/advancement wasteMoney"],
      plan({ pick }) {
        const [who, pennies] = [pick(COMPANY), pick([10, 200])];
        return {
          words: `wastes ${pennies} of ${who}’s pennies`,
          by: ownersOf(who),
          press: inWindow(who, /^Waste money/, { pennies }),
          posts: new RegExp(`${who} Wastes ${pennies} `),
          line: /Wastes/,
          does: (s) => (s.pay(`${who} pennies`, pennies), s.add(`${who} xp`, pennies)),
        };
      },
    },
    raiseRenown: {
      writes: ["errant/creation/advancement raiseRenown"],
      after: ["wasteMoney"],
      plan({ pick }) {
        const who = pick(COMPANY);
        return {
          words: `raises ${who}’s Physique for Renown 2`,
          by: ownersOf(who),
          press: inWindow(who, /^Choose them/, { first: "phys" }),
          posts: new RegExp(`Renown 2.* ${who} `),
          line: /rise by 1/,
          does(s) {
            s.need(s.of(`${who} xp`) >= 2000);
            s.once(`#${who} rises`);
            s.add(`${who} hp`, 1);
          },
        };
      },
    },
    ...gearUses,
    nightsRest: {
      writes: ["errant/company/rests report"],
      after: ["typeHp"],
      plan: ({ state }) =>
        COMPANY.some((who) => state.of(`${who} hp`) < mostHp(state, who)) && {
          words: "rests the Company, for 4 HP each",
          by: GMS,
          press: macro(() => game.errantry.company.nightsRest({ safe: true, dialog: false })),
          dice: [4, 4],
          line: /Night’s rest/,
          does: (s) =>
            COMPANY.forEach((who) => (s.add(`${who} hp`, 4, mostHp(s, who)), s.add(`${who} exhaustion`, -1))),
        },
    },
    downtime: {
      plan: ({ state }) =>
        state.of("Maud pennies") > 1 && {
          words: "takes the Company’s downtime by macro",
          by: GMS,
          press: macro(() => game.errantry.company.downtime({ dialog: false })),
          posts: /^(\w )?Downtime Maud and Bram/,
          line: /^Downtime/,
          does: (s) => COMPANY.forEach((who) => takeDowntime(s, who)),
        },
    },
    takeTurn: turnOf("exploration", "travel"),
    settleEvent: {
      writes: ["errant/company/settle applyEvent", "errant/company/event-card #offerUndo"],
      follows: ["takeTurn"],
      plan({ earlier: turn, state }) {
        const event = EVENTS[turn.facts.kind];
        return (
          state.after({ does: event }).unlike(state).length && {
            words: `applies the Event Die of ${turn.facts.id}`,
            by: GMS,
            on: turn,
            press: onCard(turn, "settle"),
            line: /Turn \d+: \w+: (?!.*refilled)/,
            does(s) {
              const used = COMPANY.flatMap((who) => [`${who} Torch`, `${who} Rations`]).filter((gear) =>
                s.of(`${gear} uses`),
              );
              s.pay(`${turn.facts.id} turn`, 1);
              event(s);
              for (const gear of used) s.set(`${turn.facts.id} ${gear} ran out`, !s.of(`${gear} uses`));
            },
          }
        );
      },
    },
    refillOnCard: {
      writes: ["errant/company/refills refilling refillButtons"],
      follows: ["settleEvent"],
      after: ["buy", "refill"],
      plan({ earlier: settled, pick }) {
        const who = pick(COMPANY);
        const { id, kind } = settled.on.facts;
        const name = kind === "travel" ? "Rations" : "Torch";
        return {
          words: `refills ${who}’s ${name} from the card of ${id}`,
          by: ownersOf(who),
          on: settled.on,
          press: onCard(settled.on, `refill-${who.toLowerCase()}`),
          line: new RegExp(`${who}: ${name} refilled`),
          does(s) {
            s.pay(`${id} ${who} ${name} ran out`, 1);
            refill(s, `${who} ${name}`, who);
            s.set(`${who} ${name} lit`, name === "Torch");
          },
        };
      },
    },
    downtimeTurn: turnOf("downtime"),
    downtimeOnCard: {
      follows: ["downtimeTurn"],
      plan({ earlier: turn }) {
        return {
          words: `has the Company recover in ${turn.facts.id}`,
          by: GMS,
          needs: turn,
          press: onCard(turn, "recover"),
          posts: /^(\w )?Recovery (Maud|Bram)/,
          line: /^Recovery/,
          does(s) {
            // Those who have had this turn's downtime from a macro do not have it again.
            const due = COMPANY.filter((who) => s.of(`#${who} last downtime`) < s.of(`${turn.id} serial`));
            s.need(due.length);
            for (const who of due) takeDowntime(s, who, s.of(`${turn.id} serial`), false);
          },
        };
      },
    },
    create: {
      writes: ["table/creation/creator fillIn"],
      plan: () => ({
        words: "makes a Deviant of the blank sheet",
        by: GMS,
        press: macro(
          (choices) => game.errantry.createErrant({ ...choices, actor: game.actors.getName("Hob") }),
          CHOICES,
        ),
        dice: Array(16).fill(3),
        line: /the kit is packed/,
        does(s) {
          s.once("#created");
          s.set("Hob hp", 12);
          for (const [name, value] of Object.entries(KIT)) s.set(`Hob ${name}`, value);
        },
      }),
    },
    giveItem: giveItem("Chalk", COMPANY, ["buy"]),
    giveCoins: {
      plan: () => ({
        words: "gives one of Wick’s guilders to Bram",
        by: ownersOf("Wick"),
        press: inWindow("Wick", /^Give coins/, { receiver: "Bram", guilders: 1 }),
        posts: /Wick gives/,
        line: /gives|receives/,
        does: (s) => (s.pay("Wick pennies", 100), s.add("Bram pennies", 100)),
      }),
    },
    addItem: {
      writes: ["table/sheets/item-list createItem"],
      plan: () => ({
        words: "adds a new piece of gear to Bram’s sheet",
        by: ownersOf("Bram"),
        press: picking(inWindow("Bram", "[data-action=addItem][data-type=errantGear]"), "", /Write your own/),
        does: (s) => s.add("Bram New gear", 1),
      }),
    },
    typeHp: typeAmount(
      COMPANY.map((who) => ({ who, field: "hp.value", figure: "hp", most: (s) => mostHp(s, who) })),
      [-5, 3, 25],
    ),
    typeXp: typeAmount(amounts("xp", "xp"), [5, 500]),
    typeCoins: typeAmount(amounts("coins.pennies", "pennies"), [7, 150]),
    typeQuantity: typeAmount(amounts("quantity", "Chalk", { item: "Chalk" }), [-1, 4]),
    setXp: typeOver("Maud", "xp", 20),
    deleteItem: deleteItem(
      COMPANY.map((who) => [who, "Chalk"]),
      ["buy"],
    ),
  },
};
