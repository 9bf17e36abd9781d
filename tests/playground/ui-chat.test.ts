import { expect, test } from "vitest";
import { GENERATIONS } from "../support/table.ts";
import { openTinyTable } from "./ui-system.ts";

const CONTENTS = "#chat .chat-log .message-content";

test.each(GENERATIONS)("v%i: the chat box, the menu and pop-outs", async (generation) => {
  const page = await (await openTinyTable(generation)).join("gm");
  await page.evaluate("Hooks.on('chatMessage', (log, text) => void seen.push(text))");
  await page.locator("#chat-message").fill("1 < 2");
  await page.keyboard.press("Enter");
  const card = page.locator(CONTENTS, { hasText: "1 < 2" });

  await card.click({ button: "right" });
  await page.locator("#context-menu li.context-item", { hasText: "Mark it" }).click();
  const id = await page.evaluate("game.messages.contents.at(-1).id");
  expect(await page.evaluate("seen")).toEqual([generation === 13 ? "1 < 2" : "<p>1 &lt; 2</p>", id]);

  await card.click({ button: "right" });
  await page.getByText("Pop Out Message").click();
  await page.locator(".chat-popout").waitFor();
  await page.evaluate("game.messages.contents.at(-1).update({ content: 'Changed' }).then(() => {})");
  await expect.poll(() => page.locator(".message-content", { hasText: "Changed" }).count()).toBe(2);

  await page.getByRole("button", { name: "Clear chat log" }).click();
  await page.getByRole("button", { name: "Yes" }).click();
  await expect.poll(() => page.locator(".message").count()).toBe(0);

  const otherShape = generation === 13 ? "{ label: 'x' }" : "{ name: 'x' }";
  const menu = `new foundry.applications.ux.ContextMenu(document.body, "p", [${otherShape}], { jQuery: false })`;
  await expect(page.evaluate(menu)).rejects.toThrow(/context menu entry/);
});

test("a whisper is hidden from others until a careless redraw posts it", async () => {
  const table = await openTinyTable();
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.evaluate(`(async () => {
    const whisper = [game.user.id];
    await ChatMessage.create({ content: "<p>Secret roll</p>", whisper, rolls: [await new Roll("1d6").evaluate()] });
    await ChatMessage.create({ content: "<p>Secret word</p>", whisper });
  })()`);
  await table.settle();
  expect(await gm.locator(CONTENTS).allTextContents()).toEqual(["Secret roll", "Secret word"]);
  expect(await player.locator(CONTENTS).allTextContents()).toEqual(["????"]);
  expect(await player.evaluate("game.messages.map((message) => message.logged)")).toEqual([true, false]);

  await player.evaluate("ui.chat.updateMessage(game.messages.contents.at(-1))");
  expect(await player.locator(CONTENTS).count()).toBe(2);
});
