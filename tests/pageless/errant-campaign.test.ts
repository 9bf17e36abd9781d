import { expect, test } from "vitest";
import { itemsOf, openCompany, pack } from "../support/errant-gear.ts";
import { form } from "../support/heist.ts";
import { GENERATIONS, nextDice, notifications, press, seat } from "../support/pageless/table.ts";
import { adjust, button, card, lastCard, messagesOfType, textOf } from "../support/play.ts";
import { storedData } from "../support/sheets.ts";

const MONSTERS = `Bell Toad
Threat 2, HP 14, ATT 1 × tongue (D6 + sleep) or
croak, MV 1, ML 8, AL Neutral

Lamp Eel
AC 6 [13], HD 3 (13hp), Att 1 x bite (2d6), THAC0 17 [+2], MV 90’ (30’), ML 7, AL Neutral`;

const placeToken = (gm, name) =>
  gm.evaluate(async (name) => {
    const token = await game.actors.getName(name).getTokenDocument();
    await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
  }, name);

const close = (window) => window.locator("[data-action=close]").click();

async function openFrom(list, name) {
  await list.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  return list.page().locator(".application.sheet").last();
}

test.each(GENERATIONS)("v%i: a new Violent delves, fights, is wounded and comes home", async (generation) => {
  const [, gm, player] = await seat(["gm", "player1"], { generation, lists: true });
  const hob = () => storedData(gm, "Hob");
  const gear = () => itemsOf(gm, "Hob");

  // Bram goes empty-handed, so that his load adds no Event Die.
  await gm.evaluate(async () => {
    await Actor.create({ name: "Newcomer", type: "errant", ownership: game.actors.getName("Maud").ownership });
  });
  await pack(gm, "Bram", {});
  const [tokens, ownTokens] = [gm, player].map((page) => page.locator("#tokens"));
  await placeToken(gm, "Newcomer");

  // The player rolls 6, 12, 8 and 10, and swaps the 10 into Physique.
  const sheet = await openFrom(player.locator("#actors"), "Newcomer");
  await press(sheet, "Roll and choose", [1, 1, 2, 2, 3, 3, 3, 3, 2, 2, 2, 2, 1, 2, 3, 4]);
  await form(player).getByRole("textbox", { name: "Name" }).fill("Hob");
  const choices = { Swap: "phys-pres", Ancestry: "cunning", Archetype: "violent", "Also carries": "shieldSmall" };
  for (const [name, value] of Object.entries(choices))
    await form(player).getByRole("combobox", { name, exact: true }).selectOption(value);
  await press(form(player), "Pack the kit and set out");
  expect(await textOf(lastCard(gm))).toContain("Hob Cunning Violent");
  expect(await hob()).toMatchObject({ attributes: { phys: 10, skill: 12, mind: 8, pres: 6 }, hp: { value: 10 } });

  // The Company delves until the torch burns out, and Supply refills it.
  const panel = await openCompany(gm);
  const members = () => gm.evaluate(() => game.errantry.company.members.map(({ name }) => name).sort());
  for (const name of await members())
    if (!["Bram", "Hob"].includes(name)) await press(panel, `Remove ${name} from the Company`);
  expect(await members()).toEqual(["Bram", "Hob"]);
  await press(sheet, "Light Torch");
  for (const light of ["Bright light", "Enough light"]) {
    expect(await textOf(panel)).toContain(light);
    await press(panel, /^Next turn/, [3]);
    await press(lastCard(gm), "Burn for the Company");
  }
  expect(await textOf(lastCard(player))).toMatch(/Exploration Turn 2.*Torch burned out/);
  expect(await textOf(panel)).toContain("Darkness");
  await press(lastCard(player), "Hob: refill Torch for 2 Supply");
  expect(await gear()).toMatchObject({ Torch: { lit: true, depletion: { value: 2 } }, Supply: { quantity: 2 } });
  await press(panel, /^Next turn/, [1]);
  expect(await textOf(lastCard(player))).toContain("Encounter");
  await close(panel);
  await close(sheet);

  // The GM pastes two monsters and starts a fight.
  await button(gm, "Paste a monster").click();
  const importer = gm.locator("#errantry-importer");
  await importer.getByLabel("Stat blocks").fill(MONSTERS);
  await press(importer, "Create 2 NPCs");
  for (const name of ["Hob", "Bell Toad", "Lamp Eel"]) {
    if (name !== "Hob") await placeToken(gm, name);
    await press(tokens, `In combat: ${name}`);
  }
  await press(gm.locator("#combat"), "Begin Combat");
  await press(player.locator("#combat"), "Odd", [2, 4]);
  expect(await textOf(lastCard(player))).toContain("The foes go first");

  await press(tokens, "Target Hob");
  const attackHob = async (monster, attack) => {
    const window = await openFrom(tokens, monster);
    await press(window, new RegExp(`^Roll ${attack}`));
    await press(form(gm), "Attack");
    await close(window);
  };

  // A Block turns the toad's d6 into a d4, and stops its rider.
  await attackHob("Bell Toad", "Tongue");
  await press(lastCard(player), "1 Block: d4", [3]);
  expect(await textOf(lastCard(player))).toMatch(/3 damage.*d6 → d4 · 1 Block.*stops the sleep/);
  expect([(await hob()).hp.value, (await gear())["Small shield"].blocks.value]).toEqual([7, 3]);

  // Hob rolls 5, Smites for 6 more, and gives up 4 of the 11 to trip it.
  await press(ownTokens, "Target Bell Toad");
  const fighter = await openFrom(ownTokens, "Hob");
  await press(fighter, "Combat");
  await press(fighter, /^Roll Sword/);
  await press(form(player), "Roll damage", [5]);
  const blow = card(player, (await messagesOfType(player, "errantAttack")).at(-1));
  await press(blow, "Smite", [6]);
  expect(await button(blow, "Smite").isVisible()).toBe(false);
  await press(blow, "Gambit");
  await form(player).getByLabel("What do you try?").fill("Trip it");
  await form(player).getByLabel("Give up").fill("4");
  await nextDice(gm, [4]);
  await press(form(player), "Deal 7, for a save at DV 4");
  expect(await textOf(blow)).toContain("Bell Toad fails the save, so the gambit works.");
  expect(await gm.evaluate(() => canvas.scene.tokens.getName("Bell Toad").actor.system.hp.value)).toBe(7);

  // The eel's 9 is 2 more than Hob has left, which is row 2 of the wounds.
  await attackHob("Lamp Eel", "Bite");
  await press(lastCard(player), "Take 2d6", [5, 4]);
  expect(await textOf(lastCard(player))).toMatch(/is at 0 HP.*Wound: Leg maimed.*save at DV 9/);
  const bite = card(player, (await messagesOfType(player, "errantDefence")).at(-1));
  await press(bite, "Save", [9]);
  expect(await hob()).toMatchObject({ hp: { value: 0 }, resource: { spent: 1 }, harm: { outOfAction: true } });

  await press(gm.locator("#combat"), "End Combat");
  await press(gm.locator(".dialog"), "Yes");
  expect(await hob()).toMatchObject({ hp: { value: 0 }, harm: { outOfAction: false } });

  expect(await bite.locator("[data-control=grit]").count()).toBe(0);

  // The Company goes home.
  const home = await openCompany(gm);
  expect(await textOf(home)).toMatch(/Hob HP 0\/10 .* Leg maimed/);
  await press(home, "Travel");
  await press(home, /^Next turn/, [6]);
  await press(home, "Downtime");
  await press(home, /^Next turn/, [6, 6]);
  const recovery = player.locator("#chat [data-message-id]", { hasText: "Recovery" });
  expect(await textOf(recovery)).toMatch(/still wounded: Leg maimed.*Hob: Regains 10 HP.*Torch put out/);
  expect(await hob()).toMatchObject({ hp: { value: 10 }, resource: { spent: 0 } });
  expect(await textOf(fighter)).toContain("Leg maimed");
  expect(await notifications(player)).toEqual([]);

  // An old hit is judged at the HP that Hob had then, and the healing since still stands.
  const figure = (await adjust(gm, (await messagesOfType(gm, "errantDefence")).at(-1))).getByLabel("Damage");
  await figure.fill("10");
  await figure.press("Enter");
  expect(await textOf(fighter)).toContain("Arm maimed");
  expect((await hob()).hp.value).toBe(10);

  await close(fighter);
  await press(player.locator(".e-note", { hasText: "the kit is packed" }), "Undo");
  expect(await notifications(player)).toEqual([
    expect.stringContaining("A change that only a GM can undo rests on that"),
  ]);
  expect((await hob()).archetype).toBe("violent");
});
