import { expect, test } from "vitest";
import { button, lastCard, openSheet, roll } from "../support/play.ts";
import { updateActor } from "../support/sheets.ts";
import { GENERATIONS, openTable } from "../support/table.ts";

const flagsOf = (page, scope) => page.evaluate((scope) => game.actors.getName("Maud").flags[scope], scope);

test.each(GENERATIONS)(
  "on v%i, the example module adds a tab to a sheet and a button to a card",
  async (generation) => {
    const table = await openTable({ generation, modules: ["docs/example-module"] });
    const [gm, player, other] = await Promise.all(["gm", "player1", "player2"].map((user) => table.join(user)));
    const sheet = await openSheet(player, "Maud");
    await button(sheet, "Fame").click();
    const fame = sheet.getByRole("spinbutton", { name: "Fame" });
    await fame.fill("4");
    await fame.press("Enter");
    await expect.poll(() => flagsOf(gm, "errantry-fame")).toEqual({ fame: 4 });

    await updateActor(gm, "Maud", { "ownership.default": 1 });
    await table.settle();
    expect(await (await openSheet(other, "Maud")).innerHTML(), "a limited view").not.toMatch(/fame/i);

    await roll(player, "Maud", { attribute: "phys" }, [10]);
    await table.settle();
    expect(await button(lastCard(other), "Boast").count()).toBe(0);
    await button(lastCard(player), "Boast").click();
    await expect.poll(() => fame.inputValue()).toBe("5");
  },
);

test("inputs that a module adds in a render hook keep their text, and are saved with their types", async () => {
  const table = await openTable();
  const player = await table.join("player1");
  await player.evaluate(() => {
    Hooks.on("renderErrantSheet", (_sheet, form) => {
      const html = `<div>
        <input type="number" name="flags.world.number"> <input name="flags.world.cast" data-dtype="Number">
        <input type="text" name="flags.world.text"> <textarea name="flags.world.lines"></textarea>
        <input type="checkbox" name="flags.world.flag">
        <select name="flags.world.choice" data-dtype="Number"><option>1</option><option>2</option></select>
      </div>`;
      form.querySelector(".e-masthead").insertAdjacentHTML("beforeend", html);
    });
  });
  const sheet = await openSheet(player, "Maud");
  const input = (name) => sheet.locator(`[name="flags.world.${name}"]`);
  for (const [name, keys] of Object.entries({ number: "12", cast: "34", text: "56", lines: "7\n8" })) {
    await input(name).focus();
    await player.keyboard.type(keys.slice(0, -1));
    await updateActor(player, "Maud", { "system.keepsake": name });
    await table.settle();
    expect(await flagsOf(player, "world").then((flags) => flags?.[name]), "half-typed").toBeUndefined();
    await player.keyboard.type(keys.slice(-1));
    await player.keyboard.press("Tab");
    await table.settle();
  }
  await input("flag").click();
  await table.settle();
  await input("choice").selectOption("2");
  await table.settle();
  expect(await flagsOf(player, "world")).toEqual({
    number: 12,
    cast: 34,
    text: "56",
    lines: "7\n8",
    flag: true,
    choice: 2,
  });
});

test("a module's subclass keeps the sheet's own actions, and adds to its context", async () => {
  const gm = await (await openTable()).join("gm");
  await gm.evaluate(async () => {
    class BossSheet extends game.errantry.sheets.NpcSheet {
      static DEFAULT_OPTIONS = { classes: ["boss"] };

      async _prepareContext(options) {
        return { ...(await super._prepareContext(options)), kind: "Boss" };
      }
    }
    await new BossSheet({ document: game.actors.getName("Toll Wight") }).render({ force: true });
  });
  expect(await gm.locator(".boss .e-kind").textContent()).toBe("Boss");
  await button(gm.locator(".boss"), "Roll Physique").click({ modifiers: ["Shift"] });
  await expect.poll(() => lastCard(gm).innerText()).toContain("Physique");
});
