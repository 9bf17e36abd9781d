import { expect, test } from "vitest";
import { itemsOf, openCompany, pack } from "../support/errant-gear.ts";
import { form } from "../support/heist.ts";
import { nextDice, press, seat } from "../support/pageless/table.ts";
import { button, lastCard, messagesOfType, textOf } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";

/** Makes Maud and Bram the whole Company, whoever else the sample world has. */
async function gather(gm) {
  const panel = await openCompany(gm);
  const others = await gm.evaluate(() => game.errantry.company.members.map(({ name }) => name));
  for (const name of others.filter((name) => !["Maud", "Bram"].includes(name)))
    await button(panel, `Remove ${name} from the Company`).click();
  return panel;
}

test("the Company delves: dice are worked out, bookkeeping is one click, and a torch is refilled", async () => {
  const [, gm, gm2, player] = await seat(["gm", "gm2", "player1"]);
  await pack(gm, "Maud", { torch: { lit: true }, supply: { quantity: 4 }, rations: {} });
  await pack(gm, "Bram", { supply: { quantity: 1 } });
  await updateActor(gm, "Bram", { system: { harm: { countdown: "slowDeathsDoor", turnsLeft: 9 } } });
  const [panel, seen] = [await gather(gm), await openCompany(player)];
  const turn = async (faces) => {
    await nextDice(gm, faces);
    await press(panel, /^Next turn/);
    return textOf(lastCard(gm));
  };
  expect(await textOf(seen)).toMatch(/Bright light Burn 2 for 2 members/);
  expect(await seen.locator("li", { hasText: "Bram" }).innerHTML()).not.toMatch(/HP|Supply|<button/);
  const start = await gm.evaluate(() => game.time.worldTime);

  await press(panel, "Slow");
  expect(await turn([1, 3])).toMatch(/Exploration Turn 1 1 positive die Burn/);
  expect(await button(lastCard(player), "Burn for the Company").count()).toBe(0);
  await Promise.all([gm, gm2].map((page) => press(lastCard(page), "Burn for the Company")));
  expect(await itemsOf(gm, "Maud")).toMatchObject({ Torch: { depletion: { value: 1 } }, Supply: { quantity: 4 } });
  expect(await textOf(seen)).toContain("Enough light");
  expect(await gm.evaluate(() => game.time.worldTime)).toBe(start + 600);
  expect((await storedData(gm, "Bram")).harm.turnsLeft).toBe(8);

  await press(panel, "Normal");
  await turn([2]);
  await press(lastCard(gm), "Rest this turn");
  expect(await turn([6, 3])).toMatch(/Turn 3 1 negative die Burn/);
  await press(lastCard(gm), "Burn for the Company");
  expect(await textOf(seen)).toContain("Darkness");
  await press(lastCard(player), "Maud: refill Torch for 2 Supply");
  expect(await itemsOf(gm, "Maud")).toMatchObject({
    Torch: { lit: true, depletion: { value: 2 } },
    Supply: { quantity: 2 },
  });

  await updateActor(gm, "Bram", { "system.harm.countdown": "" });
  await press(panel, "Travel");
  await turn([6]);
  await lastCard(gm).locator("summary").click();
  await lastCard(gm).getByRole("combobox", { name: "Result" }).selectOption("3");
  await press(lastCard(gm), "Feed the Company");
  expect(await textOf(lastCard(player))).toMatch(/Maud: Has used up the Rations/);
  expect((await itemsOf(gm, "Bram")).Supply.quantity).toBe(0);
  await press(lastCard(gm), "Undo");
  expect([(await itemsOf(gm, "Bram")).Supply.quantity, (await itemsOf(gm, "Maud")).Rations.depletion.value]).toEqual([
    1, 1,
  ]);

  await nextDice(gm, [2]);
  await button(panel, /^Next turn/).dblclick({ delay: 100 });
  expect(await messagesOfType(gm, "errantEvent")).toHaveLength(5);
  await press(lastCard(gm), "Press on");
  expect((await storedData(gm, "Bram")).exhaustion).toBe(1);
});

test("a night's rest, downtime and a new game night restore what they should", async () => {
  const [, gm] = await seat(["gm"], { generation: 14 });
  await pack(gm, "Maud", { supply: { quantity: 4 }, weaponMedium: { quality: 1 } });
  await pack(gm, "Bram", { healersKit: {} });
  const coins = { guilders: 3, shillings: 0, pennies: 1 };
  const worn = {
    attributes: { phys: 14 },
    hp: { value: 2 },
    exhaustion: 3,
    resource: { spent: 2 },
    ancestryUsed: true,
    coins,
  };
  for (const name of ["Maud", "Bram"]) await updateActor(gm, name, { system: worn });
  const panel = await gather(gm);
  const run = async (command, submit) => {
    await button(panel, command).click();
    if (submit) await button(form(gm), submit).click();
    expect(await textOf(lastCard(gm))).toMatch(/Undo/);
    return Promise.all(["Maud", "Bram"].map((name) => storedData(gm, name)));
  };

  await button(panel, "Night’s rest").click();
  await gm.getByRole("checkbox", { name: /on Bram/ }).uncheck();
  await nextDice(gm, [7]);
  await button(gm, "Sleep").click();
  expect(await textOf(lastCard(gm))).toContain("Maud: Regains 7 HP.");
  expect(await storedData(gm, "Maud")).toMatchObject({ hp: { value: 9 }, exhaustion: 2, resource: { spent: 0 } });
  expect(await storedData(gm, "Bram")).toMatchObject({ hp: { value: 2 }, exhaustion: 2, resource: { spent: 2 } });
  expect((await itemsOf(gm, "Bram"))["Kit, healer's"].depletion.value).toBe(0);

  const home = {
    hp: { value: 14 },
    exhaustion: 0,
    resource: { spent: 0 },
    coins: { guilders: 1, shillings: 5, pennies: 1 },
  };
  await gm.evaluate(async () => void (await game.errantry.company.downtime({ dialog: false })));
  expect([await storedData(gm, "Maud"), await storedData(gm, "Bram")]).toMatchObject([
    home,
    { ...home, ancestryUsed: true },
  ]);
  expect(await itemsOf(gm, "Maud")).toMatchObject({ Supply: { quantity: 0 }, "Weapon, medium": { quality: 1 } });
  await press(lastCard(gm), "Undo");
  expect(await storedData(gm, "Maud")).toMatchObject({ hp: { value: 9 }, exhaustion: 2, coins });
  expect(await storedData(gm, "Bram")).toMatchObject({ hp: { value: 2 }, exhaustion: 2 });

  expect(await run("New game night")).toMatchObject([{ ancestryUsed: false }, { ancestryUsed: false }]);

  const members = () => gm.evaluate(() => game.errantry.company.members.map(({ name }) => name).sort());
  await button(panel, "Remove Bram from the Company").click();
  await panel.getByRole("combobox", { name: "Add a member" }).selectOption({ label: "Toll Wight" });
  expect(await members()).toEqual(["Maud", "Toll Wight"]);

  const byMacro = (name, options) =>
    gm.evaluate(({ name, options }) => game.errantry.company[name]({ dialog: false, ...options }).then(() => {}), {
      name,
      options,
    });
  await nextDice(gm, [3]);
  await byMacro("nightsRest", { safe: true });
  expect(await storedData(gm, "Maud")).toMatchObject({ hp: { value: 12 }, exhaustion: 1 });
  await byMacro("downtime", { livingCosts: false });
  expect(await storedData(gm, "Maud")).toMatchObject({ hp: { value: 14 }, exhaustion: 0, coins });
});

test("the Company panel rolls the Die of Fate", async () => {
  const [, gm] = await seat(["gm"]);
  const panel = await openCompany(gm);
  await button(panel, "Die of Fate").click();
  await gm.locator(".errantry-form [type=submit]").click();
  expect(await textOf(lastCard(gm))).toContain("Die of Fate");
});

test("a GM with two tabs open takes another GM's turn once", async () => {
  const [, gm, tab, gm2] = await seat(["gm", "gm", "gm2"]);
  const start = await gm.evaluate(() => game.time.worldTime);
  // Both tabs post before they hear of the other's card, and the slower ends its turn after the clock has moved.
  gm.setDelay(50);
  tab.setDelay(300);
  await button(await openCompany(gm2), /^Next turn/).click();
  expect(
    await gm
      .locator("#chat")
      .getByText(/Exploration Turn \d/)
      .allInnerTexts(),
  ).toEqual(["Exploration Turn 1"]);
  expect(await gm.evaluate(() => game.time.worldTime)).toBe(start + 600);
});

test("a turn never winds back a clock that something else has moved meanwhile", async () => {
  const [, gm] = await seat(["gm"]);
  const start = await gm.evaluate(() => game.time.worldTime);
  await gm.evaluate(() => void Hooks.once("preCreateChatMessage", () => void game.time.advance(3600)));
  await button(await openCompany(gm), /^Next turn/).click();
  expect(await gm.evaluate(() => game.time.worldTime)).toBe(start + 3600);
});

test("a turn is refused to a player, and for a pace that does not exist", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const refusal = (page, options) =>
    page.evaluate((options) => game.errantry.company.takeTurn(options).catch(String), options);
  expect(await refusal(player, {})).toMatch(/Only a GM/);
  expect(await refusal(gm, { pace: "brisk" })).toMatch(/pace must be one of/);
});
