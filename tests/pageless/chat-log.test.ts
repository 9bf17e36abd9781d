// Cards among the rest of Foundry's chat log.
import { expect, test } from "vitest";
import { tempFolder } from "../support/files.ts";
import { GENERATIONS, nextDice, openTable, seat } from "../support/pageless/table.ts";
import { button, card, lastCard, roll, rollPool, said, stakesOn } from "../support/play.ts";
import { storedData, updateActor } from "../support/sheets.ts";

const exported = (client, id) => client.evaluate((id) => game.messages.get(id).export(), id);

test("an exported card has its words, for those who may read them", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const id = await roll(player, "Maud", { attribute: "phys", dv: 4, approach: "Heave", visibility: "blind" }, [11]);
  expect(await exported(gm, id)).toMatch(/Physique Check\nMaud · Heave\n.*[Ss]uccess[^]*Above DV 4/);
  expect(await exported(player, id)).not.toMatch(/Physique|success/i);
});

test("the first answer is the first that the server took, whatever its author's clock says", async () => {
  const [table, gm, player] = await seat(["gm", "player1"]);
  const about = await gm.evaluate(async () => {
    const actors = [game.actors.getName("Maud")];
    return (await game.errantry.request({ actors, attribute: "phys", dv: 4, dialog: false })).id;
  });
  const first = await roll(gm, "Maud", { attribute: "phys", dv: 4, about }, [2]);
  await table.wait(1000);
  // A second roll is refused, but a world of format 1 may hold one.
  await player.evaluate(async (first) => {
    const { type, system, rolls } = game.messages.get(first).toObject();
    await ChatMessage.create({ type, system, rolls, timestamp: 1 });
  }, first);
  expect(await gm.evaluate((id) => game.messages.get(id).system.members[0].answer.id, about)).toBe(first);
});

test.each(GENERATIONS)("v%i: a card with no dice that is posted in Blind mode keeps its Undo", async (generation) => {
  const [, player, other] = await seat(["player1", "player2"], { generation });
  await player.evaluate(async () => {
    await game.settings.set(
      "core",
      ...(game.release.generation > 13 ? ["messageMode", "blind"] : ["rollMode", "blindroll"]),
    );
    await game.errantry.use(game.actors.getName("Maud").items.getName("Torch").uuid);
  });
  expect(await other.locator("#chat .e-card").count()).toBe(0);
  await button(lastCard(player), "Undo").click();
  expect(await player.evaluate(() => game.actors.getName("Maud").items.getName("Torch").system.lit)).toBe(false);
});

test("a card is redrawn when what it depends on changes what it shows, and only then", async () => {
  const [, gm] = await seat(["gm"]);
  await updateActor(gm, "Maud", { system: { ancestry: "cunning" } });
  const id = await roll(gm, "Maud", { attribute: "phys", dv: 4 }, [2]);
  await rollPool(gm, [6, 5, 1]);
  expect(await said(gm, id)).toMatch(/Cunning/);
  await gm.evaluate(() => {
    globalThis.drawn = [];
    Hooks.on("errantry.renderCard", ({ id }) => void drawn.push(id));
  });

  await updateActor(gm, "Maud", { system: { xp: (await storedData(gm, "Maud")).xp + 1 } });
  await gm.evaluate(() => game.errantry.alarm.adjust({ pool: 1 }));
  expect(await gm.evaluate(() => drawn)).toEqual([]);

  await updateActor(gm, "Maud", { system: { ancestryUsed: true } });
  expect(await said(gm, id)).not.toMatch(/Cunning/);
  await button(await stakesOn(gm, id), "Dire").click();
  expect(await gm.evaluate(() => drawn)).toEqual([id, id]);
});

test("an old card is worked out once for a purchase's many writes, and not for a turn that it does not read", async () => {
  const [, gm] = await seat(["gm"]);
  await updateActor(gm, "Maud", { "system.coins.guilders": 5 });
  const ids = [await roll(gm, "Maud", { attribute: "phys", dv: 4 }, [2])];
  for (const script of [
    'parley({ against: "Toll Wight", disposition: 7, dialog: false })',
    'lock({ type: "iron", code: "tap turn tap", modifier: "normal", dialog: false })',
  ])
    ids.push(await gm.evaluate(`game.errantry.${script}.then(({ id }) => id)`));
  await gm.evaluate(() => {
    globalThis.viewed = [];
    Hooks.on("errantry.prepareCard", ({ id }) => void viewed.push(id));
  });
  const views = async () => {
    const viewed = await gm.evaluate("viewed.splice(0)");
    return ids.map((id) => viewed.filter((each) => each === id).length);
  };

  await gm.evaluate(() => void game.errantry.treasure.buy(game.actors.getName("Maud"), { items: ["Chalk"] }));
  expect(await views()).toEqual([1, 1, 1]);
  await nextDice(gm, [6]);
  await gm.evaluate(() => void game.errantry.company.takeTurn({ kind: "exploration" }));
  expect(await gm.evaluate(() => game.errantry.company.turns.exploration)).toBe(1);
  expect(await views()).toEqual([0, 0, 0]);
});

test("a negotiation stops offering words to a player whose Errant has left the Company", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const id = await gm.evaluate(async () => (await game.errantry.parley({ against: "Toll Wight", dialog: false })).id);
  expect(await button(card(player, id), "Chat").count()).toBe(1);
  await gm.evaluate(async () => {
    const members = { [game.actors.getName("Maud").id]: false };
    await game.settings.set("errantry", "company", { ...game.settings.get("errantry", "company").toObject(), members });
  });
  expect(await button(card(player, id), "Chat").count()).toBe(0);
});

test("a card catches up with a change that its author left half made, with nobody to finish it", async () => {
  const [table, author, other] = await seat(["player1", "player2"]);
  await updateActor(author, "Maud", { "system.coins": { guilders: 5, shillings: 0, pennies: 0 } });
  const id = await roll(author, "Maud", { attribute: "phys", dv: 4 }, [2]);
  await other.evaluate(() => {
    Hooks.on("errantry.prepareCard", (_card, view) => {
      view.facts.push(`Guilders: ${game.actors.getName("Maud").system.coins.guilders}`);
    });
  });
  author.dropAfter(2);
  await author.evaluate(() => void game.errantry.treasure.buy(game.actors.getName("Maud"), { items: ["Chalk"] }));
  const { guilders } = (await storedData(other, "Maud")).coins;
  expect(guilders).toBeLessThan(5);
  await table.wait(2000);
  expect(await said(other, id)).toContain(`Guilders: ${guilders}`);
});

/** Dice So Nice, as far as it says whether it will animate. Its own wait never ends. */
function installDice3d(willTrigger3DRoll) {
  game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(() => {}) };
  Hooks.on("createChatMessage", ({ id }) => Hooks.callAll("diceSoNiceMessageProcessed", id, { willTrigger3DRoll }));
}

test("a roll that Dice So Nice will not animate shows at once", async () => {
  const [, player] = await seat(["player1"]);
  await player.evaluate(installDice3d, false);
  expect(await said(player, await rollPool(player, [6, 5]))).toMatch(/2 successes/);
});

test("a roll that Dice So Nice is animating waits for its dice, however slowly they are thrown", async () => {
  const [table, player] = await seat(["player1"]);
  await player.evaluate(installDice3d, true);
  const id = await rollPool(player, [6, 5]);
  await table.wait(20_000);
  expect(await said(player, id)).not.toMatch(/successes/);
  await player.evaluate((id) => Hooks.callAll("diceSoNiceRollComplete", id), id);
  expect(await said(player, id)).toMatch(/2 successes/);
});

test("an error as one feature starts leaves the others running", async () => {
  const folder = tempFolder({
    "module.json": JSON.stringify({ id: "spoiler", title: "Spoiler", version: "1", esmodules: ["main.js"] }),
    "main.js": "Object.freeze(CONFIG.Actor.trackableAttributes);",
  });
  const table = await openTable({ modules: [folder] });
  table.expectError(/not extensible/);
  const gm = await table.join("gm");
  expect(await said(gm, await rollPool(gm, [6, 5]))).toMatch(/2 successes/);
});

test("a card counts Feats by its own combat, which the tracker need not be showing", async () => {
  const [, gm] = await seat(["gm"]);
  await gm.evaluate(async () => {
    await TokenDocument.createCombatants([canvas.scene.tokens.getName("Maud")]);
    await game.combat.startCombat();
  });
  const attack = () => roll(gm, "Maud", { weapon: "unarmed", target: "none" }, [3]);
  await button(card(gm, await attack()), "Smite").click();
  const id = await attack();
  const offered = (id) => {
    Object.defineProperty(game, "combat", { value: null });
    return game.messages
      .get(id)
      .system.view()
      .more.map(({ name }) => name);
  };
  expect(await gm.evaluate(offered, id)).toContain("smite");
});
