// The real formats. `tests/browser/saved-worlds.test.ts` opens a whole world of each.
import { expect, test } from "vitest";
import { FORMATS } from "../../../src/features/migration/formats.ts";
import { GENERATIONS, notifications, openTable } from "../../support/pageless/table.ts";
import { messagesOfType } from "../../support/play.ts";
import { id, setting } from "./world.ts";

const formatOf = (client) => client.evaluate(() => game.settings.get("errantry", "format"));

test.each(GENERATIONS)("format 2 gives sight to player characters, once, on v%i", async (generation) => {
  const types = ["errant", "runner", "drifter", "npc", "creature", "location"];
  const actors = types.map((type) => ({ _id: id(type), name: type, type }));
  const tokens = [...types, "gone"].flatMap((name) =>
    [true, false].map((actorLink) => ({ name, actorId: id(name), actorLink })),
  );
  const table = await openTable({ generation, sample: { actors, tokens, settings: [setting("format", 1)] } });
  const gm = await table.join("gm");
  const seeing = () => {
    const { actors, scenes } = table.world();
    return [
      actors.filter(({ prototypeToken }) => prototypeToken?.sight.enabled).map(({ name }) => name),
      scenes[0].tokens.filter(({ sight }) => sight?.enabled).map(({ name }) => name),
    ].map(String);
  };
  expect(seeing()).toEqual(["errant,runner,drifter", "errant,errant,runner,runner,drifter,drifter"]);
  expect(await messagesOfType(gm, "welcome")).toEqual([]);

  await gm.evaluate(() => game.actors.getName("errant").update({ "prototypeToken.sight.enabled": false }));
  await table.reload(gm);
  expect(seeing()[0]).toBe("runner,drifter");
  expect(await gm.evaluate(() => game.actors.getName("errant").prototypeToken.sight.enabled)).toBe(false);
});

test("format 2 knows burglar's tools and pry bars by their names", async () => {
  const items = [
    ["Tools, burglar's", "gear"],
    ["Pry bar", "gear"],
    ["Pry bar", "weapon"],
    ["Saw", "gear"],
  ].map(([name, kind]) => ({ name, type: "errantGear", system: { kind } }));
  const sample = { actors: [{ name: "Hob", type: "errant", items }], settings: [setting("format", 1)] };
  const gm = await (await openTable({ sample })).join("gm");
  const kinds = await gm.evaluate(() => game.actors.getName("Hob").items.map(({ system }) => system.kind));
  expect(kinds).toEqual(["burglarsTools", "pryBar", "weapon", "gear"]);
});

test("a first launch that is cut short still gives one welcome card, and speaks of no upgrade", async () => {
  const table = await openTable({ sample: {} });
  const gm = await table.join("gm", { dropAfter: 1 });
  await table.reload(gm);
  expect(await messagesOfType(gm, "welcome")).toHaveLength(1);
  expect([await formatOf(gm), await notifications(gm)]).toEqual([FORMATS.at(-1).number, []]);
});

test("the playground's sample world is of the current format", async () => {
  expect(await formatOf(await (await openTable()).join("player1"))).toBe(FORMATS.at(-1).number);
});
