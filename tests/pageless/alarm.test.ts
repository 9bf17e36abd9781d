import { expect, test } from "vitest";
import { nextDice, seat } from "../support/pageless/table.ts";
import {
  adjust,
  alarmOf,
  button,
  card,
  dialog,
  lastCard,
  messagesOfType,
  openRunPanel,
  roll,
  rollPool,
  setSetting,
  textOf,
} from "../support/play.ts";

const FUMBLE = "Apply fumble to alarm pool";
const MISTAKES = "Apply mistakes to alarm pool";

test("scenario 4: a private roll tells players no count, and moves the pool only when applied", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  const playerPanel = (await openRunPanel(player)).locator(".e-alarm-column");
  const faces = [1, 1, 1, ...Array(12).fill(3)];
  const id = await roll(gm, "Kit", { dice: 15, visibility: "gm" }, faces);
  await roll(gm, "Kit", { dice: 2, visibility: "gm" }, [1, 5]);
  await setSetting(gm, "autoFumbles", true);
  await button(await openRunPanel(gm), "Roll the pool").click();
  expect(await card(player, id).locator(".message-content").innerHTML()).not.toMatch(/15|e-die|Kit|umble/);
  expect(await textOf(playerPanel)).not.toMatch(/Kit|Waiting/);
  expect(await alarmOf(player)).toEqual({ pool: 0, level: 0 });

  await nextDice(gm, [2, 2, 2]);
  await button(card(gm, id), FUMBLE).click();
  expect(await alarmOf(player)).toEqual({ pool: 3, level: 0 });
  expect(await textOf(lastCard(player).locator(".message-content"))).toBe("A private roll.");
  expect(await playerPanel.innerHTML()).not.toMatch(/Kit|fumble/);
});

test("scenario 7: a fumble rolled with no GM online waits, and is applied on joining if the world says so", async () => {
  const [table, player] = await seat(["player1"], { generation: 14 });
  await rollPool(player, [1, 1, 4]);
  const gm = await table.join("gm");
  expect(await textOf(gm.locator(".errantry-dock"))).toContain("1 fumble waiting");
  expect(await textOf(await openRunPanel(gm))).toContain("Vesper · fumble, 2 dice Apply");

  await setSetting(gm, "autoFumbles", true);
  await table.reload(gm);
  expect((await alarmOf(player)).pool).toBe(2);
  await rollPool(player, [1]);
  expect((await alarmOf(player)).pool).toBe(3);
  expect(await messagesOfType(player, "alarmRoll")).toHaveLength(2);
});

test.each([
  ["two GMs", "gm2"],
  ["one GM in two tabs", "gm"],
])("scenario 8: %s apply one fumble at once", async (_who, second) => {
  const [table, gm, other] = await seat(["gm", second], { generation: 14 });
  table.expectError(/already exists/);
  const id = await rollPool(gm, [5, 1, 1, 1]);
  for (const page of [gm, other]) {
    page.setDelay(250);
    await nextDice(page, [1, 2, 3]);
  }
  await Promise.all([gm, other].map((page) => button(card(page, id), FUMBLE).click()));
  for (const page of [gm, other]) expect(await alarmOf(page)).toEqual({ pool: 3, level: 1 });
  expect(await messagesOfType(gm, "alarmRoll")).toHaveLength(1);
});

test("scenarios 9, 10, 23: additions at once all count, later edits move nothing, and an undo works once", async () => {
  const [table, gm, gm2, player] = await seat(["gm", "gm2", "player1"], { generation: 14 });
  await gm2.evaluate(() => game.errantry.alarm.adjust({ pool: 3 }));
  const two = await rollPool(player, [6, 5, 1, 1]);
  const one = await rollPool(player, [6, 1]);
  gm.setDelay(100);
  gm2.setDelay(150);
  await Promise.all([button(card(gm, two), MISTAKES).click(), button(card(gm2, one), MISTAKES).click()]);
  const late = await table.join("player2");
  for (const page of [gm, gm2, player, late]) expect((await alarmOf(page)).pool).toBe(6);

  await player.evaluate(
    async ([two, one]) => {
      const message = game.messages.get(two);
      await message.update({ rolls: [JSON.stringify(await new message.rolls[0].constructor("0").evaluate())] });
      await message.update({ system: { ruling: { verdict: "success" } } });
      await game.messages.get(one).delete();
      const order = { job: "adjustAlarm", payload: '[{ "id": "forged", "dice": -6, "steps": 0 }]', by: game.user.id };
      await game.user.setFlag("errantry", "desk", { orders: { forged: order } });
    },
    [two, one],
  );
  expect((await alarmOf(gm)).pool).toBe(6);
  expect(await textOf(card(gm, two))).not.toContain("overruled");

  for (const page of [gm, gm2]) page.setDelay(200);
  await Promise.all([gm, gm2].map((page) => button(card(page, two), "Undo").click()));
  expect((await alarmOf(player)).pool).toBe(4);
});

test("A9: an empty pool can be rolled", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  const panel = await openRunPanel(gm);
  await button(panel, "Roll the pool").click();
  expect(await textOf(lastCard(player))).toMatch(/Nobody notices.*0 dice in the pool/);
});

test("A9: rolling the pool takes in ordinary mistakes, and a raise stays marked until resolved", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  const panel = await openRunPanel(gm);
  await rollPool(player, [6, 5, 1, 1]);
  await rollPool(player, [1, 1, 1]);
  const withdrawn = await rollPool(player, [6, 1]);
  await button(await adjust(gm, withdrawn), "Withdraw its mistakes").click();
  await setSetting(gm, "alarmOncePerRoll", true);
  expect(await textOf(panel)).toContain("31%. That counts 2 more dice");
  await nextDice(gm, [1, 1]);
  await button(panel, "Roll the pool").click();
  expect(await alarmOf(player)).toEqual({ pool: 2, level: 1 });
  expect(await textOf(panel.locator(".e-waiting"))).toBe("Vesper · fumble, 3 dice Apply Withdraw");

  await player.evaluate(() => void game.errantry.roll(game.actors.getName("Maud"), { attribute: "phys" }));
  expect(await textOf(dialog(player))).toContain("The alarm has risen to Uneasy");
  await button(panel, "Let it pass").click();
  await dialog(player).getByLabel("DV", { exact: true }).fill("1");
  expect(await textOf(dialog(player))).not.toContain("The alarm has risen");
});

test("A9: the alarm stops at its last state, and a roll at 21 dice", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  const panel = await openRunPanel(gm);
  await gm.evaluate(() => game.errantry.alarm.adjust({ pool: 30, level: 9 }));
  await button(panel, "Roll the pool").click();
  expect(await alarmOf(player)).toEqual({ pool: 30, level: 6 });
  expect(await textOf(lastCard(player))).toContain("21 of the pool's 30 dice");
});

test("S4: a failed d20 feeds the pool, and a Falchion natural 20 is offered as a fumble", async () => {
  const [table, gm] = await seat(["gm"], { generation: 14 });
  await setSetting(gm, "alarmWithoutAssets", true);
  const passed = await roll(gm, "Maud", { attribute: "phys" }, [3]);
  const failed = await roll(gm, "Maud", { attribute: "phys" }, [19]);
  const worse = await roll(gm, "Maud", { attribute: "phys" }, [20]);
  const natural = await roll(gm, "Oren", { primary: "mgt", secondary: "foc" }, [20]);
  expect(await textOf(card(gm, passed))).not.toContain("alarm");
  await button(card(gm, failed), "Add a die to alarm pool").click();
  await button(await adjust(gm, worse), "+3").click();
  await nextDice(gm, [1, 2, 2, 2, 2]);
  await button(card(gm, natural), FUMBLE).click();
  expect(await alarmOf(gm)).toEqual({ pool: 5, level: 1 });

  await setSetting(gm, "assetsEnabled", false);
  await setSetting(gm, "alarmWithoutAssets", true);
  await table.reload(gm);
  await button(card(gm, failed), "Undo").click();
  await button(gm, "Undo them all").click();
  expect(await textOf(await openRunPanel(gm))).toMatch(/^(?!.*(Extended|savvy)).*Alarm pool 3 dice/i);
});
