// Errant's checks, powers and fights.
import { form } from "../heist.ts";
import { button, card, nextDice, openSheet, roll } from "../play.ts";
import { updateActor } from "../sheets.ts";
import { addHoard, revealHoard } from "../treasure.ts";
import { addTo, closeWindows, control, LIMITED, OBSERVER, press, type Cards, type Seats } from "./seats.ts";

const LINKS = "<p>Try [[/check phys dv=4 dire]], [[/pool finesse]]{Pick the lock} or [[/check phsy]].</p>";

/** The faces that make an Errant: sixteen for the attributes, and then those for what is left to chance. */
export const NEW_ERRANT = [1, 1, 2, 2, 3, 3, 3, 3, 2, 2, 2, 2, 1, 2, 3, 4, ...Array<number>(9).fill(100)];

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
  await updateActor(gm, "Maud", { system: { notes: LINKS } });
  await updateActor(gm, "Bram", { system: { xp: 6000 } });
  await updateActor(gm, "Bram", { "ownership.default": OBSERVER });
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

export async function playErrant(seats: Seats): Promise<Cards> {
  const { table, gm, player } = seats;
  await furnish(seats);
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
