import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { installSystem } from "../../../tools/lib/install.ts";
import { GENERATIONS, notifications, openTable, press, seat } from "../../support/pageless/table.ts";
import { openSheet, roll, textOf } from "../../support/play.ts";

function scratchFolder() {
  const folder = fs.mkdtempSync(join(tmpdir(), "errantry-test-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

/** A table whose pages cannot fetch a template while `outages` is above 0. Each failure uses one up. */
function unreliableTable(outages) {
  const folder = scratchFolder();
  const manifest = { id: "outage", title: "Outage", version: "1", esmodules: ["outage.js"] };
  fs.writeFileSync(join(folder, "module.json"), JSON.stringify(manifest));
  fs.writeFileSync(
    join(folder, "outage.js"),
    `globalThis.outages = ${outages};
    const works = fetch;
    globalThis.fetch = (path) => (path.endsWith(".hbs") && outages-- > 0 ? Promise.reject(new Error("Outage")) : works(path));`,
  );
  return openTable({ modules: [folder] });
}

test("a template that fails once is fetched again, and none is fetched after start-up", async () => {
  const player = await (await unreliableTable(1)).join("player1");
  await player.evaluate(() => void (globalThis.outages = Infinity));
  await press(await openSheet(player, "Maud"), "Roll Physique");
  expect(await textOf(player.locator(".errantry-roll"))).toContain("Physique Check");
  expect(await notifications(player)).toEqual([]);
});

test("templates that go on failing are reported, and tried again at the next use", async () => {
  const table = await unreliableTable(Infinity);
  table.expectError(/Outage/);
  const player = await table.join("player1");
  expect(await notifications(player)).toContainEqual(expect.stringContaining("could not be loaded"));
  await player.evaluate(() => void (globalThis.outages = 0));
  expect(await textOf(await openSheet(player, "Maud"))).toContain("Physique");
});

test.each(GENERATIONS)("v%i: a refused command names its fault and stays in the box", async (generation) => {
  const [, player] = await seat(["player1"], { generation });
  const box = player.locator("#chat-message");
  for (const [text, fault, left = text] of [
    ["/save wil reff", "“reff” means nothing"],
    ["/save phys dyre", "“dyre” means nothing"],
    ["/request save phys", "Only a GM"],
    ["/save wil ref", undefined, ""],
  ]) {
    await player.evaluate(() => ui.notifications.clear());
    await box.fill(text);
    await box.press("Enter");
    expect([(await notifications(player))[0], await box.inputValue()]).toEqual([
      fault && expect.stringContaining(fault),
      left,
    ]);
  }
});

test("a misspelt option is blamed, and not the one that it was meant for", async () => {
  const [, gm] = await seat(["gm"]);
  await expect(roll(gm, "Maud", { atribute: "phys" })).rejects.toThrow("no option “atribute”");
  await expect(roll(gm, "Oren", { action: "defence", against: "Nobody", attack: "Bite" })).rejects.toThrow(
    "no Falchion creature",
  );
});

test("each member of the API names a wrong or missing argument, and does nothing", async () => {
  const [, gm] = await seat(["gm"]);
  const cases = {
    "company.takeTurn(null)": "options must",
    "company.takeTurn('travel')": "options must",
    "company.nightsRest(null)": "options must",
    "company.downtime(3)": "options must",
    "createErrant(null)": "options must",
    "createErrant({ actor: 'Maud' })": "actor must",
    "combat.move()": "actor must",
    "combat.morale(wight, null)": "options must",
    "combat.morale(wight, { penalti: 2 })": "“penalti”",
    "combat.reaction(wight, 2)": "options must",
    "combat.initiative()": "call must",
    "dieOfFate(7)": "question must",
    "dieOfFate('Rain?', 'Maud')": "actor must",
    "halfDie()": "It is blank",
    "roll()": "actor must",
    "roll(wight, 'phys')": "options must",
    "request([])": "options must",
    "use()": "uuid must",
    "use(wight.uuid, null)": "options must",
  };
  const count = () => gm.evaluate(() => game.messages.size);
  const before = await count();
  for (const [call, fault] of Object.entries(cases)) {
    await gm.evaluate(`(async () => {
      const wight = game.actors.getName("Toll Wight");
      ui.notifications.clear();
      await game.errantry.${call}.catch(() => {});
    })()`);
    expect([call, await notifications(gm)]).toEqual([call, [expect.stringContaining(fault)]]);
  }
  expect(await count()).toBe(before);
});

test("a fault behind a button is shown to whoever pressed it", async () => {
  const [table, player] = await seat(["player1"]);
  table.expectError(/No dice/);
  await player.evaluate(() => void (Roll.prototype.evaluate = () => Promise.reject(new Error("No dice"))));
  await press(await openSheet(player, "Maud"), "Roll Physique");
  await player.locator(".errantry-roll [type=submit]").click();
  expect(await notifications(player)).toContain("Errantry could not finish that: No dice");
});

test("what a reload during Check Errantry leaves is swept up at the next launch", async () => {
  const [table, gm] = await seat(["gm"]);
  const count = () => JSON.stringify(table.world()).split('"scratch":true').length - 1;
  await gm.evaluate(
    async () => void (await new (game.settings.menus.get("errantry.selfCheck").type)().render({ force: true })),
  );
  gm.dropAfter(3);
  await gm.locator("#errantry-self-check [data-control=run]").click();
  expect(count()).toBeGreaterThan(0);
  await table.reload(gm);
  expect(count()).toBe(0);
});

test("installing into a read-only folder says what to do", () => {
  const folder = scratchFolder();
  // A folder's mode does not stop root, nor anyone on Windows.
  const refusal = vi.spyOn(fs, "mkdtempSync").mockImplementation(() => {
    throw Object.assign(new Error("permission denied"), { code: "EACCES" });
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    refusal.mockRestore();
    syncBuiltinESMExports();
  });
  expect(() => installSystem(folder, folder)).toThrow(/nothing changed. Run this as the user who runs Foundry/);
});
