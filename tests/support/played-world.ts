// An evening of all three games in the sample world, which leaves every type of card, actor and item in it.
import type { Locator, Page } from "playwright-core";
import type { Table } from "../../tools/lib/table.ts";
import { addTracker, beginTest, form, NOISE, PLACE, startRun } from "./heist.ts";
import { button, card, openSheet, roll } from "./play.ts";
import { hire } from "./retainers.ts";
import { updateActor } from "./sheets.ts";
import { nextDice } from "./table.ts";
import { addHoard, revealHoard } from "./treasure.ts";

/** `player` is player1, who owns Maud, Vesper and Oren. */
export interface Seats {
  table: Table;
  gm: Page;
  player: Page;
}

const [LIMITED, OBSERVER] = [1, 2];
const STRAIN = { value: 2, cap: 4, tiers: [{ at: 2, text: "Short of breath", dice: -1, attribute: "might" }] };
const HEAT = { heat: 6, cap: 10, tiers: [{ at: 5, text: "The locks have been changed", dice: -1, attribute: "" }] };
const LINKS = "<p>Try [[/check phys dv=4 dire]], [[/pool finesse]]{Pick the lock} or [[/check phsy]].</p>";

/** The faces that make an Errant: sixteen for the attributes, and then those for what is left to chance. */
export const NEW_ERRANT = [1, 1, 2, 2, 3, 3, 3, 3, 2, 2, 2, 2, 1, 2, 3, 4, ...Array<number>(9).fill(100)];

export const control = (within: Locator, name: string): Locator => within.locator(`[data-control^="${name}"]`).first();

const uuidOf = (page: Page, name: string): Promise<string> =>
  page.evaluate((name) => game.actors.getName(name).uuid, name);

export const closeWindows = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    for (const { id } of document.querySelectorAll(".application:has(> .window-header)"))
      await foundry.applications.instances.get(id)?.close({ animate: false });
  });

const addTo = (page: Page, name: string, kind: string, documents: object[]): Promise<void> =>
  page.evaluate(
    async ({ name, kind, documents }) =>
      void (await game.actors.getName(name).createEmbeddedDocuments(kind, documents)),
    { name, kind, documents },
  );

async function press({ table }: Seats, target: Locator, faces: number[] = []): Promise<void> {
  await nextDice(target.page(), faces);
  await target.dispatchEvent("click");
  await table.settle();
}

async function furnish({ gm, table }: Seats): Promise<void> {
  await addTo(gm, "Tansy", "Item", [
    { name: "Cracked bell", type: "errantGear", system: { kind: "grimoire", grimoire: { condition: "Ring it." } } },
    { name: "Dry well", type: "errantGear", system: { kind: "grimoire", grimoire: { themes: "depth, thirst" } } },
  ]);
  await gm.evaluate(() =>
    game.errantry.learnSorcery({ actor: game.actors.getName("Tansy"), grimoire: "Dry well", dialog: false }),
  );
  await addTo(gm, "Brother Osric", "Item", [
    { name: "Crook", type: "errantRelic", system: { kind: "wand" } },
    { name: "Pewter cup", type: "errantRelic", system: { kind: "chalice", status: "Fear" } },
    { name: "Old sword", type: "errantRelic", system: { kind: "blade", status: "Fear" } },
  ]);
  await addTo(gm, "Bram", "Item", [{ name: "Bad leg", type: "errantWound" }]);
  await addTo(gm, "Oren", "Item", [{ name: "Quilted coat", type: "falchionArmour", system: { armour: 1 } }]);
  const changes = [
    { key: "system.attributes.mind", value: "2", mode: 2 },
    { key: "flags.errantry.rolls.errant.save", value: "-1", mode: 2 },
  ];
  await addTo(gm, "Maud", "ActiveEffect", [
    { name: "Clear head", img: "icons/svg/aura.svg", changes },
    { name: "Old charm", img: "icons/svg/aura.svg", changes, disabled: true },
  ]);
  await addHoard(gm);
  await revealHoard(gm);
  await addTracker(gm, PLACE, "Noise", NOISE);
  await addTracker(gm, "Vesper", "Strain", STRAIN);
  await updateActor(gm, PLACE, { system: HEAT });
  await updateActor(gm, "Maud", { system: { notes: LINKS } });
  await updateActor(gm, "Bram", { system: { xp: 6000 } });
  for (const name of ["Bram", "Isaude", PLACE]) await updateActor(gm, name, { "ownership.default": OBSERVER });
  await updateActor(gm, "Toll Wight", { "ownership.default": LIMITED });
  await gm.evaluate(async (content) => {
    await ChatMessage.create({ type: "welcome", whisper: [game.user.id] });
    await ChatMessage.create({ content });
  }, LINKS);
  await table.settle();
}

async function playPowers(seats: Seats): Promise<void> {
  const { gm } = seats;
  const check = await roll(gm, "Bram", { attribute: "mind", dv: 4 }, [4]);
  await press(seats, control(card(gm, check), "wand-"));
  await roll(gm, "Tansy", { sorcery: "Cinder Hail" }, [4]);
  for (const [name, power, question, answer, faces] of [
    ["Bram", "Make a wager", "What do you claim?", "I bribed that guard", [9]],
    ["Brother Osric", "Beneficence", "Favour", "", [5, 5, 4, 3, 2]],
  ] as const) {
    const sheet = await openSheet(gm, name);
    await button(sheet, "Abilities").click();
    await button(sheet, power).click();
    await form(gm).getByLabel(question).fill(answer);
    await press(seats, form(gm).locator("[type=submit]"), [...faces]);
    await closeWindows(gm);
  }
}

async function playErrant(seats: Seats): Promise<Record<string, string>> {
  const { table, gm, player } = seats;
  await nextDice(gm, NEW_ERRANT);
  await gm.evaluate(async () => {
    await game.errantry.createErrant({ dialog: false, name: "Hob", ancestry: "cunning", archetype: "violent" });
    await Actor.create({ name: "Newcomer", type: "errant", ownership: game.actors.getName("Maud").ownership });
    await game.actors.getName("Maud").items.getName("Torch").update({ "system.lit": true });
  });
  await nextDice(gm, [6, 20, 3]);
  await gm.evaluate(() => game.errantry.company.takeTurn({ action: "peregrinate", weather: "inclement" }));
  await nextDice(gm, [3, 3, 3]);
  await gm.evaluate(async () => void (await game.errantry.company.takeTurn({ kind: "exploration" })));
  await roll(player, "Maud", { attribute: "phys", dv: 4, approach: "Force the sluice gate" }, [11]);
  const climb = { attribute: "phys", dv: 4, approach: "Climb the wall", onFailure: "The bell tolls.", sealed: true };
  const [failed, weak] = [
    await roll(player, "Maud", climb, [20]),
    await roll(player, "Maud", { ...climb, impact: "weak" }, [11]),
  ];
  const [taken, choice] = [await roll(player, "Maud", climb, [20]), await roll(player, "Maud", climb, [20])];
  await table.settle();
  await press(seats, card(gm, taken).locator(".e-offer").last());
  await press(seats, control(card(gm, choice), "hardChoice"));
  await form(gm).locator("[type=submit]").waitFor();
  await press(seats, form(gm).locator("[type=submit]"));
  const opposed = { action: "opposed", attribute: "phys" };
  const first = await roll(player, "Maud", opposed, [9]);
  await table.settle();
  await roll(gm, "Toll Wight", { ...opposed, about: first }, [9]);
  await playPowers(seats);
  await gm.evaluate(() => game.errantry.regions.enter("The Drowned Belfry"));
  await nextDice(gm, [9, 2, 3, 4, 3, 4]);
  const meet = async (sign: boolean): Promise<string> => {
    const id = await gm.evaluate(async (sign) => (await game.errantry.encounter({ sign, dialog: false })).id, sign);
    await table.settle();
    await press(seats, button(card(gm, id), "Show the players"));
    return id;
  };
  await meet(true);
  const met = await meet(false);

  const request = await gm.evaluate(async () => {
    const actors = ["Maud", "Bram", "Tansy"].map((name) => game.actors.getName(name));
    const options = { action: "save", attribute: "skill", dv: 3, title: "Ambush at the ford" };
    return (await game.errantry.request({ actors, dialog: false, ...options })).id;
  });
  await press(seats, button(card(gm, request), "Roll for Bram"), [9]);
  await press(seats, control(card(player, request), "trade"));

  await gm.evaluate(async () => {
    const names = ["Maud", "Bram", "Toll Wight"];
    await TokenDocument.createCombatants(names.map((name) => canvas.scene.tokens.getName(name)));
    await game.combat.startCombat();
  });
  await nextDice(gm, [2, 3, 3, 4]);
  await gm.evaluate(async () => {
    await game.errantry.combat.initiative("odd");
    await game.errantry.combat.move(game.actors.getName("Maud"));
  });
  await table.settle();
  const weapon = await gm.evaluate(
    () => game.actors.getName("Maud").items.find(({ system }) => system.kind === "weapon").id,
  );
  const blow = await roll(player, "Maud", { weapon, target: "Toll Wight" }, [3]);
  await updateActor(gm, "Bram", { system: { hp: { value: 1 } } });
  const wound = await roll(gm, "Toll Wight", { weapon: "Tally stick", target: "Bram" });
  await press(seats, control(card(gm, wound), "take-"), [4, 4]);
  const incoming = await roll(gm, "Toll Wight", { weapon: "Tally stick", target: "Maud" });
  const holy = await roll(gm, "Brother Osric", { weapon: "unarmed", target: "Toll Wight" }, [1]);
  return { failed, weak, blow, incoming, holy, met };
}

async function playAssets(seats: Seats): Promise<Record<string, string>> {
  const { table, gm, player } = seats;
  await startRun(gm);
  await gm.evaluate(async () => {
    await game.errantry.alarm.adjust({ pool: 2 });
    await game.errantry.alarm.endRun({ dialog: false });
  });
  await startRun(gm);
  await table.settle();
  const fumble = await roll(player, "Vesper", { dice: 5, approach: "Force the water gate" }, [5, 3, 1, 1, 1]);
  await table.settle();
  await press(seats, button(card(gm, fumble), "1"));
  await gm.evaluate(async () => void (await game.errantry.alarm.open()));
  await press(seats, control(gm.locator("#errantry-run"), "apply"), [1, 4]);
  await closeWindows(gm);

  const extended = await beginTest(gm, { name: "Cracking the vault", duration: 10, threshold: 8 });
  await table.settle();
  await roll(player, "Vesper", { dice: 5, extended }, [6, 5, 4, 2, 1]);
  const sneak = { dice: 11, guaranteed: 1, threshold: 2, reveal: true, approach: "Past the night desk" };
  const test = await roll(player, "Vesper", sneak, [6, 6, 5, 3, 1, 1]);
  await table.settle();
  await roll(gm, "Kit", { dice: 4, about: test, help: "mistakes", approach: "Loops the camera" }, [5, 4, 3, 2]);
  const talk = await roll(player, "Vesper", { dice: 4, kind: "contest" }, [6, 5, 4, 3]);
  await table.settle();
  await roll(gm, "Guard", { dice: 4, kind: "contest", about: talk }, [5, 4, 4, 2]);
  const contest = await roll(gm, "Kit", { dice: 3, kind: "contest" }, [6, 2, 2]);
  await roll(player, "Vesper", { dice: 3, visibility: "blind" }, [6, 2, 2]);
  await gm.evaluate(async (place) => {
    await game.errantry.trackers.move(game.actors.getName(place), { tracker: "Noise", by: 2, dialog: false });
    await game.errantry.savvy.award({ to: "crew", amount: 1, reason: "A clean exit" });
  }, PLACE);
  return { test, contest };
}

async function playFalchion({ gm, player }: Seats): Promise<Record<string, string>> {
  const against = await uuidOf(gm, "Marsh Hound");
  await roll(player, "Oren", { primary: "tech", secondary: "foc" }, [7]);
  await roll(player, "Oren", { action: "attack", against }, [1, 4, 3]);
  await roll(player, "Oren", { action: "defence", against, attack: "Bite" }, [20, 4, 3]);
  return { swing: await roll(player, "Oren", { action: "attack" }, [2, 3, 3]) };
}

async function playRetainers({ table, player }: Seats): Promise<void> {
  await hire(player, "Maud", { hire: "Porter", name: "Wat", period: "day" }, [3, 4]);
  await hire(player, "Maud", { hire: "Riding horse", name: "Dapple", free: true }, [3, 4]);
  await table.settle();
}

/** Leaves the turn open, with the Company in debt and Maud's action yet to take. */
async function playDowntime({ table, gm, player }: Seats): Promise<void> {
  await nextDice(gm, [2, 4, 8]);
  await gm.evaluate(async () => {
    await game.actors.getName("Tansy").update({ ownership: game.actors.getName("Bram").ownership });
    await game.errantry.downtime.stayIn({ name: "Mudwick", tier: 5 });
    await game.errantry.downtime.begin();
    await game.errantry.downtime.roll({ table: "complication" });
    await game.errantry.downtime.consume(game.actors.getName("Tansy"), { dialog: false });
  });
  await table.settle();
  await player.evaluate(async () => {
    await game.errantry.projects.start(game.actors.getName("Maud"), { name: "A fencing school", dialog: false });
  });
}

async function playLocksAndChases(seats: Seats): Promise<void> {
  const { gm, player } = seats;
  const open = (verb: string, options: object): Promise<string> =>
    gm.evaluate(async ([verb, options]) => (await game.errantry[verb]({ dialog: false, ...options })).id, [
      verb,
      options,
    ] as const);
  await addTo(gm, "Maud", "Item", [
    { name: "Picks", type: "errantGear", system: { kind: "burglarsTools", quarters: 0 } },
  ]);
  for (const [modifier, moves] of [
    ["cracked", ["Twist", "Turn", "Tap"]],
    ["weathered", ["Tap", "Twist"]],
  ] as const) {
    const lock = await open("lock", { type: "iron", code: "tap turn tap", modifier });
    await seats.table.settle();
    for (const move of moves) await press(seats, button(card(player, lock), move));
  }
  const chase = await open("chase", { against: "Toll Wight", dice: 3 });
  await press(seats, control(card(gm, chase), "run"), [1, 1, 2, 3, 3, 3]);
  const parley = await open("parley", { against: "Toll Wight", disposition: 7, giving: "2 dire strong" });
  await seats.table.settle();
  for (const kind of ["bribe", "giving"]) {
    await press(seats, control(card(player, parley), kind));
    // The player has two Errants, and is asked which of them speaks.
    await form(player).getByLabel("Character").selectOption({ label: "Maud" });
    await press(seats, form(player).locator("[type=submit]"), [8]);
  }
}

/** Leaves no window open. Gives the ids of the cards that still have something to press. */
export async function playWorld(seats: Seats): Promise<Record<string, string>> {
  await furnish(seats);
  const cards = { ...(await playErrant(seats)), ...(await playAssets(seats)), ...(await playFalchion(seats)) };
  await playLocksAndChases(seats);
  await playRetainers(seats);
  await playDowntime(seats);
  await seats.table.settle();
  return cards;
}
