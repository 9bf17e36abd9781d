// A fight in Falchion. Everyone has 1 armour.
import { actor, authorsOf, GMS, item, ownersOf } from "../cast.ts";
import { aimedAt, dragging, inWindow, macro, onCard, onItem, rolling, setOnCard } from "../gestures.ts";
import type { Deed, Now, Scenario, State } from "../model.ts";
import { applying, applyWaiting, deleteItem, giveItem, hit, revise, typeAmount } from "./shared.ts";

const DRIFTERS = ["Oren", "Isaude"];
const [HITS, MISSES] = [5, 19];
const [MOST_HP, MOST_CHARGES] = [18, 3];

const drifter = (name: string) =>
  actor(name, "drifter", { hp: { value: 12, max: MOST_HP }, armour: 1, coins: 5 }, [
    item("Spark", "falchionSorcery", { cost: 2 }),
    item("Sword", "falchionWeapon", { damage: "1d8" }),
    item("Bread", "falchionGear", { quantity: 4 }),
    item("Nails", "falchionGear", { quantity: 20 }),
    ...(name === "Oren" ? [item("Lens", "falchionGear")] : []),
  ]);

const wound = (id: string, to: string) => hit(id, to, new RegExp(`${to} takes`), /Not yet applied|no longer stands/);

/** `damage` is null for a miss. */
function attack({ id, pick }: Now, damage: number | null, against?: string): Deed {
  const who = pick(DRIFTERS);
  return {
    words: `has ${who} ${damage ? `hit for ${damage}` : "miss"}, against ${against ?? "nobody"} (${id})`,
    by: ownersOf(who),
    press: aimedAt("nobody", rolling(who, { weapon: "Sword", against, approach: id })),
    dice: damage ? [HITS, damage] : [MISSES],
    posts: new RegExp(id),
    does: (s) => s.set(`${id} damage`, damage ? damage - 1 : 0),
    parts: damage && against ? [wound(id, against)] : [],
  };
}

function overrule(s: State, id: string): void {
  if (s.of(`${id} damage`)) revise(s, id, "Hound", 0);
  s.set(`${id} overruled`, 1);
}

export const falchion: Scenario = {
  name: "a fight in Falchion",
  seed: 2,
  actors: [
    ...DRIFTERS.map(drifter),
    actor("Hound", "creature", { hd: 1, hp: { value: 500, max: 999 }, armour: 1 }, [item("Bite", "falchionAttack")]),
  ],
  actions: {
    attack: {
      writes: ["falchion/rolls/card deliveries", "falchion/rolls/damage damageDeliveries"],
      plan: (now) => attack(now, now.pick([3, 5, 8]), "Hound"),
    },
    applyToCreature: applyWaiting("attack"),
    setDamage: {
      writes: ["falchion/rolls/damage describeDamage"],
      follows: ["attack"],
      plan({ earlier, pick }) {
        const damage = pick([2, 12]);
        return {
          words: `rules that ${earlier.id} does ${damage}`,
          by: GMS,
          on: earlier,
          press: setOnCard(earlier, "setDamage", damage),
          does: (s) => revise(s, earlier.id, "Hound", damage - 1),
        };
      },
    },
    overrule: {
      writes: ["table/rolls/roll-card #overrule", "falchion/rolls/card #adjustments"],
      follows: ["attack"],
      plan({ earlier, pick }) {
        const [control, value] = pick([
          ["verdict", "failure"],
          ["difficulty", "extreme"],
        ]);
        return {
          words: `sets the ${control} of ${earlier.id} to ${value}`,
          by: GMS,
          on: earlier,
          press: setOnCard(earlier, control, value),
          does: (s) => overrule(s, earlier.id),
        };
      },
    },
    miss: { plan: (now) => attack(now, null, "Hound") },
    allowMiss: {
      follows: ["miss"],
      plan: ({ earlier }) => ({
        words: `rules that ${earlier.id} hits`,
        by: GMS,
        on: earlier,
        press: setOnCard(earlier, "verdict", "success"),
        does: (s) => s.set(`${earlier.id} allowed`, 1),
      }),
    },
    rollDamage: {
      writes: ["falchion/rolls/damage rollDamage"],
      follows: ["allowMiss"],
      plan: ({ earlier: { on } }) => ({
        words: `rolls 4 damage for ${on.id}`,
        by: authorsOf(on),
        on,
        press: onCard(on, "damage"),
        dice: [4],
        does: (s) => (s.need(s.of(`${on.id} allowed`) && !s.of(`${on.id} damage`)), s.set(`${on.id} damage`, 3)),
        parts: [{ ...wound(on.id, "Hound"), on }],
      }),
    },
    attackNobody: { plan: (now) => attack(now, 6) },
    chooseFoe: {
      writes: ["falchion/rolls/foe chooseFoe"],
      follows: ["attackNobody"],
      plan: ({ earlier }) => ({
        words: `says that ${earlier.id} was at the Hound`,
        by: GMS,
        on: earlier,
        press: aimedAt("Hound", onCard(earlier, "chooseFoe", {})),
        does: (s) => s.once(`${earlier.id} aimed`),
        parts: [{ ...wound(earlier.id, "Hound"), on: earlier }],
      }),
    },
    bite: {
      writes: ["table/requests/request-card postRequest"],
      plan({ id, pick }) {
        const who = pick(DRIFTERS);
        return {
          words: `has the Hound bite ${who} (${id})`,
          by: GMS,
          press: aimedAt(who, inWindow("Hound", "[data-action=requestDefence]")),
          posts: new RegExp(`^Defend: Bite.*${who}`),
          does: (s) => s.set(`${id} asked`, 1),
          facts: { who },
        };
      },
    },
    failDefence: {
      follows: ["bite"],
      plan: ({ earlier, earlier: { id, facts } }) => ({
        words: `fails ${facts.who}’s defence against ${id}, for 6`,
        by: ownersOf(facts.who),
        on: earlier,
        press: onCard(earlier, "roll-"),
        dice: [MISSES, 6],
        posts: new RegExp(`Defence.*${facts.who}`),
        does: (s) => (s.pay(`${id} asked`, 1), s.set(`${id} damage`, 5)),
      }),
    },
    applyToDrifter: {
      follows: ["failDefence"],
      plan: ({ earlier }) => applying(earlier, wound(earlier.on.id, earlier.on.facts.who)),
    },
    withdrawAnswer: {
      writes: ["table/rolls/answers withdraw"],
      follows: ["failDefence"],
      plan: ({ earlier }) => ({
        words: `withdraws the answer ${earlier.id}`,
        by: GMS,
        on: earlier,
        press: onCard(earlier, "withdrawRoll"),
        undoes: earlier,
      }),
    },
    tokenBar: {
      plan({ pick }) {
        const by = pick([-4, 3]);
        return {
          words: `moves the Hound’s bar by ${by}`,
          by: GMS,
          press: macro(
            (by) => canvas.scene.tokens.getName("Hound").actor.modifyTokenAttribute("hp", by, true, true),
            by,
          ),
          on: "Hound",
          line: by > 0 ? /\+3, by/ : /[−-]4, by/,
          does: (s) => s.add("Hound hp", by),
        };
      },
    },
    critical: {
      plan: (now) => ({ ...attack(now, 4, "Hound"), dice: [1, 4] }),
    },
    takeCritical: {
      follows: ["critical"],
      plan: ({ earlier }) => ({
        words: `takes the critical hit on ${earlier.id}`,
        by: GMS,
        on: earlier,
        press: onCard(earlier, "outcome", undefined, "falchion-critical"),
        line: /Critical hit/,
        does: (s) => (s.once(`#${earlier.id} taken`), s.add("Hound hp", -4)),
      }),
    },
    cast: {
      writes: ["falchion/rolls/casting payToCast"],
      plan({ id, pick }) {
        const who = pick(DRIFTERS);
        return {
          words: `has ${who} cast Spark (${id})`,
          by: GMS,
          press: rolling(who, { cast: "Spark", approach: id }),
          dice: [HITS],
          posts: new RegExp(id),
          line: /The casting costs/,
          does: (s) => (s.need(s.of(`${who} hp`) > 2), s.add(`${who} hp`, -2)),
        };
      },
    },
    typeCoins: typeAmount(
      DRIFTERS.map((who) => ({ who, field: "coins", figure: "coins" })),
      [-4, 5],
    ),
    typeHp: typeAmount(
      DRIFTERS.map((who) => ({ who, field: "hp.value", figure: "hp", most: () => MOST_HP })),
      [-3, 2, 9],
    ),
    typeQuantity: typeAmount(
      DRIFTERS.map((who) => ({ who, field: "quantity", figure: "Bread", item: "Bread" })),
      [-1, 4],
    ),
    giveItem: giveItem("Bread", DRIFTERS),
    splitStack: {
      writes: ["table/gear/stacks rearrange"],
      plan: ({ state }) =>
        state.of("#splits") < 3 && {
          words: "splits 2 off Oren’s Nails",
          by: ownersOf("Oren"),
          press: onItem("Oren", "Nails", /^Split/, { count: 2 }),
          does: (s) => s.add("#splits", 1),
        },
    },
    dragItem: {
      plan({ pick }) {
        const copy = pick([true, false]);
        return {
          words: `${copy ? "copies" : "drags"} Oren’s Lens to Isaude`,
          by: GMS,
          press: dragging("Oren", "Lens", "Isaude", { ctrlKey: copy }),
          ...(copy ? {} : { posts: /gives Lens/, line: /gives|receives/ }),
          does: (s) => (s.need(s.of("Oren Lens")), s.pay("Oren Lens", Number(!copy)), s.add("Isaude Lens", 1)),
        };
      },
    },
    deleteItem: deleteItem([["Isaude", "Bread"]]),
  },
};

export const hexcites: Scenario = {
  name: "a hexcite's charges",
  seed: 1,
  least: 16,
  actors: DRIFTERS.map((name) =>
    actor(name, "drifter", {}, [item("Stone", "falchionHexcite", { charges: { value: 2, max: MOST_CHARGES } })]),
  ),
  actions: {
    spendCharge: {
      writes: ["falchion/rolls/casting payToCast"],
      plan({ id, pick }) {
        const who = pick(DRIFTERS);
        return {
          words: `has ${who} cast from the Stone (${id})`,
          by: ownersOf(who),
          press: rolling(who, { cast: "Stone", approach: id }),
          dice: [pick([HITS, MISSES])],
          posts: new RegExp(id),
          line: /One charge of Stone/,
          does: (s) => s.pay(`${who} Stone charges`, 1),
        };
      },
    },
    typeCharges: typeAmount(
      DRIFTERS.map((who) => ({
        ...{ who, item: "Stone", field: "charges.value", figure: "Stone charges" },
        most: () => MOST_CHARGES,
      })),
      [1],
    ),
  },
};

export const falls: Scenario = {
  name: "a drifter at 0 HP",
  seed: 1,
  least: 16,
  actors: DRIFTERS.map(drifter),
  actions: {
    fall: {
      plan({ id, pick, state }) {
        const who = pick(DRIFTERS);
        return (
          state.of(`${who} hp`) > 0 && {
            words: `sets ${who}’s HP to 0 (${id})`,
            by: ownersOf(who),
            press: macro((who) => game.actors.getName(who).update({ "system.hp.value": 0 }), who),
            posts: new RegExp(`Down ${who}`),
            alone: true,
            does: (s) => (s.set(`${who} hp`, 0), s.add(`#${who} falls`, 1)),
            facts: { who, count: state.of(`#${who} falls`) + 1 },
          }
        );
      },
    },
    heal: typeAmount(
      DRIFTERS.map((who) => ({ who, field: "hp.value", figure: "hp", most: () => MOST_HP })),
      [3],
    ),
    cling: {
      writes: ["falchion/falls/card deliveries"],
      follows: ["fall"],
      plan({ earlier, earlier: { id, facts }, state }) {
        const { who, count } = facts;
        const isDown = (s: State) => s.need(!s.of(`${who} hp`) && s.of(`#${who} falls`) === count);
        const rise = (s: State) => (s.need(!s.of(`${who} hp`)), s.add(`${who} hp`, Math.ceil(MOST_HP / 4)));
        // The line of an undone rise waits for a click, which the test would take for this deed's.
        if (state.of(`#${id} tried`)) return false;
        return {
          words: `has ${who} cling on after ${id}`,
          by: ownersOf(who),
          needs: earlier,
          press: onCard(earlier, "cling"),
          dice: [HITS],
          posts: new RegExp(`${who} · Cling on`),
          does: (s) => (isDown(s), s.once(`#${id} tried`)),
          parts: [{ on: earlier, line: /gets up/, waits: /can get up/, to: who, does: rise }],
        };
      },
    },
  },
};
