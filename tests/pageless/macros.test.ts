import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { form } from "../support/heist.ts";
import { notifications, seat } from "../support/pageless/table.ts";
import { alarmOf, rollPool } from "../support/play.ts";

const guide = readFileSync(new URL("../../docs/macros.md", import.meta.url), "utf8");

const messageCount = (page) => page.evaluate(() => game.messages.size);

test("a module's hooks cancel and react to rolls and to the alarm", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  for (const page of [gm, player]) {
    await page.evaluate(() => {
      globalThis.heard = [];
      Hooks.on("errantry.preRoll", (_actor, options) => options.approach !== "Forbidden");
      Hooks.on("errantry.roll", (message, actor) => void heard.push([actor.name, message.system.result.mistakes]));
      Hooks.on("errantry.preAlarmChange", (next, now) => next.pool - now.pool < 5);
      Hooks.on("errantry.alarmChange", (now, was) => void heard.push([was.pool, now.pool]));
    });
  }
  const cancelled = await player.evaluate(async () => {
    const vesper = game.actors.getName("Vesper");
    const { savvy } = vesper.system;
    const card = await game.errantry.roll(vesper, { dice: 2, savvy: 1, approach: "Forbidden", dialog: false });
    return [card, savvy - vesper.system.savvy, game.messages.size];
  });
  expect(cancelled).toEqual([null, 0, 0]);

  await rollPool(player, [6, 1]);
  for (const pool of [9, 3]) await gm.evaluate((pool) => game.errantry.alarm.adjust({ pool }), pool);
  expect(await alarmOf(player)).toEqual({ pool: 3, level: 0 });
  expect(await player.evaluate("heard")).toEqual([
    ["Vesper", 1],
    [0, 3],
  ]);
  expect(await gm.evaluate("heard")).toEqual([[0, 3]]);
});

test("the guide's scripts do what it says", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);

  await gm.evaluate(async () => {
    const figures = { "Toll Wight": { threat: 3 }, "Marsh Hound": { hd: 5 }, Oren: { level: 3 } };
    for (const [name, system] of Object.entries(figures)) await game.actors.getName(name).update({ system });
  });
  const scripts = [...guide.matchAll(/^```js\n(.*?)^```/gms)].map(([, script]) => script);
  expect(scripts.length).toBeGreaterThan(5);
  for (const script of scripts) {
    const before = await messageCount(gm);
    const checked = script.replace(/^(.*); \/\/ → (.*)$/gm, "claims.push([$1, $2]);");
    const claims = await gm.evaluate(
      async (command) => (await Macro.create({ name: "Example", type: "script", command })).execute({ claims: [] }),
      `${checked}\nreturn claims;`,
    );
    for (const [actual, stated] of claims) expect(actual, script).toEqual(stated);
    if (!claims.length) expect(await messageCount(gm), script).toBeGreaterThan(before);
  }
  for (const page of [gm, player]) expect(await notifications(page)).toEqual([]);
});

test("the guide's links have its labels, and roll", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const links = [...guide.matchAll(/^\| `(\[\[.*?)` *\| (.*?) *\|$/gm)].map(([, link, label]) => [link, label]);
  expect(links.length).toBeGreaterThan(5);
  await gm.evaluate((content) => ChatMessage.create({ content }), links.map(([link]) => `<p>${link}</p>`).join(""));
  await player.locator("#chat .errantry-link").first().waitFor();
  expect(await player.locator("#chat .errantry-link").allTextContents()).toEqual(links.map(([, label]) => label));
  for (const link of await player.locator("#chat .errantry-link a").all()) {
    const before = await messageCount(player);
    await link.click({ modifiers: ["Shift"] });
    expect(await messageCount(player), await link.innerText()).toBe(before + 1);
  }
  for (const page of [gm, player]) expect(await notifications(page)).toEqual([]);
});

test("the guide names every member of the API", async () => {
  const [, gm] = await seat(["gm"]);
  const members = await gm.evaluate(() =>
    Object.entries(game.errantry).flatMap(([name, member]) =>
      typeof member === "function" || name === "rules" ? name : Object.keys(member).map((key) => `${name}.${key}`),
    ),
  );
  const guides = guide + readFileSync("docs/errant-downtime.md", "utf8");
  expect(members.filter((member) => !new RegExp(`[\`.]${member}\\b`).test(guides))).toEqual([]);
});

test("each of the compendium's macros does something", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  await gm.evaluate(() => void canvas.tokens.placeables.find(({ name }) => name === "Toll Wight").control());
  const macros = await gm.evaluate(async () =>
    (await game.packs.get("errantry.macros").getDocuments()).map(({ uuid }) => uuid),
  );
  const effects = async () => [await messageCount(gm), await alarmOf(gm), await form(gm).count()];
  expect(macros.length).toBeGreaterThan(5);
  for (const uuid of macros) {
    const before = await effects();
    await gm.evaluate(async (uuid) => void (await (await fromUuid(uuid)).execute()), uuid);
    expect(await effects(), uuid).not.toEqual(before);
  }
  for (const page of [gm, player]) expect(await notifications(page)).toEqual([]);
});
