import { expect, test } from "vitest";
import { GENERATIONS, nextDice, notifications, openTable } from "../support/table.ts";

test("every kind of trouble on a page is a problem until it is expected", async () => {
  const table = await openTable();
  const page = await table.join("player1");
  await page.evaluate(async () => {
    console.error("logged");
    setTimeout(() => JSON.parse("thrown"));
    Promise.reject(new Error("rejected"));
    alert("alerted");
    await fetch("/systems/errantry/missing.hbs");
  });
  const kinds = [/logged/, /thrown/, /rejected/, /alerted/, /missing\.hbs/];
  await expect
    .poll(() => table.problems())
    .toEqual(expect.arrayContaining(kinds.map((kind) => expect.stringMatching(kind))));
  kinds.forEach(table.expectError);
  expect(table.problems()).toEqual([]);
});

test.each(GENERATIONS)("on v%i, settling outlasts writes that pages set off in each other", async (generation) => {
  const table = await openTable({ generation });
  const pages = await Promise.all([table.join("gm"), table.join("player1")]);
  const answer = () =>
    void Hooks.on("createChatMessage", ({ content, isAuthor }) => {
      if (!isAuthor && Number(content) < 12) ChatMessage.create({ content: String(Number(content) + 1) });
    });
  await Promise.all(pages.map((page) => page.evaluate(answer)));
  await pages[0].evaluate(() => void ChatMessage.create({ content: "1" }));
  await table.settle();
  for (const page of pages) expect(await page.evaluate(() => game.messages.contents.at(-1).content)).toBe("12");
});

test("a scripted roll and its notice can be read back, and the roll outlives a reload", async () => {
  const table = await openTable({ generation: 14 });
  const page = await table.join("player1");
  await nextDice(page, [12]);
  await page.evaluate(() => new Roll("1d20").toMessage().then(() => void ui.notifications.warn("Rolled")));
  expect(await notifications(page)).toEqual(["Rolled"]);
  await table.reload(page);
  const seen = await page.evaluate(() => [game.release.generation, game.messages.contents.at(-1).rolls[0].total]);
  expect(seen).toEqual([14, 12]);
});
