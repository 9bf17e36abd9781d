import { describe, expect, test } from "vitest";
import { judgeArcane } from "../../src/rules/errant/ancestry.ts";
import {
  attackRolls,
  combatDice,
  DAMAGE_DIE,
  featsKnown,
  proficiencyPoints,
  relicsAttuned,
  resourceMax,
  retorts,
  sorceryDepletion,
  stabiliseValue,
} from "../../src/rules/errant/archetypes.ts";
import {
  jettonModifier,
  judgeBargain,
  proficiencyEffect,
  sneakAttackDice,
  wagerHolds,
  wagerOdds,
} from "../../src/rules/errant/deviant.ts";
import {
  healingAfterCures,
  judgeBeneficence,
  judgeMiracle,
  miracleDice,
  miracleOdds,
} from "../../src/rules/errant/miracles.ts";
import { castingRenown, maleficenceDice, miscastOdds } from "../../src/rules/errant/sorcery.ts";
import { range } from "../support/numbers.ts";

const byRenown = (figure) => range(1, 9).map((renown) => figure(renown));
const most = (archetype, more = {}) =>
  byRenown((renown) => resourceMax({ archetype, renown, skill: 10, pres: 12, ...more }));
const TIERS = [1, 1, 2, 2, 2, 3, 3, 3, 4];

test("each archetype has its damage die", () => {
  expect(DAMAGE_DIE).toEqual({ violent: 8, deviant: 6, occult: 4, zealot: 6 });
});

test("a bad archetype or Renown is refused by name", () => {
  expect(() => most("bard")).toThrow(/^archetype /);
  expect(() => combatDice(10)).toThrow(/^renown /);
});

describe("the Violent", () => {
  test("by Renown", () => {
    expect(most("violent")).toEqual(range(2, 10));
    expect(byRenown((renown) => attackRolls({ archetype: "violent", renown }))).toEqual(TIERS);
    expect(byRenown(featsKnown)).toEqual([3, 4, 4, 5, 5, 6, 6, 7, 7]);
  });

  test("is alone in gaining attack rolls", () => {
    expect(attackRolls({ archetype: "zealot", renown: 9 })).toBe(1);
  });
});

describe("the Deviant", () => {
  test("by Renown", () => {
    expect(most("deviant")).toEqual([12, 14, 16, 18, 20, 22, 24, 26, 28]);
    expect(most("deviant", { skill: -3 })[0]).toBe(2);
    expect(byRenown(proficiencyPoints)).toEqual(range(2, 10));
  });

  test("a proficiency is DV −2, and mastery shaky and strong too, but not on a save", () => {
    expect([0, 1, 2].map((points) => proficiencyEffect({ points }))).toEqual([
      { dv: 0, stakes: null },
      { dv: -2, stakes: null },
      { dv: -2, stakes: { position: "shaky", impact: "strong" } },
    ]);
    expect(proficiencyEffect({ points: 2, save: true })).toEqual({ dv: 0, stakes: null });
    expect(jettonModifier(3)).toBe(-3);
    expect([sneakAttackDice(), sneakAttackDice({ mastery: true })]).toEqual([2, 3]);
  });

  test("a wager of n Jettons holds on a d10 of n or under", () => {
    for (const jettons of range(1, 12)) {
      const holding = range(1, 10).filter((die) => wagerHolds({ jettons, die }));
      expect(holding).toEqual(range(1, Math.min(10, jettons)));
      expect(wagerOdds(jettons)).toBe(holding.length / 10);
    }
  });

  test.each([
    [9, 2, "hidden", { holds: true, regained: 7 }],
    [1, 5, "hidden", { holds: true, regained: 4 }],
    [1, 6, "hidden", { holds: false, regained: 0 }],
    [1, 6, "own", { holds: true, regained: 0 }],
    [9, 2, "own", { holds: false, regained: 0 }],
  ])("a devil's bargain of 5 Jettons, own %i and hidden %i, picking %s", (own, hidden, pick, outcome) => {
    expect(judgeBargain({ jettons: 5, own, hidden, pick })).toEqual(outcome);
  });
});

describe("the Occult", () => {
  test("by Renown", () => {
    expect(most("occult")).toEqual(range(2, 10));
    expect(byRenown(sorceryDepletion)).toEqual([1, 1, 1, 2, 2, 2, 3, 3, 3]);
    expect(byRenown(stabiliseValue)).toEqual([8, 7, 6, 5, 4, 3, 2, 1, 0]);
    expect(byRenown(retorts)).toEqual(TIERS);
    const dice = (sorceries) => byRenown((renown) => maleficenceDice({ renown, sorceries }));
    expect(dice(1)).toEqual([2, 2, 4, 4, 4, 6, 6, 6, 8]);
    expect(dice(3)).toEqual([4, 4, 8, 8, 8, 12, 12, 12, 16]);
  });

  test("a Sorcery deals a d6 per Renown, and half as many by lore", () => {
    expect(byRenown((renown) => castingRenown({ renown }))).toEqual(range(1, 9));
    expect(byRenown((renown) => castingRenown({ renown, lore: true }))).toEqual([1, 1, 1, 2, 2, 3, 3, 4, 4]);
  });

  test("the odds against a miscast count every pair of d20s", () => {
    // With Mind 12 and 2 earlier casts, DVs of 3 to 11 leave 9, 8 … 1 faces.
    expect(miscastOdds({ attribute: 12, dv: 2 })).toBeCloseTo(45 / 400);
  });
});

describe("the Zealot", () => {
  test("by Renown", () => {
    expect(most("zealot")).toEqual(range(4, 12));
    expect(most("zealot", { pres: 5 })).toEqual([0, 0, 0, 0, 1, 2, 3, 4, 5]);
    expect(most("zealot", { bonus: 2 })).toEqual(range(6, 14));
    expect(most("zealot", { pres: 5, bonus: 2 })).toEqual([2, 2, 2, 2, 3, 4, 5, 6, 7]);
    expect(byRenown(relicsAttuned)).toEqual(TIERS);
    expect([0, 2].map(miracleDice)).toEqual([1, 3]);
  });

  test.each([
    [1, 3, 6, 9],
    [2, 3, 7, 10],
    [3, 4, 11, 15],
    [4, 4, 12, 16],
    [5, 5, 14, 19],
  ])("doctrine %i: apotheosis to %i, woe to %i, a pact to %i, and then a boon", (doctrine, death, woe, pact) => {
    for (const total of range(1, 25)) {
      const result = total <= death ? "apotheosis" : total <= woe ? "woe" : total <= pact ? "pact" : "boon";
      expect(judgeMiracle({ faces: [1], favour: total - 1, doctrine })).toEqual({ total, result });
    }
  });

  test("a Miracle's odds", () => {
    const odds = miracleOdds({ relics: 1, doctrine: 1 });
    expect(Object.values(odds).map((chance) => Math.round(chance * 36))).toEqual([3, 12, 15, 6]);
    expect(miracleOdds({ relics: 3, favour: 6, doctrine: 1 })).toEqual({
      apotheosis: 0,
      woe: 0,
      pact: 0,
      boon: 1,
    });
  });

  test("beneficence heals its total even on a woe, and marks from 7 to 9", () => {
    const outcomes = [3, 6, 7, 9, 10].map((total) => judgeBeneficence({ faces: [1], favour: total - 1 }));
    expect(outcomes.map(({ result, healing }) => `${result} ${healing}`)).toEqual([
      "apotheosis 0",
      "woe 6",
      "mark 7",
      "mark 9",
      "boon 10",
    ]);
  });

  test("a Status costs 10 of the healing, and a wound 20", () => {
    expect(healingAfterCures({ healing: 33, statuses: 1, wounds: 1 })).toBe(3);
    expect(healingAfterCures({ healing: 19, wounds: 1 })).toBeNull();
  });
});

test("Arcane minor magic works on 10, and with a complication on 7", () => {
  const results = [1, 2, 4, 5].map((die) => judgeArcane({ faces: [die, 3], renown: 2 }).result);
  expect(results).toEqual(["fails", "complication", "complication", "works"]);
});
