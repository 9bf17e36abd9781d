// A fight in Errant. Maud and the Ghoul never reach 0 HP or their most, so their damage may be revised. Bram does both.
import { actor, authorsOf, GMS, item, ownersOf } from "../cast.ts";
import { aimedAt, inWindow, macro, onCard, onItem, rolling, setOnCard } from "../gestures.ts";
import type { Action, Deed, Effect, Scenario, State } from "../model.ts";
import { gear } from "./gear.ts";
import { applyWaiting, hit, revise } from "./shared.ts";

const MOST_HP = { Maud: 99, Bram: 12 };
const [COMBAT_DICE, PREPARED] = [10, 8];

const errant = (name: string, archetype: string, hp: number, items: object[] = [], ancestry = "") =>
  actor(
    name,
    "errant",
    { archetype, ancestry, attributes: { phys: MOST_HP[name] ?? 10 }, hp: { value: hp }, resource: { bonus: 8 } },
    items,
  );

/** Damage past 0 HP picks a row of the wounds. Where that is held already, it is the next below that is not. */
function wound(id: string, to: string): Effect {
  const blow = hit(id, to, new RegExp(`${to} takes`), /damage waits/);
  function does(s: State): void {
    let row = s.of(`${id} damage`) - s.of(`${to} hp`);
    blow.does(s);
    if (s.of(`${id} tough`)) return s.set(`${to} hp`, 1);
    while (row > 0 && s.of(`#${to} row ${row}`)) row--;
    if (row <= 0) return;
    s.set(`#${to} row ${row}`, 1);
    s.add(`${to} wounds`, 1);
  }
  return { ...blow, does };
}

function spend(s: State, name: string, most = COMBAT_DICE): void {
  s.need(s.of(name) < most);
  s.add(name, 1);
}

const change = (s: State, { facts: { id, to } }: Deed, by: number) => revise(s, id, to, s.of(`${id} damage`) + by);

export const claw = (...victims: string[]): Action => ({
  plan({ id, pick, state }) {
    const to = pick(victims);
    return (
      !(to === "Brand" && state.of("#Brand clawed")) && {
        words: `has the Ghoul claw at ${to} (${id})`,
        by: GMS,
        press: rolling("Ghoul", { weapon: "Claws", target: to, approach: id }),
        posts: new RegExp(id),
        does: (s) => (s.set(`${id} incoming`, 1), s.set(`#${to} clawed`, 1)),
        facts: { id, to },
      }
    );
  },
});

export const defend = (follows: string, blocks = 0): Action => ({
  writes: ["errant/combat/defend post", "errant/combat/defence-card deliveries"],
  follows: [follows],
  plan({ earlier }) {
    const { id, to } = earlier.facts;
    const face = blocks ? 3 : 5;
    return {
      words: `has ${to} ${blocks ? "Block" : "take"} ${id}, for ${face}`,
      by: ownersOf(to),
      needs: earlier,
      press: blocks ? onCard(earlier, "block-", undefined, "1") : onCard(earlier, "take-"),
      dice: [face],
      posts: new RegExp(`${to} defends`),
      line: blocks ? /spent 1 Block/ : undefined,
      does(s) {
        s.pay(`${id} incoming`, 1);
        s.pay(`${to} Shield blocks`, blocks);
        s.set(`${id} damage`, face);
      },
      parts: [wound(id, to)],
      facts: earlier.facts,
    };
  },
});

/** A Feat that adds to a card's damage, or takes from it. */
const feat = (name: string, follows: string, by: number): Action => ({
  writes: ["errant/combat/combat-card planFeat useFeat"],
  follows: [follows],
  plan: ({ earlier, state }) =>
    state.of(`${earlier.facts.id} damage`) + by > 1 && {
      words: `uses ${name} on ${earlier.facts.id}, for ${by}`,
      by: authorsOf(earlier),
      on: earlier,
      press: onCard(earlier, name.toLowerCase()),
      dice: [Math.abs(by)],
      line: new RegExp(`${name}: the combat die`),
      does: (s) => (spend(s, "Maud spent"), change(s, earlier, by)),
    },
});

const sorceryDamage = (aim: string): Action => ({
  writes: ["errant/combat/damage dealDamage", "errant/archetypes/casting damageButton"],
  follows: ["retort"],
  plan: ({ earlier, earlier: { id } }) => ({
    words: `rolls 4 damage to ${aim} for ${id}`,
    by: authorsOf(earlier),
    needs: earlier,
    press: aimedAt(aim, onCard(earlier, "damage")),
    dice: [4],
    posts: /Bolt Wick .*4 damage/,
    lapses: true,
    does: (s) => (s.pay(`${id} cast`, 1), s.set(`${id} damage`, 4)),
    parts: aim === "Ghoul" ? [wound(id, aim)] : [],
    facts: { id, to: aim },
  }),
});

const beneficence = (to: string, by: string[]): Action => ({
  writes: [
    "errant/archetypes/miracles performBeneficence",
    "errant/archetypes/beneficence-card deliveries",
    "errant/models/harm healingDelivery",
  ],
  after: [to === "Bram" ? "takeForBram" : "takeForMaud"],
  plan({ id, state }) {
    const does = (s: State) => (
      s.need(s.of(`${id} healing`)),
      s.once(`${id} healed`),
      s.add(`${to} hp`, s.of(`${id} healing`), MOST_HP[to])
    );
    return (
      state.of(`${to} hp`) < Math.min(MOST_HP[to], 60) && {
        words: `has Ilse heal ${to} by 11, for 1 Favour (${id})`,
        by,
        press: inWindow("Ilse", /^Beneficence/, { patient: to, favour: 1 }),
        dice: [5, 5],
        posts: new RegExp(`Beneficence.*${to}`),
        line: /Spent 1 Favour/,
        does: (s) => (spend(s, "Ilse spent"), s.set(`${id} healing`, 11)),
        parts: [{ to, line: /regains/, waits: /can regain/, does }],
      }
    );
  },
});

export const fight: Scenario = {
  name: "a fight in Errant",
  seed: 4,
  actors: [
    errant("Maud", "violent", 50, [
      gear("Sword", { kind: "weapon", place: "hand", quality: 3 }),
      gear("Shield", { kind: "armour", place: "hand", blocks: { value: 4, max: 4 } }),
    ]),
    errant("Brand", "violent", 3, [item("Protect", "errantFeat", { kind: "protect" })], "tough"),
    errant("Bram", "deviant", 6),
    errant("Ilse", "zealot", 10, [item("Cup", "errantRelic", { kind: "chalice", attuned: true })]),
    errant("Wick", "occult", 10, [item("Bolt", "errantSorcery", { damaging: true, prepared: PREPARED })]),
    actor("Ghoul", "npc", { threat: 1, hp: { value: 500, max: 999 } }, [
      item("Claws", "npcAttack", { formula: "1d6" }),
    ]),
  ],
  actions: {
    attack: {
      writes: ["errant/combat/attack-card deliveries"],
      plan({ id, pick }) {
        const face = pick([1, 4, 6, 6]);
        const does = (s: State) => (s.once(`${id} worn`), s.add("Maud Sword quality", -1));
        const wear = { to: "Maud", line: /Sword (lost|destroyed)/, waits: /^Sword .*Apply/, does };
        return {
          words: `has Maud hit the Ghoul for ${face} (${id})`,
          by: ownersOf("Maud"),
          press: rolling("Maud", { weapon: "Sword", target: "Ghoul", approach: id }),
          dice: [face],
          posts: new RegExp(id),
          does: (s) => (s.need(s.of("Maud Sword quality")), s.set(`${id} damage`, face)),
          parts: [wound(id, "Ghoul"), ...(face === 1 ? [wear] : [])],
          facts: { id, to: "Ghoul" },
        };
      },
    },
    smite: feat("Smite", "attack", 5),
    gambit: {
      writes: ["errant/combat/follow-ups playGambit", "errant/combat/follow-ups withdrawGambit"],
      follows: ["attack"],
      plan({ earlier, earlier: { id }, state, pick }) {
        const giveUp = pick([2, state.of(`${id} damage`) - 1]);
        return (
          giveUp > 0 &&
          giveUp < state.of(`${id} damage`) && {
            words: `gives up ${giveUp} of ${id} for a gambit`,
            by: authorsOf(earlier),
            on: earlier,
            press: onCard(earlier, "gambit", { giveUp }),
            gmDice: [],
            line: new RegExp(`: ${giveUp} damage given up`),
            does: (s) => (s.once(`${id} gambit`), s.need(giveUp <= s.of(`${id} damage`)), change(s, earlier, -giveUp)),
          }
        );
      },
    },
    clawMaud: claw("Maud"),
    takeForMaud: defend("clawMaud"),
    block: defend("clawMaud", 1),
    grit: feat("Grit", "takeForMaud", -1),
    protect: {
      writes: ["errant/combat/ally help"],
      follows: ["takeForMaud"],
      plan: ({ earlier, state }) =>
        state.of(`${earlier.facts.id} damage`) > 2 && {
          words: `has Brand take 1 off ${earlier.facts.id} with Protect`,
          by: GMS,
          needs: earlier,
          press: onCard(earlier, "protect"),
          dice: [1],
          line: /Takes 1 off/,
          does: (s) => (spend(s, "Brand spent"), change(s, earlier, -1)),
        },
    },
    clawBram: claw("Bram"),
    takeForBram: defend("clawBram"),
    clawBrand: claw("Brand"),
    takeForBrand: defend("clawBrand"),
    beTough: {
      writes: ["errant/combat/defence-card #offerChoices"],
      follows: ["takeForBrand"],
      plan: ({ earlier, state }) =>
        state.named(/^#Brand row/).length === 1 &&
        state.of(`${earlier.facts.id} dealt`) && {
          words: `has Brand stay on 1 HP after ${earlier.facts.id}`,
          by: authorsOf(earlier),
          on: earlier,
          press: setOnCard(earlier, "tough", true),
          does(s) {
            s.once(`${earlier.facts.id} tough`);
            if (!s.of(`${earlier.facts.id} dealt`)) return;
            s.set("Brand hp", 1);
            s.set("Brand wounds", 0);
          },
        },
    },
    retort: {
      writes: ["errant/archetypes/sorceries cast"],
      plan: ({ id }) => ({
        words: `casts Bolt as a retort (${id})`,
        by: ownersOf("Wick"),
        press: onItem("Wick", "Bolt", /^Retort/),
        posts: /retort/i,
        line: /Bolt turned unstable/,
        does: (s) => (spend(s, "Wick Bolt unstable", PREPARED), s.set(`${id} cast`, 1)),
      }),
    },
    sorceryDamage: sorceryDamage("Ghoul"),
    ruleDamage: {
      writes: ["errant/combat/combat-card offerRuling"],
      follows: ["sorceryDamage"],
      plan({ earlier, pick }) {
        const damage = pick([2, 9]);
        return {
          words: `rules that ${earlier.facts.id} does ${damage}`,
          by: GMS,
          on: earlier,
          press: setOnCard(earlier, "figure", damage),
          lapses: true,
          does: (s) => revise(s, earlier.facts.id, "Ghoul", damage),
        };
      },
    },
    unaimedDamage: sorceryDamage("nobody"),
    addTarget: {
      writes: ["errant/combat/damage addTargets"],
      follows: ["unaimedDamage"],
      plan: ({
        earlier,
        earlier: {
          facts: { id },
        },
      }) => ({
        words: `adds the Ghoul to the targets of ${id}`,
        by: authorsOf(earlier),
        on: earlier,
        press: aimedAt("Ghoul", onCard(earlier, "target")),
        lapses: true,
        does: (s) => (s.need(s.of(`${id} damage`)), s.once(`${id} aimed`)),
        parts: [{ ...wound(id, "Ghoul"), on: earlier }],
      }),
    },
    maleficence: {
      writes: ["errant/archetypes/sorceries invokeMaleficence"],
      plan({ id }) {
        return {
          words: `invokes a maleficence of 6 on the Ghoul, who fails its save (${id})`,
          by: ownersOf("Wick"),
          press: aimedAt("Ghoul", inWindow("Wick", /^Invoke maleficence/, {})),
          dice: [3, 3],
          gmDice: [20],
          posts: /Maleficence.*Bolt turned unstable/,
          line: /Bolt turned unstable/,
          does: (s) => (spend(s, "Wick Bolt unstable", PREPARED), s.set(`${id} damage`, 6)),
          parts: [wound(id, "Ghoul")],
        };
      },
    },
    fall: {
      writes: ["errant/hazards/harm postHarm"],
      plan: ({ id }) => ({
        words: `drops the Ghoul 20 feet, for 6 (${id})`,
        by: GMS,
        press: macro((title) => game.errantry.fall({ title, feet: 20, who: "Ghoul", dialog: false }), id),
        dice: [2, 3],
        posts: new RegExp(id),
        does: (s) => s.set(`${id} damage`, 6),
        parts: [wound(id, "Ghoul")],
      }),
    },
    healBram: beneficence("Bram", ownersOf("Ilse")),
    healMaud: beneficence("Maud", GMS),
    liftStatus: {
      writes: ["errant/archetypes/beneficence-card #offerCures"],
      follows: ["healMaud"],
      plan: ({ earlier, earlier: { id } }) => ({
        words: `gives up 10 of ${id} to lift a Status`,
        by: GMS,
        on: earlier,
        press: onCard(earlier, "lift"),
        lapses: true,
        does: (s) => (s.pay(`${id} healing`, 10), s.add("Maud hp", s.of(`${id} healed`) && -10)),
      }),
    },
    applyWaiting: applyWaiting("attack", "takeForMaud", "takeForBram", "block", "sorceryDamage", "healBram"),
  },
};
