import { expect, test } from "vitest";
import { notifications } from "../support/table.ts";
import { openTinyTable } from "./ui-system.ts";

async function openHero(seat = {}) {
  const table = await openTinyTable();
  const page = await table.join("gm", seat);
  await page.getByRole("button", { name: "Create Actor" }).click();
  await page.getByLabel("Name").fill("Ada <b>");
  await page.keyboard.press("Enter");
  const sheet = page.locator(".application.tiny");
  await sheet.waitFor();
  await page.evaluate("void (globalThis.hero = game.actors.getName('Ada <b>'))");
  return { table, page, sheet };
}

test("a sheet saves each change, keeps the focus, and refuses a bad value", async () => {
  const { table, page, sheet } = await openHero();
  expect(await sheet.locator(".window-title").textContent()).toBe("Hero: Ada <b>");

  await sheet.locator("[name=name]").fill("Ada");
  await page.keyboard.press("Tab");
  await expect.poll(() => sheet.locator(".window-title").textContent()).toBe("Hero: Ada");
  expect(await page.evaluate("document.activeElement.name")).toBe("system.grit");

  await sheet.getByRole("button", { name: "Cheer" }).click();
  expect(await page.evaluate("seen")).toEqual(["Ada"]);

  await sheet.getByAltText("Portrait").click();
  await page.getByLabel("Path").fill("icons/svg/skull.svg");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.evaluate("hero.img")).toBe("icons/svg/skull.svg");

  await sheet.getByText("notes").click();
  await sheet.getByRole("button", { name: "Edit" }).click();
  await page.keyboard.type("Owes a favour");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => page.evaluate("hero.system.notes")).toBe("<p>Owes a favour</p>");
  await table.settle();
  expect(await sheet.locator("prose-mirror.inactive").isVisible()).toBe(true);

  await sheet.locator("[name=name]").fill("");
  await page.keyboard.press("Tab");
  await expect.poll(() => notifications(page)).toEqual([expect.stringContaining("name")]);
  expect(await page.evaluate("hero.name")).toBe("Ada");
});

test("a dropped item is copied, and an owned one is sorted", async () => {
  const { table, page, sheet } = await openHero();
  await page.evaluate(`(async () => {
    await Item.create({ name: "Tiny rope", type: "gear", sort: 300000 });
    const gear = ["Axe", "Bow"].map((name, index) => ({ name, type: "gear", sort: (index + 1) * 100000 }));
    await hero.createEmbeddedDocuments("Item", gear);
  })()`);
  const rows = sheet.locator(".draggable");
  await page.locator("#items li", { hasText: "Tiny rope" }).dragTo(sheet);
  await expect.poll(() => rows.allTextContents()).toEqual(["Axe", "Bow", "Tiny rope"]);
  await table.settle();
  await rows.nth(2).dragTo(rows.nth(0));
  await expect.poll(() => rows.allTextContents()).toEqual(["Tiny rope", "Axe", "Bow"]);
});

test("an observer's sheet is disabled, and a stranger's does not open", async () => {
  const { table, page } = await openHero();
  const player = await table.join("player1");
  const open = "game.actors.getName('Ada <b>').sheet.render({ force: true }).then((sheet) => sheet.rendered)";
  expect(await player.evaluate(open)).toBe(false);
  await page.evaluate("hero.update({ 'ownership.default': 2 }).then(() => {})");
  await table.settle();
  expect(await player.evaluate(open)).toBe(true);
  expect(await player.locator(".tiny .window-content :is(input, button):enabled").count()).toBe(0);
  expect(await player.locator(".tiny .window-content :is(input, button):disabled").count()).toBe(4);
});

test("a window moves, resizes and closes on Escape, and system styles beat the hostile ones", async () => {
  const { page, sheet } = await openHero({ hostile: true });
  const heightOf = async (name: string) => (await sheet.locator(`[name="${name}"]`).boundingBox())?.height;
  expect([await heightOf("name"), await heightOf("system.grit")]).toEqual([21, 32]);

  const before = (await sheet.boundingBox())!;
  for (const handle of [".window-title", ".window-resize-handle"]) {
    const box = (await sheet.locator(handle).boundingBox())!;
    await page.mouse.move(box.x + 8, box.y + 8);
    await page.mouse.down();
    await page.mouse.move(box.x + 48, box.y + 28);
    await page.mouse.up();
  }
  expect(await sheet.boundingBox()).toEqual({ x: before.x + 40, y: before.y + 20, width: 440, height: 420 });

  await page.keyboard.press("Escape");
  await sheet.waitFor({ state: "detached" });
  expect(await page.evaluate("Object.keys(hero.apps)")).toEqual([]);
});
