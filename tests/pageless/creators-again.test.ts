// Running a creator again replaces what it gave, and nothing else.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readJson, ROOT } from "../../tools/lib/paths.ts";
import { notifications, press, seat } from "../support/pageless/table.ts";
import { button, card, lastCard, openSheet, textOf } from "../support/play.ts";
import { storedData } from "../support/sheets.ts";

const GAMES = [
  {
    type: "errant",
    call: "createErrant",
    friend: "Maud",
    options: { archetype: "deviant", extra: "burglarsTools", proficiency: "stealth", secondProficiency: "fitness" },
    stack: "Supply",
    single: "Tinderbox",
  },
  {
    type: "runner",
    call: "createRunner",
    friend: "Vesper",
    options: { role: "ghost", sideline: "locks", ability: "landing", extra: "smoke" },
    stack: "Smoke pellets",
    single: "Fibre scope",
  },
  {
    type: "drifter",
    call: "createDrifter",
    friend: "Isaude",
    options: { background: "sellsword", sideline: "lore" },
    stack: "Road bread",
    single: "Mail shirt",
  },
];

/** How many Hob has of each thing, by name. */
const tally = (client, name = "Hob") =>
  client.evaluate((name) => {
    const counts = {};
    for (const item of game.actors.getName(name).items)
      counts[item.name] = (counts[item.name] ?? 0) + (item.system.quantity ?? 1);
    return counts;
  }, name);

const idsOf = (client, who, item) =>
  client.evaluate(
    ([who, item]) =>
      game.actors
        .getName(who)
        .items.filter(({ name }) => name === item)
        .map(({ id }) => id),
    [who, item],
  );

/** Drops an item of `from`'s on a sheet, or on one of its items. */
const drop = (client, { from, id, to, onto, copy = false }) =>
  client.evaluate(
    async ({ from, id, to, onto, copy }) => {
      const { sheet } = game.actors.getName(to);
      await sheet.render(true);
      const target = onto ? sheet.element.querySelector(`[data-item-id="${onto}"]`) : sheet.element;
      void sheet._onDropItem({ target, ctrlKey: copy }, game.actors.getName(from).items.get(id));
    },
    { from, id, to, onto, copy },
  );

async function setUp({ type, call, friend, options, stack }) {
  const [table, gm, player] = await seat(["gm", "player1"]);
  await gm.evaluate(
    async ([type, friend]) => {
      const { ownership, items } = game.actors.getName(friend);
      await Actor.create({ name: "Hob", type, ownership: { ...ownership, default: 3 } });
      await game.actors.getName(friend).deleteEmbeddedDocuments(
        "Item",
        items.map(({ id }) => id),
      );
    },
    [type, friend],
  );
  const run = (client, more = {}) =>
    client.evaluate(
      ([call, options]) =>
        game.errantry[call]({ actor: game.actors.getName("Hob"), dialog: false, ...options }).then(() => "", String),
      [call, { ...options, ...more }],
    );
  const give = async (from, to, count) => {
    await drop(gm, { from, to, id: (await idsOf(gm, from, stack))[0] });
    const form = gm.locator(".errantry-form");
    if (!(await form.count())) return;
    await form.getByRole("textbox").fill(String(count));
    await form.locator("[type=submit]").click();
  };
  /** Gives the friend so many of their own, which would join the kit's stack. */
  const stock = (who, quantity) =>
    gm.evaluate(
      async ([who, stack, quantity]) => {
        const { type, name, system } = game.actors.getName("Hob").items.getName(stack).toObject();
        const [item] = await game.actors
          .getName(who)
          .createEmbeddedDocuments("Item", [{ type, name, system: { ...system, quantity } }]);
        return item.id;
      },
      [who, stack, quantity],
    );
  const forget = () => gm.evaluate(async () => void (await game.actors.getName("Hob").unsetFlag("errantry", "record")));
  await run(player);
  return {
    table,
    gm,
    player,
    run,
    give,
    stock,
    forget,
    kit: await tally(gm),
    again: () => run(player, { again: true }),
  };
}

describe.each(GAMES)("$call, run again", (played) => {
  const { friend, stack, single, call, options } = played;

  test("replaces what was renamed or deleted, keeps a find, and has one Undo", async () => {
    const { gm, player, kit, again } = await setUp(played);
    await gm.evaluate(
      async ([stack, single]) => {
        const actor = game.actors.getName("Hob");
        await actor.createEmbeddedDocuments("Item", [{ name: "Find", type: actor.items.getName(stack).type }]);
        await actor.items.getName(stack).update({ name: "Odds and ends" });
        await actor.items.getName(single).delete();
      },
      [stack, single],
    );
    const [before, { coins }] = [await tally(gm), await storedData(gm, "Hob")];
    expect(await again()).toBe("");
    expect(await tally(gm)).toEqual({ ...kit, Find: 1 });
    expect((await storedData(gm, "Hob")).coins).toEqual(coins);
    await press(lastCard(player), "Undo");
    expect(await tally(gm)).toEqual(before);
  });

  test("leaves what joined the kit's stack, and what a friend was given", async () => {
    const { gm, kit, again, give, stock } = await setUp(played);
    const bought = await stock(friend, 7);
    await give("Hob", friend, 2);
    await drop(gm, { from: friend, id: bought, to: "Hob", copy: true });
    expect(await idsOf(gm, "Hob", stack)).toHaveLength(1);
    await again();
    expect(await tally(gm)).toEqual({ ...kit, [stack]: kit[stack] + 9 });
    expect(await tally(gm, friend)).toEqual({ [stack]: 9 });
    await again();
    expect(await tally(gm)).toEqual({ ...kit, [stack]: kit[stack] + 9 });
  });

  test("finds a kit that was given away and handed back", async () => {
    const { gm, kit, again, give } = await setUp(played);
    await give("Hob", friend, kit[stack]);
    expect(await idsOf(gm, "Hob", stack)).toEqual([]);
    await give(friend, "Hob", 2);
    await again();
    expect(await tally(gm)).toEqual(kit);
  });

  test("takes back what an undone gift left, though another was given after it", async () => {
    const { gm, kit, again, give } = await setUp(played);
    await give("Hob", friend, 1);
    const first = await lastCard(gm).getAttribute("data-message-id");
    await give("Hob", friend, 1);
    await press(card(gm, first), "Undo");
    expect((await tally(gm))[stack]).toBe(kit[stack] - 1);
    await again();
    expect(await tally(gm)).toEqual(kit);
  });

  test("two users at once make one kit, under the name of the one who was first", async () => {
    const { table, gm, player, kit, run } = await setUp(played);
    // With nothing left to take back, only the run itself can stop the second.
    await gm.evaluate(async () => {
      const actor = game.actors.getName("Hob");
      await actor.deleteEmbeddedDocuments(
        "Item",
        actor.items.map(({ id }) => id),
      );
    });
    player.setDelay(200);
    const said = await Promise.all([
      run(gm, { again: true, name: "First" }),
      run(player, { again: true, name: "Second" }),
    ]);
    await table.settle();
    expect(said).toEqual(["", expect.stringContaining("Someone else has just made")]);
    expect(await tally(gm, "First")).toEqual(kit);
  });

  test("asks about a kit that has no marks, and changes nothing until it is answered", async () => {
    const { gm, player, kit, run, stock, forget } = await setUp(played);
    await forget();
    await gm.evaluate(async (stack) => {
      const actor = game.actors.getName("Hob");
      for (const item of actor.items) await item.unsetFlag("errantry", "startedWith");
      await actor.createEmbeddedDocuments("Item", [{ name: "Find", type: actor.items.getName(stack).type }]);
    }, stack);
    await stock("Hob", 2);
    const before = await tally(gm);
    const form = player.locator(".errantry-form");
    const open = () =>
      player.evaluate(
        ([call, options]) => void game.errantry[call]({ actor: game.actors.getName("Hob"), again: true, ...options }),
        [call, options],
      );
    await open();
    await form.locator("[type=submit]").click();
    expect(await textOf(form)).toContain("nothing shows which were a starting kit");
    await form.locator("[data-action=close]").click();
    expect(await tally(gm)).toEqual(before);

    await open();
    await form.locator("[type=submit]").click();
    await form.getByRole("checkbox", { name: single }).click();
    await button(form, "Replace what is ticked").click();
    // What is known is never doubled, but gear that is kept is.
    expect(await tally(gm)).toEqual({ ...before, [single]: 2 });
    await press(lastCard(player), "Undo");
    await run(player, { again: true });
    expect(await tally(gm)).toEqual(before);
    await press(lastCard(player), "Undo");
    await run(player, { again: true, oldKit: "keep" });
    expect((await tally(gm))[stack]).toBe(2 * kit[stack] + 2);
    expect(await notifications(player)).toEqual([]);
  });
});

describe.each(GAMES.slice(1))("$call, after stacks were rearranged", (played) => {
  const { stack } = played;

  async function split(gm) {
    const sheet = await openSheet(gm, "Hob");
    await button(sheet, "Gear").click();
    await button(sheet, `Split ${stack}`).first().click();
    await gm.locator(".errantry-form [type=submit]").click();
  }

  test("follows the kit into a stack of the player's own", async () => {
    const { gm, kit, again, stock } = await setUp(played);
    await split(gm);
    const [, part] = await idsOf(gm, "Hob", stack);
    const own = await stock("Hob", 6);
    await drop(gm, { from: "Hob", id: part, to: "Hob", onto: own });
    expect(await idsOf(gm, "Hob", stack)).toHaveLength(2);
    await again();
    expect(await tally(gm)).toEqual({ ...kit, [stack]: kit[stack] + 6 });
  });

  test("goes by the marks once the record has forgotten the first run", async () => {
    const { gm, kit, again, forget } = await setUp(played);
    await split(gm);
    await gm.evaluate(async (stack) => {
      const item = game.actors.getName("Hob").items.getName(stack);
      await item.update({ system: { quantity: item.system.quantity + 10 } });
    }, stack);
    for (let times = 0; times < 2; times++) {
      await forget();
      await again();
      expect(await tally(gm)).toEqual({ ...kit, [stack]: kit[stack] + 10 });
    }
  });
});

test("an Errant made again from the sheet's menu keeps the dice and a rise in Renown", async () => {
  const { gm, player, kit, again } = await setUp(GAMES[0]);
  await gm.evaluate(async () => void (await game.actors.getName("Hob").update({ system: { xp: 2000 } })));
  const sheet = await openSheet(player, "Hob");
  const form = player.locator(".errantry-form");
  await button(sheet, "Choose them").click();
  await button(form, "Take the rise").click();
  const { attributes } = await storedData(gm, "Hob");
  await button(sheet, "Make again").click();
  expect(await textOf(form)).toContain("replaces the starting kit");
  await form.locator("[type=submit]").click();
  expect(await textOf(lastCard(gm))).toContain("in place of the last one");
  expect((await storedData(gm, "Hob")).attributes).toEqual(attributes);
  expect((await tally(gm)).Supply).toBe(kit.Supply);
  await again();
  expect((await storedData(gm, "Hob")).attributes).toEqual(attributes);

  await press(player.locator("#chat [data-message-id]").filter({ hasText: "Renown 2" }).last(), "Undo");
  expect(await textOf(player.locator("dialog"))).toContain("in place of the last one");
});

test("a Deviant's new point joins the one that was earned", async () => {
  const { gm, player, run, again } = await setUp(GAMES[0]);
  const points = () =>
    gm.evaluate(() =>
      game.actors
        .getName("Hob")
        .items.filter(({ type }) => type === "errantProficiency")
        .map(({ system }) => `${system.kind} ${system.points}`)
        .sort(),
    );
  await gm.evaluate(async () => {
    await game.actors.getName("Hob").items.getName("Stealth").update({ "system.points": 2 });
  });
  for (let times = 0; times < 2; times++) {
    await again();
    expect(await points()).toEqual(["fitness 1", "stealth 2"]);
  }
  await run(player, { again: true, proficiency: "fitness" });
  expect(await points()).toEqual(["fitness 2", "stealth 1"]);
  await again();
  expect(await points()).toEqual(["fitness 1", "stealth 2"]);
  await press(lastCard(player), "Undo");
  expect(await points()).toEqual(["fitness 2", "stealth 1"]);
});

test("the card says which skill a runner already had, and a cleared role does not offer to wipe them", async () => {
  const { gm, player, run } = await setUp(GAMES[1]);
  await gm.evaluate(async () => {
    const actor = game.actors.getName("Hob");
    await actor.update({ system: { role: "" } });
  });
  expect(await button(await openSheet(player, "Hob"), "All at random").count()).toBe(0);
  await gm.evaluate(async () => {
    await game.actors.getName("Hob").createEmbeddedDocuments("Item", [{ name: "Hacking", type: "assetsSkill" }]);
  });
  await run(player, { again: true, role: "hacker" });
  expect((await tally(gm)).Hacking).toBe(1);
  expect(await textOf(lastCard(gm))).toContain("stays as it was: Hacking.");
});

test("a copied drifter is offered the loss of the whole old kit, and is promised no coins", async () => {
  const { gm } = await setUp(GAMES[2]);
  await gm.evaluate(async () => {
    const actor = await Actor.create({ ...game.actors.getName("Hob").toObject(), name: "Copy" });
    void game.errantry.createDrifter({ actor, again: true, background: "poacher", sideline: "lore" });
  });
  const form = gm.locator(".errantry-form");
  expect(await textOf(form)).toContain("The purse stays as it is");
  await button(form, "Take to the road").click();
  await button(form, "Replace what is ticked").click();
  const held = Object.keys(await tally(gm, "Copy"));
  expect(held).toContain("Archery");
  for (const name of ["Long blades", "Mail shirt", "Falchion"]) expect(held).not.toContain(name);
  expect((await storedData(gm, "Copy")).coins).toBe(50);
});

test.each(["format-1", "format-2"])("the Errant who was made in %s gets no second kit", async (file) => {
  const [, gm] = await seat(["gm"], { sample: readJson(join(ROOT, "tests", "worlds", `${file}.json`)).world });
  const { before, after } = await gm.evaluate(async (options) => {
    const [actor, dialog] = [game.actors.getName("Hob"), false];
    const namesOf = ({ items }) => items.map(({ name }) => name).sort();
    const before = namesOf(actor);
    await actor.update({ system: { archetype: "" } });
    await game.errantry.createErrant({ ...options, actor, dialog });
    return { before, after: namesOf(actor) };
  }, GAMES[0].options);
  expect(before).toEqual(expect.arrayContaining(["Torch", "Smite"]));
  expect(after).toEqual([...new Set(after)]);
  expect(after).not.toContain("Smite");
});

test("a dead Errant who is made again is alive and whole, until that is undone", async () => {
  const { gm, player, again } = await setUp(GAMES[0]);
  const harm = { dead: true, outOfAction: true, countdown: "doomed" };
  await gm.evaluate(async (harm) => {
    const actor = game.actors.getName("Hob");
    await actor.createEmbeddedDocuments("Item", [{ name: "Lame", type: "errantWound" }]);
    await actor.update({ system: { harm, exhaustion: 20, hp: { value: 0 } } });
  }, harm);
  const isLame = () => gm.evaluate(() => Boolean(game.actors.getName("Hob").items.getName("Lame")));
  expect(await again()).toBe("");
  const made = await storedData(gm, "Hob");
  expect(made).toMatchObject({ harm: { dead: false, outOfAction: false, countdown: "" }, exhaustion: 0 });
  expect([made.hp.value, await isLame()]).toEqual([made.attributes.phys, false]);
  await press(lastCard(player), "Undo");
  expect(await storedData(gm, "Hob")).toMatchObject({ harm, exhaustion: 20, hp: { value: 0 } });
  expect(await isLame()).toBe(true);
});
