// What a token sees and shows.
import { describe, expect, test } from "vitest";
import { documentsOf, readPacks } from "../../tools/lib/packs.ts";
import { GENERATIONS, seat } from "../support/pageless/table.ts";
import { button, openSheet } from "../support/play.ts";

const SHOWN = "errantry-shown";

test("each compendium's player characters and retainers have sight, and nobody else has", () => {
  const packs = readPacks();
  const actors = packs.filter(({ type }) => type === "Actor").flatMap((pack) => documentsOf(pack, packs));
  const names = (has) => actors.filter(({ prototypeToken, type }) => has(prototypeToken, type)).map(({ name }) => name);
  expect(names(({ sight }) => sight?.enabled)).toEqual(
    names(({ actorLink }, type) => actorLink && type !== "errantMount"),
  );
  expect(names(({ sight }) => sight?.enabled)).toEqual(expect.arrayContaining(["Maud", "Vesper", "Oren"]));
});

describe.each(GENERATIONS)("v%i", (generation) => {
  test("a new player character's, retainer's or Company's token has sight, unless it is made without", async () => {
    const [, gm, player] = await seat(["gm", "player1"], { generation, lists: true });
    const seeing = await gm.evaluate(async () => {
      const blind = { name: "Blind", type: "errant", prototypeToken: { sight: { enabled: false } } };
      const actors = await Actor.createDocuments([...Actor.TYPES.map((type) => ({ name: type, type })), blind]);
      await actors.at(-1).update({ ownership: { default: 3 } });
      const tokens = await Promise.all(actors.map(async (actor) => (await actor.getTokenDocument()).toObject()));
      await canvas.scene.createEmbeddedDocuments("Token", tokens);
      return tokens.filter(({ sight }) => sight.enabled).map(({ name }) => name);
    });
    expect(seeing.sort()).toEqual(["drifter", "errant", "errantCompany", "errantRetainer", "runner"]);
    expect(await player.locator("#tokens li", { hasText: "Blind" }).locator(".token-blind").count()).toBe(1);
    expect(await player.locator("#tokens .token-blind").count()).toBe(1);
  });

  /** Maud's player, with her Effects tab open. */
  async function atSheet(effect?) {
    const [table, player] = await seat(["player1"], { generation, lists: true });
    if (effect) {
      await player.evaluate(async (effect) => {
        const data = { name: "Charm", img: "icons/svg/aura.svg", ...effect };
        await game.actors.getName("Maud").createEmbeddedDocuments("ActiveEffect", [data]);
      }, effect);
    }
    const sheet = await openSheet(player, "Maud");
    await button(sheet, "Effects").click();
    const editor = player.locator(".errantry-effect");
    const box = editor.getByLabel("Show its icon on the token");
    return {
      ...{ table, player, sheet, editor },
      icons: () => player.locator("#tokens .token-effect").count(),
      stored: () => table.world().actors.find(({ name }) => name === "Maud").effects[0],
      async show(shown) {
        await button(sheet, "Edit Charm").click();
        expect(await box.isChecked()).toBe(!shown);
        await box.click();
        await button(editor, "Save").click();
      },
      async saveInFoundrysSheet() {
        await button(sheet, "Icon, duration and keys of Charm").click();
        await player.locator(".active-effect-config").getByLabel("Name").fill("Hex");
        await player.locator("h1").first().click();
        await table.reload(player);
      },
    };
  }

  test("an effect's icon outlasts Foundry's own sheet, and adds nothing to the token's HUD", async () => {
    const { player, sheet, editor, icons, stored, saveInFoundrysSheet } = await atSheet();
    await button(sheet, "Add an effect").click();
    await editor.getByLabel("Name").fill("Charm");
    await button(editor, "Save").click();
    expect(stored().statuses).toEqual(generation === 13 ? [SHOWN] : []);
    await saveInFoundrysSheet();
    expect([stored().name, await icons()]).toEqual(["Hex", 1]);
    await button(player, "Bars and statuses of Maud").click();
    const offered = (id) => player.locator(`[data-status-id="${id}"]`).count();
    expect([await offered("prone"), await offered(SHOWN)]).toEqual([1, 0]);
  });

  describe.each([
    ["v13", { statuses: [SHOWN] }],
    ["this generation", { statuses: [SHOWN], ...(generation === 14 && { showIcon: 2 }) }],
  ])("an icon that format 1 marked on %s", (_, effect) => {
    test("shows, and can be turned off and on", async () => {
      const { icons, show } = await atSheet(effect);
      expect(await icons()).toBe(1);
      await show(false);
      expect(await icons()).toBe(0);
      await show(true);
      expect(await icons()).toBe(1);
    });

    test("outlasts Foundry's own sheet", async () => {
      const { icons, stored, saveInFoundrysSheet } = await atSheet(effect);
      await saveInFoundrysSheet();
      expect([stored().name, await icons()]).toEqual(["Hex", 1]);
    });
  });

  test("a status keeps its icon through our dialog", async () => {
    const { player, sheet, editor, icons } = await atSheet();
    await player.evaluate(async () => void (await game.actors.getName("Maud").toggleStatusEffect("prone")));
    await button(sheet, "Edit Prone").click();
    await button(editor, "Save").click();
    expect(await icons()).toBe(1);
  });

  test("a Custom change that nothing handles leaves its stat as it was", async () => {
    const key = "system.attributes.phys";
    const [, gm] = await seat(["gm"], { generation });
    const withChanges = (changes) =>
      gm.evaluate(async (changes) => {
        const data = { name: "Hob", type: "errant", system: { attributes: { phys: 13 } } };
        return (await Actor.create({ ...data, effects: [{ name: "Odd", changes }] })).system.attributes.phys;
      }, changes);
    const custom = { key, mode: 0, value: "1", priority: 99 };
    expect(await withChanges([custom])).toBe(13);
    expect(await withChanges([{ key, mode: 2, value: "2" }, custom])).toBe(15);
    expect(await withChanges([{ key, mode: 2, value: "0.75" }, custom])).toBe(14);
  });
});
