// The playground's roll tables and folders.
import { describe, expect, test } from "vitest";
import { HERO, plainSystem, SAMPLE } from "../playground/data-system.ts";
import { GENERATIONS, openTable, press } from "../support/pageless/table.ts";

describe.each(GENERATIONS)("the v%i shape", (generation) => {
  const open = () => openTable({ generation, systemDir: plainSystem(), sample: SAMPLE, lists: true });

  test("a table is made by hand, and finds its results by range", async () => {
    const table = await open();
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await gm.evaluate(`RollTable.create({ name: "Beasts" }, { renderSheet: true }).then(() => null)`);
    const sheet = gm.locator(".roll-table-sheet");
    for (const name of ["2d6 wolves", "A bear"]) {
      await press(sheet, "Add result");
      await sheet.locator('[aria-label="Result"]').last().fill(name);
      await sheet.locator('[aria-label="Result"]').last().press("Enter");
    }
    await sheet.locator('[aria-label="Weight"]').first().fill("3");
    await sheet.locator('[aria-label="Weight"]').first().press("Enter");
    await press(sheet, "Set the ranges by weight");

    await table.reload(gm);
    const found = `[3, 4, 5].map((total) => game.tables.contents[0].getResultsForRoll(total).map(({ name }) => name))`;
    expect(await gm.evaluate(found)).toEqual([["2d6 wolves"], ["A bear"], []]);
    expect(await gm.evaluate("game.tables.contents[0].formula")).toBe("1d4");
    await gm.evaluate("game.tables.contents[0].results.contents[1].update({ drawn: true }).then(() => null)");
    expect(await gm.evaluate(found)).toEqual([["2d6 wolves"], [], []]);

    await expect(gm.evaluate("game.tables.contents[0].results.contents[0].text")).rejects.toThrow(/no Document\.text/);
    const backwards = `RollTable.create({ name: "Odd", results: [{ range: [2, 1] }] })`;
    await expect(gm.evaluate(backwards)).rejects.toThrow(/the lower first/);
    await expect(player.evaluate(`RollTable.create({ name: "Mine" })`)).rejects.toThrow(/lacks permission/);
    expect(await player.locator("#tables .pg-entry").count()).toBe(0);
  });

  test("a folder holds documents, and gives them to its parent when it is removed", async () => {
    const table = await open();
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await gm.evaluate(`(async () => {
      const outer = await Folder.create({ name: "Outer", type: "Actor" });
      const inner = await Folder.create({ name: "Inner", type: "Actor", folder: outer.id });
      await Folder.create({ name: "Secret", type: "Actor" });
      await game.actors.get("${HERO}").update({ folder: inner.id });
    })()`);
    expect(await player.locator("#actors .folder .folder .pg-entry").count()).toBe(1);
    expect(await player.locator("#actors .folder").count()).toBe(2);
    expect(await gm.locator("#actors .folder").count()).toBe(3);

    await gm.evaluate(`game.folders.getName("Inner").delete().then(() => null)`);
    expect(await player.evaluate(`game.actors.get("${HERO}").folder.name`)).toBe("Outer");
    expect(await gm.evaluate(`game.folders.getName("Outer").contents.map(({ id }) => id)`)).toEqual([HERO]);
    await expect(player.evaluate(`Folder.create({ name: "Mine", type: "Item" })`)).rejects.toThrow(/lacks permission/);
  });
});
