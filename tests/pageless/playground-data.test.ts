// The playground's documents, dice and settings, on a system with one data model and no interface.
import { describe, expect, test } from "vitest";
import { HERO, plainSystem, ROPE, SAMPLE, TOKEN } from "../playground/data-system.ts";
import { GENERATIONS, nextDice, openTable } from "../support/pageless/table.ts";

const ADA = `game.actors.get("${HERO}")`;

const openPlainTable = (generation = 13) => openTable({ generation, systemDir: plainSystem(), sample: SAMPLE });

describe.each(GENERATIONS)("the v%i shape", (generation) => {
  test("throws where Foundry would warn or say nothing", async () => {
    const page = await (await openPlainTable(generation)).join("gm");
    const refusals = {
      "game.weather": /no game\.weather/,
      [`${ADA}.fly`]: /no Document\.fly/,
      "game.i18n.localize('PLAIN.Missing')": /"PLAIN\.Missing" is missing/,
      "game.i18n.format('PLAIN.Hello', {})": /no value for {name}/,
      "Actor.create({ name: 'Smaug', type: 'dragon' })": /type/,
      "ChatMessage.create({ rolls: [new Roll('1d6')] })": /evaluated Roll/,
      "new Roll('1d6 +')": /cannot read/,
      "playground.nextDice([7]), new Roll('1d6').evaluate()": /a d6 lacks/,
      ...(generation === 13
        ? { "foundry.data.operators": /no foundry\.data\.operators/, "ChatMessage.applyMode({})": /not a function/ }
        : { [`${ADA}.update({ "flags.-=a": null })`]: /deprecated/, "ChatMessage.applyRollMode({})": /deprecated/ }),
    };
    for (const [call, message] of Object.entries(refusals))
      await expect(page.evaluate(call), call).rejects.toThrow(message);
    expect(await page.evaluate("playground.writes")).toBe(0);
  });

  test("cleans, migrates and validates an update, and sends only what differs", async () => {
    const table = await openPlainTable(generation);
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await gm.evaluate(() => Hooks.on("updateActor", (_, { system }, __, userId) => seen.push([system, userId])));
    const update = (changes) => player.evaluate(`${ADA}.update(${JSON.stringify(changes)}).then(Boolean)`);
    expect(await update({ "system.grit": "99.4", "system.notes": "" })).toBe(true);
    expect(await update({ "system.nerve": 2 })).toBe(true);
    expect(await update({ "system.grit": 2 })).toBe(false);
    expect(await update({ name: "Nobody" })).toBe(false);
    await expect(update({ name: "Bea", "system.grit": "many" })).rejects.toThrow(/grit: must be a finite number/);
    expect(await gm.evaluate("seen")).toEqual([9, 2].map((grit) => [{ grit }, "player1000000000"]));
    const labelled = `[${ADA}.name, ${ADA}.system.schema.fields.grit.label, ${ADA}.system.schema.fields.grit.fieldPath]`;
    expect(await player.evaluate(labelled)).toEqual(["Ada", "Grit", "system.grit"]);
  });

  test("merges keyed writes that cross, and deletes a key", async () => {
    const table = await openPlainTable(generation);
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    player.setDelay(100);
    await Promise.all([
      player.evaluate(`void ${ADA}.update({ "system.marks.a": 1, "flags.plain.x": 1 })`),
      gm.evaluate(`void ${ADA}.update({ "system.marks.b": 2, "flags.plain.y": 2 })`),
    ]);
    await gm.evaluate(`void ${ADA}.unsetFlag("plain", "x")`);
    for (const page of [gm, player, await table.join("player2")]) {
      expect(await page.evaluate(`[${ADA}.system.marks, ${ADA}.flags]`)).toEqual([{ a: 1, b: 2 }, { plain: { y: 2 } }]);
    }
  });

  test("rebuilds a blind roll by its class name, and shows it to the GM alone", async () => {
    const table = await openPlainTable(generation);
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await nextDice(player, [2, 5]);
    const mode = generation === 13 ? { rollMode: "blindroll" } : { messageMode: "blind" };
    await player.evaluate(async (mode) => {
      await new LuckyRoll("2d6kh + @grit", { grit: 3 }, { luck: 1 }).toMessage({}, mode);
    }, mode);
    const look = () => {
      const [{ rolls, visible, isContentVisible }] = game.messages;
      const [roll] = rolls;
      return [roll instanceof LuckyRoll, roll.total, roll.options, roll.data, visible, isContentVisible];
    };
    expect(await gm.evaluate(look)).toEqual([true, 8, { luck: 1 }, {}, true, true]);
    expect(await player.evaluate(look)).toEqual([true, 8, { luck: 1 }, {}, true, false]);
  });
});

test("formulas follow arithmetic, before and after a trip through JSON", async () => {
  const page = await (await openPlainTable()).join("gm");
  const cases = [
    ["d20", [7], 7],
    ["3d6kl2 - 1", [4, 6, 1], 4],
    ["4d6cs>=5 + 1", [5, 6, 4, 1], 3],
    ["2 + 3 * -(1d4[cold] - 6) / 2", [2], 8],
    ["max(floor(1d6 / 2), 1) - -2", [5], 4],
    ["0d6", [], 0],
  ];
  for (const [formula, faces, total] of cases) {
    await nextDice(page, faces);
    const result = await page.evaluate(async (formula) => {
      const roll = Roll.fromJSON(JSON.stringify(await new Roll(formula).evaluate()));
      return [roll.dice.flatMap(({ results }) => results.map(({ result }) => result)), roll.total];
    }, formula);
    expect(result, formula).toEqual([faces, total]);
  }
});

test("an unlinked token's actor follows its base, except where it has changed", async () => {
  const table = await openPlainTable();
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const uuid = `${TOKEN}.Actor.${HERO}`;
  await player.evaluate(
    async ([uuid, rope]) => {
      const double = await fromUuid(uuid);
      await double.update({ "system.grit": 1 });
      const [torch] = await double.createEmbeddedDocuments("Item", [{ name: "Stick", type: "gear" }]);
      await torch.update({ name: "Torch" });
      await double.items.get(rope).delete();
      await double.token.baseActor.update({ system: { grit: 8, notes: "Shared" } });
      await double.token.baseActor.createEmbeddedDocuments("Item", [{ name: "Map", type: "gear" }]);
    },
    [uuid, ROPE],
  );
  const look = (uuid) => {
    const { name, system, items } = fromUuidSync(uuid);
    return [name, system.grit, system.notes, system.load, items.map((item) => item.name).sort()];
  };
  for (const page of [gm, player, await table.join("player2")]) {
    expect(await page.evaluate(look, uuid)).toEqual(["Double", 1, "Shared", 2, ["Map", "Torch"]]);
    expect(await page.evaluate(look, `Actor.${HERO}`)).toEqual(["Ada", 8, "Shared", 2, ["Map", "Rope"]]);
  }
});

test("a world setting reaches every page, and a user's only their own", async () => {
  const table = await openPlainTable();
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await gm.evaluate(() => Promise.all([2, 3].map((pace) => game.settings.set("plain", "pace", pace))));
  await player.evaluate(() => game.settings.set("plain", "mood", "grim"));
  const look = () => [seen, game.settings.get("plain", "pace"), game.settings.get("plain", "mood")];
  expect(await gm.evaluate(look)).toEqual([[2, 3], 3, "calm"]);
  expect(await player.evaluate(look)).toEqual([[2, 3, "grim"], 3, "grim"]);
  table.expectError(/lacks permission/);
  await expect(player.evaluate(() => game.settings.set("plain", "pace", 9))).rejects.toThrow(/lacks permission/);
});

test("a GM stays active until their last tab goes, and then the next takes over", async () => {
  const table = await openPlainTable();
  const [first, second, other] = await Promise.all(["gm", "gm", "gm2"].map((user) => table.join(user)));
  await first.evaluate(() => playground.goOffline());
  expect(await other.evaluate(() => game.user.isActiveGM)).toBe(false);
  await second.evaluate(() => playground.goOffline());
  expect(await other.evaluate(() => game.user.isActiveGM)).toBe(true);
  table.expectError(/not connected/);
  await expect(first.evaluate(() => game.time.advance(6))).rejects.toThrow(/not connected/);
});
