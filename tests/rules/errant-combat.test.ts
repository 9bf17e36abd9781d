import { describe, expect, test } from "vitest";
import { gambit, gambitBackfires, judgeAttack, RANGES, weaponBonus } from "../../src/rules/errant/attack.ts";
import { heal, isSpent, reduceDamage, takeDamage } from "../../src/rules/errant/harm.ts";
import { initiativeWinner, phaseOrder, phaseRank, surpriser } from "../../src/rules/errant/initiative.ts";
import { attackSteps, DIE_LADDER, flatDice, readDamage, stepDie, stepFormula } from "../../src/rules/errant/ladder.ts";
import { movementDice, movementFeet, shiftFeet, speed } from "../../src/rules/errant/movement.ts";
import { judgeReaction } from "../../src/rules/errant/npcs.ts";
import { moraleBreaks } from "../../src/rules/morale.ts";
import { QUALITY } from "../../src/rules/errant/wear.ts";
import { DAMAGE_TYPES, nextWound, passTurn, startCountdown, woundAt } from "../../src/rules/errant/wounds.ts";
import { span } from "../../src/rules/numbers.ts";

const die = (size, face) => ({ size, face });

describe("attack rolls", () => {
  test("a heavy weapon adds 1, and a light one takes 1 unless dual wielding", () => {
    expect(["light", "medium", "heavy"].map((size) => weaponBonus({ size }))).toEqual([-1, 0, 1]);
    expect(["light", "medium", "heavy"].map((size) => weaponBonus({ size, dualWielding: true }))).toEqual([0, 0, 1]);
    expect(judgeAttack({ dice: [die(6, 1)], bonus: -1 }).damage).toBe(1);
    expect(judgeAttack({ dice: [] }).damage).toBe(0);
  });

  test("dice that are impaired to a flat 1 are counted", () => {
    expect(["2d4", "d1", "2d1+1", "1d10+12d1+1d12", ""].map(flatDice)).toEqual([0, 1, 2, 12, 0]);
  });

  test("ranges and Quality", () => {
    expect(QUALITY).toEqual({ destroyed: 0, shoddy: 1, average: 2, masterwork: 3 });
    expect(RANGES).toEqual({ thrown: [20, 40], light: [30, 60], medium: [80, 160], heavy: [150, 300] });
  });

  test("each 1 wears the weapon, each maximum the armour, and ammunition goes once a roll", () => {
    expect(judgeAttack({ dice: [die(6, 6), die(6, 6), die(6, 1)], missile: true })).toEqual({
      damage: 13,
      most: 18,
      opening: true,
      weaponWear: 1,
      armourWear: 2,
      ammunition: 1,
    });
    expect(judgeAttack({ dice: [die(8, 8)] })).toMatchObject({ opening: false, weaponWear: 0, ammunition: 0 });
    expect(judgeAttack({ dice: [die(1, 1)] })).toMatchObject({ opening: true, weaponWear: 1, armourWear: 1 });
    expect(() => judgeAttack({ dice: [die(6, 7)] })).toThrow(/dice\[0\]\.face/);
  });

  test("a gambit trades damage for DV, and backfires on a save that is not dire", () => {
    expect(gambit({ damage: 7, giveUp: 4 })).toEqual({ damage: 3, dv: 4 });
    expect(gambit({ damage: 7, giveUp: 7, bonus: 5 })).toEqual({ damage: 0, dv: 12 });
    expect(() => gambit({ damage: 3, giveUp: 4 })).toThrow(/giveUp/);
    const backfires = (saved) => ["shaky", "risky", "dire"].map((position) => gambitBackfires({ saved, position }));
    expect([backfires(true), backfires(false)]).toEqual([
      [true, true, false],
      [false, false, false],
    ]);
  });
});

describe("enhance and impair", () => {
  test("every die moves along the ladder and stops at its ends", () => {
    expect(DIE_LADDER).toEqual([1, 4, 6, 8, 10, 12, 20]);
    DIE_LADDER.forEach((size, rung) => {
      for (const steps of span({ min: -8, max: 8 })) {
        expect(stepDie({ size, steps })).toBe(DIE_LADDER[Math.min(6, Math.max(0, rung + steps))]);
      }
    });
    expect([-1, 0, 1].map((steps) => stepDie({ size: 3, steps }))).toEqual([1, 3, 4]);
    expect(stepFormula({ formula: "2d4+1d12-1", steps: 1 })).toBe("2d6+1d20-1");
  });

  test("steps are summed before a die moves", () => {
    const situations = ["improvised", "unarmed", "longRange", "engaged", "mounted", "mountedTarget"];
    expect(situations.map((each) => attackSteps({ situations: [each] }))).toEqual([-1, -2, -1, -1, 1, -1]);
    expect(attackSteps({ situations: ["mountedTarget"], heavy: true })).toBe(0);
    expect(stepDie({ size: 4, steps: attackSteps({ situations: ["unarmed", "mounted"], steps: 2, blocks: 1 }) })).toBe(
      4,
    );
  });

  test.each([
    ["D6", "1d6"],
    [" 2 D 4 + 1 ", "2d4+1"],
    ["d8 − 1", "1d8-1"],
    ["２ｄ６＋ｄ４", "2d6+1d4"],
    ["3", "3"],
  ])("%s reads as %s", (typed, formula) => {
    expect(readDamage(typed)).toBe(formula);
  });

  test.each(["", "lots", "1 2", "0d6", "100d6", "d0", "1d6-1d4", "1d6+", "1d6x", "@hp", "1+".repeat(9999)])(
    "%#: text that is no sum of dice is refused",
    (typed) => {
      expect(readDamage(typed)).toBeNull();
    },
  );
});

describe("harm", () => {
  test.each([
    [{ hp: 4, damage: 3 }, [1, null, 0]],
    [{ hp: 4, damage: 4 }, [0, 4, 0]],
    [{ hp: 4, damage: 7 }, [0, 7, 3]],
    [{ hp: 0, damage: 2 }, [0, 2, 2]],
    [{ hp: 0, damage: 0 }, [0, null, 0]],
    [{ hp: 4, damage: 30, tough: true }, [1, null, 0]],
    [{ hp: 0, damage: 2, tough: true }, [0, 2, 2]],
  ])("%o leaves HP, save and wound row %o", (hit, expected) => {
    const { hp, saveDv, woundRow } = takeDamage(hit);
    expect([hp, saveDv, woundRow]).toEqual(expected);
  });

  test("a save halves before Grit takes off, and healing stops at the maximum", () => {
    expect(reduceDamage({ damage: 9, halved: true, less: 1 })).toBe(3);
    expect(reduceDamage({ damage: 2, less: 8 })).toBe(0);
    expect([5, 9, 12].map((hp) => heal({ hp, max: 10, healing: 3 }))).toEqual([8, 10, 12]);
  });

  test("an attribute at 0 is death, and so is Exhaustion equal to phys", () => {
    const attributes = { phys: 5, skill: 9, mind: 9, pres: 9 };
    expect([4, 5].map((exhaustion) => isSpent({ attributes, exhaustion }))).toEqual([false, true]);
    expect(isSpent({ attributes: { ...attributes, mind: 0 }, exhaustion: 0 })).toBe(true);
  });
});

describe("wounds", () => {
  test.each([
    [1, "slowDeathsDoor | stunned | eyeLost | exhaustion"],
    [2, "legMaimed | unconscious | mute | hpHalved"],
    [3, "armMaimed | knockedOut exhaustion | faceRuined | noRecovery"],
    [4, "DD | DD exhaustion | fingersLost | slowDeathsDoor"],
    [5, "legLost DD | brainTrauma DD | DD exhaustion | slowDeathsDoor exhaustion"],
    [6, "armLost DD | unconscious brainTrauma DD | sensesLost DD | DD"],
    [7, "brainTrauma DD | doomed | lungsAndFace DD exhaustion | immobile DD"],
    [8, "doomed | doomed | doomed | doomed"],
  ])("row %i", (row, expected) => {
    const cells = DAMAGE_TYPES.map((type) => woundAt({ type, row }).effects.join(" "));
    expect(cells.join(" | ")).toBe(expected.replaceAll("DD", "deathsDoor"));
  });

  test.each(DAMAGE_TYPES)("the last rows of %s", (type) => {
    const effects = [9, 10, 15, 16].map((row) => woundAt({ type, row }).effects.join(" "));
    expect(effects).toEqual(["doomed outOfAction", "dead", "dead", "dead pastRevival"]);
  });

  test("a wound already held gives way to the next lower one", () => {
    const rowFor = (row, held) => nextWound({ type: "physical", row, held })?.row;
    expect([rowFor(3, []), rowFor(3, [3]), rowFor(3, [2, 3]), rowFor(2, [1, 2])]).toEqual([3, 2, 1, undefined]);
  });

  test("a countdown starts at Renown, and a second never buys time", () => {
    const start = (countdown, held, turnsLeft) =>
      Object.values(startCountdown({ countdown, renown: 4, already: held && { countdown: held, turnsLeft } }));
    expect(start("deathsDoor")).toEqual(["deathsDoor", 4]);
    expect(start("doomed", "deathsDoor", 2)).toEqual(["doomed", 2]);
    expect(start("deathsDoor", "doomed", 3)).toEqual(["doomed", 3]);
    expect(start("deathsDoor", "slowDeathsDoor", 1)).toEqual(["deathsDoor", 4]);
    expect(start("slowDeathsDoor", "deathsDoor", 1)).toEqual(["deathsDoor", 1]);
  });

  test("slow death's door counts Exploration Turns, and the others Initiative Turns", () => {
    const after = (turn) =>
      ["slowDeathsDoor", "deathsDoor", "doomed"].map((countdown) => passTurn({ countdown, turnsLeft: 3, turn }));
    expect(after("initiative")).toEqual([3, 2, 2]);
    expect(after("exploration")).toEqual([2, 0, 0]);
    for (const turn of ["travel", "night", "downtime"]) expect(after(turn)).toEqual([0, 0, 0]);
    const slowly = (turn) => passTurn({ countdown: "slowDeathsDoor", turnsLeft: 50, turn });
    expect(["travel", "night", "downtime"].map(slowly)).toEqual([26, 2, 0]);
  });
});

describe("turns", () => {
  test("the Company wins on a right call, and quick goes before slow", () => {
    expect(["odd", "even"].map((call) => initiativeWinner({ call, faces: [3, 4] }))).toEqual(["company", "foes"]);
    expect(["odd", "even"].map((call) => initiativeWinner({ call, faces: [3, 3] }))).toEqual(["foes", "company"]);
    const order = phaseOrder("foes");
    expect(order.map(({ side, pace }) => `${side} ${pace}`)).toEqual([
      "foes quick",
      "company quick",
      "foes slow",
      "company slow",
    ]);
    expect(order.map((phase) => phaseRank({ winner: "foes", ...phase }))).toEqual([4, 3, 2, 1]);
  });

  test("surprise", () => {
    expect(span({ min: 1, max: 6 }).map(surpriser)).toEqual(["foes", "foes", null, null, "company", "company"]);
  });

  test("movement", () => {
    expect([3, 4, 7, 8, 16].map(movementDice)).toEqual([0, 1, 1, 2, 4]);
    expect([movementFeet({ faces: [] }), movementFeet({ faces: [2, 4] })]).toEqual([10, 60]);
    expect([movementFeet({ faces: [1], dash: 8 }), shiftFeet(3)]).toEqual([90, 30]);
    expect([4, 5].map((encumbrance) => speed({ skill: 12, encumbrance }))).toEqual([8, 7]);
    expect([4, 5].map((encumbrance) => speed({ skill: 12, encumbrance, fitness: true }))).toEqual([12, 7]);
  });

  test("morale breaks above ML", () => {
    const breaks = (faces, penalty) => moraleBreaks({ morale: 8, faces, penalty });
    expect([breaks([4, 4]), breaks([4, 5]), breaks([3, 3], 3)]).toEqual([false, true, true]);
  });

  test("reactions and their DV", () => {
    const bands = span({ min: 1, max: 13 }).map((total) => judgeReaction({ faces: [1, 1], modifier: total - 2 }));
    expect(bands.map(({ dv }) => dv)).toEqual([8, 8, 4, 4, 4, 0, 0, 0, -2, -2, -2, -4, -4]);
    expect([...new Set(bands.map(({ reaction }) => reaction))].join()).toBe(
      "hostile,unfriendly,unsure,amicable,friendly",
    );
    expect(judgeReaction({ faces: [6, 6, 6], speechcraft: true })).toEqual({ total: 18, reaction: "friendly", dv: -4 });
  });
});
