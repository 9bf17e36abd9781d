import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, mergeConfig } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { FORMATS } from "../../../src/features/migration/formats.ts";
import { builtPlayground } from "../../../tools/lib/play.ts";
import { TARGETS } from "../../../vite.config.ts";
import { GENERATIONS, notifications, openTable } from "../../support/pageless/table.ts";
import { id, NEW, OLD, setting, worldWith } from "./world.ts";

const CURRENT = FORMATS.at(-1).number;
const OLD_NAMES = new RegExp([...Object.values(OLD), "banner"].join("|"));
const systemDir = mkdtempSync(join(tmpdir(), "errantry-next-"));

beforeAll(async () => {
  cpSync(builtPlayground().systemDir, systemDir, { recursive: true });
  const entry = join(import.meta.dirname, "next-release.ts");
  const own = { outDir: systemDir, emptyOutDir: false, sourcemap: false, lib: { entry } };
  await build(mergeConfig(TARGETS.system, { configFile: false, logLevel: "error", build: own }));
});

afterAll(() => rmSync(systemDir, { recursive: true }));

/** The stored world, less the record of who wrote it and when. */
const stored = (table) =>
  JSON.parse(JSON.stringify(table.world(), (key, value) => (key === "_stats" ? undefined : value)));

const formatOf = (table) => Number(table.world().settings.find(({ key }) => key === "errantry.format").value);

describe.each(GENERATIONS)("on v%i", (generation) => {
  function open(change = (_world) => {}, format = CURRENT) {
    const sample = worldWith(OLD, generation);
    sample.settings.push(setting("format", format));
    sample.combats[0].combatants[0].flags = { errantry: { banner: "red" } };
    change(sample);
    return openTable({ systemDir, generation, sample });
  }

  test("a renamed field is followed everywhere, and its old name is gone from the server", async () => {
    const table = await open();
    const gm = await table.join("gm");
    const { settings, ...expected } = worldWith(NEW, generation);
    expect(stored(table)).toMatchObject(expected);
    expect(stored(table).settings).toMatchObject([...settings, setting("format", CURRENT + 1)]);
    expect(stored(table).combats[0].flags).toEqual({ errantry: { sides: true } });
    expect(JSON.stringify(stored(table))).not.toMatch(OLD_NAMES);
    expect(table.world().actors[2]).not.toHaveProperty("_stats");
    expect(await notifications(gm)).toEqual([expect.stringMatching(/upgraded this world .* changed 24 documents/)]);

    await table.reload(gm);
    expect(await gm.evaluate(() => playground.writes)).toBe(0);
  });

  test("a token's update holds no items or effects, unless its actor is gone", async () => {
    const table = await open();
    const sent = await table.race(async () => {
      const gm = await table.join("gm", { delay: 60_000 });
      await gm.evaluate(() => {
        globalThis.sent = {};
        for (const token of game.scenes.contents[0].tokens) {
          const update = token.update.bind(token);
          token.update = (changes, options) => update((globalThis.sent[token.name] = changes), options);
        }
      });
      await table.wait(3_600_000);
      return gm.evaluate(() =>
        ["Copy", "Orphan"].map((name) => /items|effects/.test(Object.keys(globalThis.sent[name].delta).join())),
      );
    });
    expect(sent).toEqual([false, true]);
  });

  test("cut short after any write and run again, it gives the same world", async () => {
    const whole = await open();
    const writes = await (await whole.join("gm")).evaluate(() => playground.writes);
    expect(writes).toBe(25);
    for (let write = 1; write < writes; write++) {
      const table = await open();
      const first = await table.join("gm", { dropAfter: write });
      expect([first.isClosed(), formatOf(table)]).toEqual([true, CURRENT]);
      await table.reload(first);
      expect(stored(table)).toEqual(stored(whole));
      await table.close();
    }
  });

  test("a second GM writes nothing, until the first drops", async () => {
    const whole = await open();
    await whole.join("gm");
    const table = await open();
    const second = await table.race(async () => {
      await table.join("gm", { delay: 60_000, dropAfter: 3 });
      const gm2 = await table.join("gm2");
      expect(await gm2.evaluate(() => playground.writes)).toBe(0);
      return gm2;
    });
    expect(await second.evaluate(() => playground.writes)).toBeGreaterThan(0);
    expect(stored(table)).toEqual(stored(whole));
  });

  test("a player sees the old values before any GM has come, and what they change then is kept", async () => {
    const table = await open((world) => (world.actors[0].ownership = { default: 3 }));
    const before = stored(table);
    const player = await table.join("player1");
    const seen = await player.evaluate(() => {
      const [wight, copy] = [game.actors.getName("Wight"), game.scenes.contents[0].tokens.getName("Copy").actor];
      return [wight.system.hp, copy.system.hp, copy.items.getName("Club").system.quantity];
    });
    expect(seen).toEqual([{ value: 5, max: 12 }, { value: 2, max: 16 }, 4]);
    expect(await player.evaluate(() => game.settings.get("errantry", "company").pace)).toBe("slow");
    expect(stored(table)).toEqual(before);

    await player.evaluate(() => game.actors.getName("Wight").update({ "system.hp.value": 1 }));
    await table.join("gm");
    expect(stored(table).actors[0].system.hp).toEqual({ value: 1, max: 8 });
  });

  test("a locked compendium is left as it is, and its documents are upgraded as they are imported", async () => {
    const table = await open((world) => (world.packs[0].locked = true));
    const { documents } = stored(table).packs[0];
    const gm = await table.join("gm");
    expect([stored(table).packs[0].documents, formatOf(table)]).toEqual([documents, CURRENT + 1]);
    await gm.evaluate(
      (id) => game.actors.importFromCompendium(game.packs.get("world.foes"), id, {}, { keepId: true }),
      id("Ghoul"),
    );
    expect(stored(table).actors.at(-1)).toMatchObject(worldWith(NEW, generation).packs[0].documents[0]);
  });

  test("an old macro's update reaches the new field, and changes nothing else", async () => {
    const table = await open();
    const gm = await table.join("gm");
    const { system } = stored(table).actors[0];
    await gm.evaluate(() => game.actors.getName("Wight").update({ "system.vigour.value": 3 }));
    expect(stored(table).actors[0].system).toEqual({ ...system, hp: { value: 3, max: 8 } });
  });

  test("a name that another type still has is moved only where the type is known", async () => {
    const table = await open(({ actors, scenes }) => {
      actors.push({ _id: id("Oren"), name: "Oren", type: "drifter", system: { level: 4 } });
      for (const token of scenes[0].tokens)
        Object.assign(token, { delta: { system: { level: 4 } }, bar2: { attribute: "level" } });
    });
    await table.join("gm");
    const { actors, scenes } = stored(table);
    expect(actors.at(-1).system).toEqual({ level: 4 });
    expect(scenes[0].tokens.map(({ delta, bar2 }) => [delta.system, bar2.attribute])).toEqual([
      [{ threat: 4 }, "threat"],
      [{ threat: 4, level: 4 }, "level"],
    ]);
  });

  test("a step that fails names the document and the cause, loses nothing, and runs again", async () => {
    const table = await open((world) => (world.actors[0].items[0].name = "Cursed"));
    table.expectError(/It is <cursed>/);
    const gm = await table.join("gm");
    const [told, ...more] = await notifications(gm);
    expect(told).toContain(`1 document failed`);
    expect(told).toContain(`Cursed (Actor.${id("Wight")}.Item.${id("Rope")}): It is <cursed>.`);
    expect([more, formatOf(table)]).toEqual([[], CURRENT]);
    expect(stored(table).actors[0].items[0].system).toEqual({ tally: 3 });
    expect(stored(table).items[0].system.quantity).toBe(6);

    await gm.evaluate(() => game.actors.getName("Wight").items.getName("Cursed").update({ name: "Rope" }));
    await table.reload(gm);
    expect([stored(table).actors[0].items[0].system.quantity, formatOf(table)]).toEqual([3, CURRENT + 1]);
  });

  test("a write that is turned down fails the upgrade", async () => {
    const table = await open();
    table.expectError(/did not accept/);
    const gm = await table.race(async () => {
      const gm = await table.join("gm", { delay: 60_000 });
      await gm.evaluate(() => void (game.items.getName("Torch")._preUpdate = async () => false));
      return gm;
    });
    await table.wait(3_600_000);
    expect(await notifications(gm)).toEqual([expect.stringMatching(/Torch \(Item\.Torch0+\): Foundry did not accept/)]);
    expect(formatOf(table)).toBe(CURRENT);
  });

  test("a newer world warns everyone, and nothing is written", async () => {
    const table = await open(undefined, CURRENT + 2);
    const before = table.world();
    for (const user of ["gm", "player1"])
      expect(await notifications(await table.join(user))).toEqual([expect.stringMatching(/saved by a newer Errantry/)]);
    expect(table.world()).toEqual(before);
  });
});
