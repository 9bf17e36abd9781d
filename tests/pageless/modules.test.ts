// What a module can count on.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/lib/paths.ts";
import { GENERATIONS, seat } from "../support/pageless/table.ts";
import { button, lastCard, openSheet, roll, rollPool, said, stakesOn } from "../support/play.ts";

const hooksIn = (path, pattern) => [...new Set(readFileSync(join(ROOT, path), "utf8").match(pattern))].sort();

test("each documented hook is typed, and fires", async () => {
  const documented = hooksIn("docs/macros.md", /(?<=^\| `)errantry\.\w+/gm);
  expect(documented).toEqual(hooksIn("src/types.d.ts", /(?<=")errantry\.\w+/g));

  const [, gm] = await seat(["gm"]);
  await gm.evaluate((hooks) => {
    globalThis.heard = {};
    const kind = (given) => ("documentName" in given ? given.documentName : typeof given);
    for (const hook of hooks) Hooks.on(hook, (...given) => void (heard[hook] = given.map(kind).join()));
  }, documented);
  await openSheet(gm, "Maud");
  await rollPool(gm, [6]);
  await gm.evaluate(async () => {
    await game.errantry.alarm.adjust({ pool: 1 });
    await game.errantry.company.takeTurn();
    await game.errantry.savvy.award({ to: "Vesper", amount: 1 });
  });
  await button(lastCard(gm), "Undo").click();
  expect(await gm.evaluate(() => heard)).toEqual({
    "errantry.preRoll": "Actor,object",
    "errantry.roll": "ChatMessage,Actor",
    "errantry.prepareCard": "object,object",
    "errantry.renderCard": "ChatMessage,object",
    "errantry.prepareSheet": "object,object",
    "errantry.undo": "ChatMessage,Actor",
    "errantry.preAlarmChange": "object,object",
    "errantry.alarmChange": "object,object",
    "errantry.turn": "ChatMessage",
  });
});

test.each(GENERATIONS)("v%i: what a module adds to a message stays, also on a hidden card", async (generation) => {
  const [, gm, player] = await seat(["gm", "player1"], { generation });
  for (const client of [gm, player]) {
    await client.evaluate(() => {
      const add = (html, text) =>
        html.querySelector(".message-content").insertAdjacentHTML("beforeend", `<p>${text}</p>`);
      Hooks.on("renderChatMessageHTML", (_message, html) => add(html, "Added"));
      Hooks.on("errantry.renderCard", (_message, html) => add(html, `Under ${html.querySelector("h3").textContent}`));
    });
  }
  const id = await roll(player, "Maud", { attribute: "phys", dv: 4, visibility: "blind" }, [11]);
  await button(await stakesOn(gm, id), "Dire").click();
  expect(await said(gm, id)).toMatch(/Physique Check.* Added Under Physique Check$/);
  expect(await said(player, id)).toBe("A private roll. Added");
});

test("the models, rolls and sheets are the ones in use", async () => {
  const [, gm] = await seat(["gm"]);
  const id = await roll(gm, "Maud", { attribute: "phys", dv: 4 }, [11]);
  const matches = await gm.evaluate((id) => {
    const { models, rolls, sheets } = game.errantry;
    const [maud, message] = [game.actors.getName("Maud"), game.messages.get(id)];
    return [
      [models.Actor.errant, models.ActorModel].map((model) => maud.system instanceof model),
      [models.Item.errantGear, models.ItemModel].map((model) => maud.items.getName("Torch").system instanceof model),
      [models.ChatMessage.errantCheck, models.Card].map((model) => message.system instanceof model),
      [sheets.ErrantSheet, sheets.ErrantryActorSheet].map((sheet) => maud.sheet instanceof sheet),
      [
        maud.items.getName("Torch").sheet instanceof sheets.ErrantryItemSheet,
        message.rolls[0] instanceof rolls.ErrantRoll,
      ],
    ];
  }, id);
  expect(matches).toEqual(Array(5).fill([true, true]));
});
