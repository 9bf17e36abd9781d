import { expect, test } from "vitest";
import { addAxe, axeFaults } from "../support/inspect.ts";
import { alarmOf, button, setSetting } from "../support/play.ts";
import { GENERATIONS, openTable } from "../support/table.ts";

const contents = (page) =>
  page.evaluate(() => [
    ...[game.actors, game.items, game.messages, game.scenes, game.folders, game.combats, game.journal].map((all) =>
      all.map((each) => each.toObject()),
    ),
    [...game.settings.settings.values()].map(({ namespace, key }) => game.settings.get(namespace, key)),
    game.settings.storage.get("world").map(({ key }) => key),
    game.user.flags.errantry?.scratch,
    [...game.user.targets].map(({ id }) => id),
  ]);

async function runCheck(gm) {
  await gm.evaluate(async () => void (await new (game.settings.menus.get("errantry.selfCheck").type)().render(true)));
  const panel = gm.locator("#errantry-self-check");
  await button(panel, "Run the check").click();
  return panel.getByLabel("Report").inputValue({ timeout: 100_000 });
}

// In the playground this shows only that the check runs. What it finds matters in Foundry.
test.each(GENERATIONS)("v%i: the self-check reports, and leaves the world as it was", async (generation) => {
  const table = await openTable({ generation });
  const gm = await table.join("gm");
  await setSetting(gm, "autoFumbles", true);
  await gm.evaluate(async () => {
    const creature = await Actor.create({ name: "Bystander", type: "creature" });
    await canvas.scene.createEmbeddedDocuments("Token", [(await creature.getTokenDocument()).toObject()]);
    for (const token of canvas.tokens.placeables) token.setTarget(true, { releaseOthers: false });
    // A module's own errors are not the system's failures.
    const stack = `at ${location.origin}/modules/other/main.js:1:1\nat ${location.origin}/systems/errantry/errantry.js`;
    Hooks.on("createActor", () => Hooks.callAll("error", "other", new Error("Wrapped", { cause: { stack } })));
  });
  await table.settle();
  const before = await contents(gm);
  // A module that refuses one kind of item must show as that one failure.
  const refused = generation === 14;
  if (refused) await gm.evaluate(() => void Hooks.on("preCreateItem", ({ type }) => type !== "assetsSkill"));

  const report = await runCheck(gm);
  expect(report).toContain(`on ${generation} (the playground, not Foundry)`);
  expect(report.match(/^✗.*\n.*/gm) ?? []).toEqual(refused ? [expect.stringMatching(/assetsSkill\)\n.*refused/)] : []);
  expect(report.match(/^✓/gm).length).toBeGreaterThan(70);
  await table.settle();
  expect(await contents(gm)).toEqual(before);
  expect(await gm.locator("#context-menu, .e-sheet").count()).toBe(0);
  expect(await alarmOf(gm)).toEqual({ pool: 0, level: 0 });

  await addAxe(gm);
  expect(await axeFaults(gm, "#errantry-self-check .window-content")).toEqual([]);

  // Foundry's own use of Tab must not trap the keyboard in a panel.
  await button(gm, "Run the check").press("Tab");
  expect(await gm.locator(":focus").innerText()).toBe("Copy the report");
});
