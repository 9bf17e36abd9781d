import { expect, test } from "vitest";
import { BOOK, uploadsOf } from "../support/book.ts";
import { button } from "../support/play.ts";
import { openTable } from "../support/table.ts";

test("a GM chooses the book, sees what was found, imports it and opens it", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const panel = gm.locator("#errantry-book");
  async function choose() {
    await gm.locator(".errantry-book").dispatchEvent("click");
    const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), button(panel, "Choose files").click()]);
    await chooser.setFiles(uploadsOf({ ...BOOK, "<b>notes.md": "# Notes\n" }));
  }

  table.expectError(/libraries\.js|ERR_FAILED/);
  await gm.route("**/libraries.js", (route) => route.abort());
  await choose();
  expect(await panel.getByRole("alert").textContent()).toContain("did not load");
  await gm.unroute("**/libraries.js");
  await table.reload(gm);

  await choose();
  expect(await panel.locator("dl").textContent()).toContain("Miscasts12");
  expect(await panel.getByRole("alert").textContent()).toContain("<b>notes.md is not one of");
  expect(await gm.evaluate(() => game.journal.getName("Contents"))).toBeUndefined();
  await button(panel, "Import").click();
  await button(panel, "Open the book").click();
  await gm.locator(".journal-sheet .content-link", { hasText: "Keepsakes" }).click();
  expect(await gm.locator(".journal-sheet", { hasText: "Odd button" }).textContent()).toContain("Odd button 100.");
});
