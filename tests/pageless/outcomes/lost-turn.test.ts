import { expect, test } from "vitest";
import { turn } from "../../support/encounters.ts";
import { CLIMB, take } from "../../support/outcomes.ts";
import { nextDice, notifications, press, seat } from "../../support/pageless/table.ts";
import { adjust, card, messagesOfType, roll, said } from "../../support/play.ts";

const DELAY = "errant-climb-shaky-routes";

async function loseTurn(users = ["gm", "player1"]) {
  const [table, gm, maud, gm2 = gm] = await seat(users);
  await turn(gm, 6);
  const state = () =>
    gm.evaluate(() => [
      game.time.worldTime,
      game.messages.filter(({ type, system }) => type === "errantEvent" && !system.withdrawn).length,
    ]);
  const before = await state();
  const climb = await roll(maud, "Maud", { ...CLIMB, position: "shaky" }, [19]);
  await nextDice(gm, [6]);
  await take(gm2, climb, DELAY);
  await table.settle();
  const lost = (await messagesOfType(gm, "errantEvent")).at(-1);
  const isTaken = () => gm.evaluate((id) => game.messages.get(id).system.isTaken, climb);
  expect(await state()).toEqual([before[0] + 600, 2]);
  return { table, gm, maud, climb, lost, before, state, isTaken };
}

test("a lost turn is taken once, and either Undo takes back both the turn and the outcome", async () => {
  const { table, gm, maud, climb, lost, before, state, isTaken } = await loseTurn(["gm", "player1", "gm2"]);
  expect(await said(maud, climb)).toContain("An Exploration Turn passes");
  await (await adjust(gm, lost)).locator('[data-control="takeBackTurn"]').click();
  expect([await state(), await isTaken()]).toEqual([before, false]);

  await take(gm, climb, DELAY);
  await table.settle();
  expect((await state())[1]).toBe(2);
  await press(card(gm, climb), "Undo");
  expect([await state(), await isTaken()]).toEqual([before, false]);
  expect(await notifications(gm)).toEqual([]);
});

test("a ruling takes the turn back, unless another has followed it", async () => {
  const { table, gm, maud, climb, before, state } = await loseTurn();
  const rule = async (verdict) => (await adjust(gm, climb)).locator('[data-control="verdict"]').selectOption(verdict);
  await rule("success");
  expect(await state()).toEqual(before);

  await rule("failure");
  await take(gm, climb, DELAY);
  await turn(gm, 6);
  await rule("success");
  await table.settle();
  expect((await state())[1]).toBe(3);
  expect(await said(maud, climb)).toMatch(/three ways up.*An Exploration Turn passes/);
});

test("deleting the turn's card does not cost another, and a travelling Company loses none", async () => {
  const { table, gm, maud, climb, lost, before, state } = await loseTurn();
  await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), lost);
  await table.reload(gm);
  expect(await state()).toEqual([before[0] + 600, 1]);
  await press(card(gm, climb), "Undo");
  expect(await notifications(gm)).toEqual([expect.stringContaining("has been deleted")]);

  await gm.evaluate(() => game.errantry.company.takeTurn({ kind: "travel" }));
  const later = await roll(maud, "Maud", { ...CLIMB, position: "shaky" }, [19]);
  await expect(take(gm, later, DELAY)).rejects.toThrow(DELAY);
});
