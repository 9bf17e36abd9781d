import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { form, lastId } from "../support/heist.ts";
import { CLIMB, offersOn } from "../support/outcomes.ts";
import { button, card, openSheet, roll, said, textOf } from "../support/play.ts";
import { sharingPages } from "../support/table.ts";

const test = sharingPages({ generation: 14 });

test("a sealed dire climb fails, the player takes one side of a hard choice, and Undo restores the sheet", async ({
  gm,
  player,
  press,
}) => {
  await gm.evaluate(() => void game.errantry.request({ actors: [game.actors.getName("Maud")], attribute: "phys" }));
  await form(gm).getByLabel("What is it for?").fill("Climb the bell tower");
  await form(gm).getByLabel("If it fails").fill("The bell tolls.");
  await form(gm).getByLabel("Seal the failure").check();
  await press(form(gm), "Dire");
  await press(form(gm), /^Ask/);
  const request = await lastId(gm);
  expect(await said(player, request)).toContain("the GM has sealed what happens");
  expect(await player.content()).not.toContain("The bell tolls.");

  await press(card(player, request), "Roll for Maud", [20]);
  const id = await lastId(gm);
  expect(await said(player, id)).toContain("Dire failure The bell tolls.");
  expect(await card(player, id).locator(".e-offer").count()).toBe(0);
  await press(card(gm, id), "Hard choice");
  await press(form(gm), "Put it to the player");

  const hp = (await openSheet(player, "Maud")).locator('[name="system.hp.value"]');
  const [before, option] = [await hp.inputValue(), card(player, id).locator(".e-offer").first()];
  const [, damage] = /(\d) damage/.exec(await textOf(option));
  await option.click();
  await expect.poll(() => hp.inputValue()).toBe(String(before - damage));
  await button(card(gm, id), "Undo").click();
  await expect.poll(() => hp.inputValue()).toBe(before);
});

test("a plain Check is compact, its outcome is its largest text, and success is green in every game", async ({
  player,
  table,
}) => {
  const ids = [
    await roll(player, "Maud", { attribute: "phys", dv: 4 }, [9]),
    await roll(player, "Oren", { primary: "mgt", secondary: "ref" }, [3]),
    await roll(player, "Vesper", { dice: 1, threshold: 1, reveal: true }, [6]),
  ];
  await table.settle();
  const style = (id, selector, name) =>
    card(player, id)
      .locator(selector)
      .evaluate((element, name) => getComputedStyle(element)[name], name);
  expect((await card(player, ids[0]).boundingBox()).height).toBeLessThanOrEqual(186);
  expect([await style(ids[0], ".e-outcome-text", "fontSize"), await style(ids[0], "h3", "fontSize")]).toEqual([
    "18px",
    "15px",
  ]);
  for (const id of ids) expect(await style(id, ".e-verdict strong", "color")).toBe("rgb(34, 104, 58)");
});

test("the GM rewrites, switches off, exports and imports outcomes, and a bad file changes nothing", async ({
  gm,
  press,
  table,
}) => {
  await gm.evaluate(() => game.errantry.outcomes.open());
  const editor = gm.locator("#errantry-outcomes");
  const stored = () => gm.evaluate(() => game.settings.get("errantry", "outcomes").toObject());
  const load = async (data) => {
    const buffer = Buffer.from(JSON.stringify(data));
    await editor.getByLabel("Import").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
  };
  await editor.getByLabel("Search").fill("weak climb");
  await expect.poll(() => editor.getByRole("switch").count()).toBeLessThan(6);
  await editor.getByRole("switch", { name: /wheezing/ }).click();
  await press(editor, /^Edit: You are up/);
  await form(gm).getByLabel("What happens").fill("You are up, and sulking.");
  await press(form(gm), "Save");
  const id = await roll(gm, "Maud", { ...CLIMB, impact: "weak" }, [9]);
  // The card's id shuffles the offers, and it takes two hands to deal every weak climb.
  const first = await offersOn(gm, id);
  await press(card(gm, id), "Draw others");
  const offered = [...first, ...(await offersOn(gm, id))].map(({ label }) => label).join();
  expect([offered.includes("sulking"), offered.includes("wheezing")]).toEqual([true, false]);

  const [download] = await Promise.all([gm.waitForEvent("download"), button(editor, "Export").click()]);
  const [saved, file] = [await stored(), JSON.parse(readFileSync(await download.path(), "utf8"))];
  await gm.evaluate(() => game.settings.set("errantry", "outcomes", {}).then(() => {}));
  await load({ ...file, outcomes: [...file.outcomes, { game: "errant", label: "Ow", grades: "dyre" }] });
  expect(await textOf(editor.getByRole("alert"))).toMatch(/Outcome 2 \(“Ow”\): grades must be one of.*“dyre”/);
  expect(await stored()).toEqual({ own: [], off: [] });
  await load(file);
  await editor.getByText("Imported 1 outcome").waitFor();
  await table.settle();
  expect(await stored()).toEqual(saved);
});
