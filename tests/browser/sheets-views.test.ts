import { expect, test } from "vitest";
import { openSheet } from "../support/play.ts";
import { updateActor } from "../support/sheets.ts";
import { openTable } from "../support/table.ts";

test("an observer can browse but not edit, and a limited view holds only the name and picture", async () => {
  const table = await openTable();
  const [gm, other] = await Promise.all([table.join("gm"), table.join("player2")]);
  const notes = '<p>Counts exits.</p><section class="secret" id="secret-1"><p>An informer.</p></section>';
  await updateActor(gm, "Vesper", { "ownership.default": 2, "system.notes": notes });
  await table.settle();
  const sheet = await openSheet(other, "Vesper");
  await sheet.getByRole("button", { name: "Description of Stealth" }).click();
  await sheet.getByText("Crossing a watched place").waitFor();
  expect(await sheet.locator(".window-content :enabled:not([data-browse], option)").count()).toBe(0);
  await sheet.getByRole("button", { name: "Notes" }).click();
  await sheet.getByText("Counts exits.").waitFor();
  expect(await sheet.innerHTML()).not.toContain("informer");

  await updateActor(gm, "Vesper", { "ownership.default": 1 });
  const content = sheet.locator(".window-content");
  await expect.poll(async () => (await content.textContent())?.trim()).toBe("Vesper");
  expect(await content.innerHTML()).not.toMatch(/<input|<button|system\.|Stealth|exits/);
});

test("scenario 17: markup in a name or a line of text stays text", async () => {
  const markup = '"><img src=x onerror=alert(1)>';
  const table = await openTable();
  const gm = await table.join("gm");
  await gm.evaluate(async (name) => {
    const items = [{ name, type: "errantGear" }];
    await Actor.create({ name, type: "errant", system: { keepsake: name }, items });
  }, markup);
  const sheet = await openSheet(gm, markup);
  expect(await sheet.getByRole("textbox", { name: "Name", exact: true }).inputValue()).toBe(markup);
  await sheet.locator("[data-tile]").click();
  expect(await sheet.locator(".tab.active .e-item-title").innerText()).toBe(markup);
  await sheet.getByRole("button", { name: `Delete ${markup}` }).click();
  expect(await gm.locator(".dialog").innerText()).toContain(markup);
  expect(await gm.locator("img[src=x]").count()).toBe(0);
  await gm.locator(".dialog [data-action=no]").click();
  await sheet.getByRole("button", { name: "Background" }).click();
  expect(await sheet.getByRole("textbox", { name: "Keepsake" }).inputValue()).toBe(markup);
  await openSheet(gm, markup, markup);
  expect(await gm.locator("img[src=x]").count()).toBe(0);
});
