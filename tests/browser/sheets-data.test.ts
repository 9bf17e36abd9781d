import { expect, test } from "vitest";
import { openSheet } from "../support/play.ts";
import { storedData } from "../support/sheets.ts";
import { GENERATIONS, nextDice, openTable } from "../support/table.ts";

test.each(GENERATIONS)(
  "on v%i, new characters get the right tokens, and junk does not stop a load",
  async (generation) => {
    const gm = await (await openTable({ generation })).join("gm");

    const tokens = await gm.evaluate(async () => {
      const made = {};
      for (const type of ["errant", "npc", "runner", "location", "drifter", "creature"]) {
        const { img, prototypeToken: token } = await Actor.create({ name: type, type });
        made[type] = [token.actorLink, token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY, img];
      }
      const extra = await Actor.create({ name: "Extra", type: "runner", prototypeToken: { actorLink: false } });
      return { ...made, extra: extra.prototypeToken.actorLink };
    });
    expect(tokens, "scenario 13").toEqual({
      errant: [true, true, expect.stringContaining("systems/errantry/pictures/folk/")],
      runner: [true, true, expect.stringContaining("systems/errantry/pictures/crew/")],
      drifter: [true, true, expect.stringContaining("systems/errantry/pictures/drifters/")],
      npc: [false, false, expect.stringContaining("systems/errantry/pictures/monsters/")],
      location: [false, false, expect.stringContaining("systems/errantry/pictures/heist/")],
      creature: [false, false, expect.stringContaining("systems/errantry/pictures/beasts/")],
      extra: false,
    });

    const loaded = await gm.evaluate(() => {
      const load = (type, system) =>
        CONFIG.Actor.documentClass.fromSource({ name: "Old", type, system }, { strict: true }).toObject().system;
      return [
        load("runner", { savvy: "plenty", essence: 5, attributes: { wits: null, finesse: 6, retired: 2 } }),
        load("errant", { attributes: { phys: null, mind: 15 }, archetype: "bard", keepsake: "A bell" }),
      ];
    });
    expect(loaded, "scenario 16").toMatchObject([
      { savvy: 3, essence: 5, attributes: { wits: 3, finesse: 6, retired: 2 } },
      { attributes: { phys: 10, mind: 15 }, archetype: "", keepsake: "A bell" },
    ]);
  },
);

test("a macro that writes a word over a number leaves the number", async () => {
  const table = await openTable();
  table.expectError(/savvy/);
  const player = await table.join("player1");
  await player.evaluate(() =>
    game.actors
      .getName("Vesper")
      .update({ "system.savvy": "plenty" })
      .then(
        () => null,
        () => null,
      ),
  );
  expect((await storedData(player, "Vesper")).savvy).toBe(2);
});

test("scenario 11: an unlinked token rolls, shows and saves its own score", async () => {
  const gm = await (await openTable()).join("gm");
  await nextDice(gm, [13]);
  const cardId = await gm.evaluate(async () => {
    const base = await Actor.create({ name: "Porter", type: "errant", prototypeToken: { actorLink: false } });
    const source = { name: "Porter", actorId: base.id, actorLink: false };
    const [{ actor }] = await canvas.scene.createEmbeddedDocuments("Token", [source]);
    await actor.update({ "system.attributes.phys": 15 });
    await actor.sheet.render({ force: true });
    return (await game.errantry.roll(actor, { attribute: "phys", dialog: false })).id;
  });
  await expect.poll(() => gm.locator(`[data-message-id="${cardId}"]`).first().innerText()).toMatch(/at or under 15/i);
  const physique = gm.getByRole("textbox", { name: "Physique" });
  expect(await physique.inputValue()).toBe("15");
  await physique.fill("16");
  await physique.press("Enter");
  await expect.poll(() => gm.evaluate(() => canvas.scene.tokens.getName("Porter").actor.system.hp.max)).toBe(16);
  expect((await storedData(gm, "Porter")).attributes.phys).toBe(10);
});

test("a number that something has modified shows both values, and saving keeps the stored one", async () => {
  const player = await (await openTable()).join("player1");
  await player.evaluate(() => void (game.actors.getName("Maud").system.attributes.phys += 2));
  const sheet = await openSheet(player, "Maud");
  expect(await sheet.getByRole("textbox", { name: "Physique" }).inputValue()).toBe("14");
  expect(await sheet.locator(".e-effective").innerText()).toMatch(/With effects\s+16/);
  await sheet.getByRole("textbox", { name: "Mind" }).fill("12");
  await player.keyboard.press("Enter");
  await expect.poll(async () => (await storedData(player, "Maud")).attributes).toMatchObject({ phys: 14, mind: 12 });
});
