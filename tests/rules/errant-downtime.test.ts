import { expect, test } from "vitest";
import {
  alchemy,
  doubledDebt,
  judgeConsumption,
  lifestyleCost,
  MEDIA,
  pactDv,
} from "../../src/rules/errant/downtime.ts";
import { solvingDv, trainingCost, trainingWorks, VICE_SAVE, wastePerPoint } from "../../src/rules/errant/downtime.ts";
import { MONEY } from "../../src/rules/errant/money.ts";
import { craftingSuccesses, feeWith, judgeProject, materialsCost, PRESETS } from "../../src/rules/errant/projects.ts";
import { progressAfter, projectModifier, projectOdds, renownEdge } from "../../src/rules/errant/projects.ts";
import { standingOf, survivalEdge } from "../../src/rules/errant/projects.ts";
import { hasMercenaries, marketAfter, settlementDie, supplySteps } from "../../src/rules/errant/settlements.ts";

test.each([
  [1, 4, 200, false, [10, 20]],
  [2, 6, 400, false, [20, 40, 80]],
  [3, 8, 600, true, [40, 80, 160, 320]],
  [4, 10, 800, true, [80, 160, 320, 640, 1280]],
  [5, 12, 1000, true, [160, 320, 640, 1280, 2560, 5120]],
])("a settlement of tier %i", (tier, ...figures) => {
  expect([settlementDie, wastePerPoint, hasMercenaries, supplySteps].map((rule) => rule(tier))).toEqual(figures);
});

test.each([
  [[], 1, 320],
  [[39], 1, 281],
  [[40], 2, 280],
  [[80], 4, 240],
  [[160], 6, 160],
  [[320], 8, 0],
  [[160, 0], 6, 320],
  [[160, 0, 0], 4, 320],
  [[160, 80, 0], 4, 320],
  [[160, 0, 0, 0, 0], 1, 320],
  [[40, 80, 0], 4, 320],
])("in a town that has sold %j, prices are ×%i and %i Supply is left", (bought, inflation, supplyLeft) => {
  expect(marketAfter({ tier: 3, bought })).toEqual({ inflation, supplyLeft });
});

test("Conspicuous Consumption borrows what the purse lacks, and only then calls for a save", () => {
  expect(judgeConsumption({ tier: 3, roll: 5, purse: 3000 })).toEqual({ wasted: 3000, borrowed: 0, dv: null });
  expect(judgeConsumption({ tier: 3, roll: 5, purse: 2999 })).toEqual({ wasted: 3000, borrowed: 1, dv: 5 });
  expect(judgeConsumption({ tier: 1, roll: -2, purse: 0 })).toEqual({ wasted: 0, borrowed: 0, dv: null });
  expect(VICE_SAVE).toEqual({ carousing: "phys", frippery: "skill", obscurantism: "mind", doGoodery: "pres" });
  expect(() => judgeConsumption({ tier: 6, roll: 1, purse: 0 })).toThrow(/tier/);
});

test("debt doubles, and lifestyle takes half, or a quarter and the accountant's fee", () => {
  expect([0, 700, MONEY.max].map(doubledDebt)).toEqual([0, 1400, MONEY.max]);
  expect([lifestyleCost({ purse: 1001 }), lifestyleCost({ purse: 1000, accountant: true })]).toEqual([500, 300]);
});

test("training doubles in cost, and must beat the score without passing the trainer", () => {
  expect([0, 1, 2, 3, 999].map(trainingCost)).toEqual([1000, 2000, 4000, 8000, MONEY.max]);
  const tries = [
    { total: 15, score: 14, trainer: 15 },
    { total: 14, score: 14, trainer: 15 },
    { total: 16, score: 15, trainer: 15 },
  ];
  expect(tries.map(trainingWorks)).toEqual([true, false, false]);
});

test("the DVs of alchemy, a pact and a Grimoire", () => {
  const made = Object.fromEntries(MEDIA.map((medium) => [medium, Object.values(alchemy({ components: 2, medium }))]));
  expect(made).toEqual({ potion: [2, 2], oil: [2, 2], powder: [2, 2], wafer: [3, 2], incense: [4, 2], pill: [6, 0] });
  expect([pactDv(3), solvingDv({ renown: 1, failures: 0 }), solvingDv({ renown: 3, failures: 2 })]).toEqual([6, 7, 7]);
});

test("a project's roll", () => {
  const results = [6, 7, 9, 10].map((total) => judgeProject({ total, partial: "setback" }));
  expect(results).toEqual(["failure", "setback", "setback", "success"]);
  expect(
    [
      [2, 1, 1],
      [-3, -1],
      [3, 2, -3],
    ].map(projectModifier),
  ).toEqual([3, -3, 2]);
  expect(projectOdds(0)).toEqual({ success: 6 / 36, partial: 15 / 36 });
  expect(projectOdds(3)).toEqual({ success: 21 / 36, partial: 12 / 36 });
});

test("the presets' lengths, fees and limits", () => {
  const figures = (id) => [PRESETS[id].needed, PRESETS[id].fee, PRESETS[id].mostFailures];
  expect(["apprentice", "journeyman", "master", "talent", "feral", "wild", "exotic"].map(figures)).toEqual([
    [1, 2000, undefined],
    [2, 4000, undefined],
    [3, 8000, undefined],
    [3, undefined, 3],
    [1, 250, 3],
    [2, 500, 3],
    [3, 1000, 3],
  ]);
  expect([0, 1, 3].map((extra) => feeWith({ fee: 2000, extra }))).toEqual([2000, 2500, 3500]);
  expect([[0, 1, 2].map(survivalEdge), [2, 3, 9].map(renownEdge)]).toEqual([
    [0, 2, 3],
    [0, 1, 3],
  ]);
  expect([[1, 2000, 2001, 4000].map(craftingSuccesses), materialsCost(4000)]).toEqual([[1, 1, 2, 2], 2000]);
});

test.each([
  ["talent", ["failure", "sure", "success", "failure"], "open"],
  ["talent", ["failure", "success", "failure", "failure"], "failed"],
  ["goal", ["failure", "failure", "failure", "setback"], "stalled"],
  ["goal", ["success", "sure", "success", "success"], "done"],
])("a %s of three successes, after %j, is %s", (preset, results, standing) => {
  const progress = results.reduce(progressAfter, { successes: 0, failures: 0, sure: false, setback: false });
  expect(standingOf({ ...progress, needed: 3, preset })).toBe(standing);
});
