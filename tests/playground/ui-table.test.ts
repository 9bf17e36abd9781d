// Encounters, compendia, macros, journals and effects, on a system that only declares them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { expect, test } from "vitest";
import { tempFolder } from "../support/files.ts";
import { button, lastCard } from "../support/play.ts";
import { GENERATIONS, nextDice, openTable } from "../support/table.ts";
import { HERO, MANIFEST, plainSystem, ROPE, SAMPLE } from "./data-system.ts";

const [CHARM, GLOW] = ["charm00000000000", "glow000000000000"];
const CHARM_UUID = `Compendium.plain.kit.Item.${CHARM}`;
const GRIT = { name: "Glow", img: "icons/svg/aura.svg", changes: [{ key: "system.grit", mode: 2, value: "2" }] };

async function openPackedTable(generation) {
  const systemDir = plainSystem();
  const effects = [{ ...GRIT, _id: GLOW, _key: `!items.effects!${CHARM}.${GLOW}` }];
  const charm = { _id: CHARM, _key: `!items!${CHARM}`, name: "Charm", type: "gear", img: GRIT.img, effects };
  await compilePack(tempFolder({ "charm.json": JSON.stringify(charm) }), join(systemDir, "kit"));
  const packs = [{ name: "kit", label: "Kit", type: "Item", path: "kit" }];
  writeFileSync(join(systemDir, "system.json"), JSON.stringify({ ...MANIFEST, packs, initiative: "1d6 + @grit" }));
  const content = `<p>Take the @UUID[${CHARM_UUID}] and @UUID[Item.gone000000000000]{nothing}.</p>`;
  const journal = [
    { name: "Notes", ownership: { default: 2 }, pages: [{ name: "One", type: "text", text: { content } }] },
  ];
  const table = await openTable({ generation, systemDir, sample: { ...SAMPLE, journal } });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  return { table, gm, player };
}

const refusal = (page, script) => page.evaluate(`(${script}).then(() => "allowed", (error) => error.message)`);

test.each(GENERATIONS)("an encounter, a compendium, a journal, a macro and effects on v%i", async (generation) => {
  const { table, gm, player } = await openPackedTable(generation);

  // The GM starts an encounter, and a player may only roll and end their turn.
  await button(gm, "In combat: Double").click();
  await nextDice(player, [4]);
  await button(player, "Roll initiative for Double").click();
  await expect.poll(() => gm.locator(".combatant .token-initiative").innerText()).toBe("7");
  await button(gm, "Begin Combat").click();
  await button(player, "End Turn").click();
  await expect.poll(() => gm.locator(".encounter-title").innerText()).toBe("Round 2");
  expect(await refusal(player, `game.combat.setFlag("plain", "a", 1)`)).toMatch(/lacks permission/);
  expect(await refusal(player, `game.combat.combatant.update({ hidden: true })`)).toMatch(/lacks permission/);
  expect(await refusal(player, `game.combat.combatant.setFlag("plain", "a", 1)`)).toBe("allowed");
  await button(gm, "Mark Double defeated").click();
  await player.locator(`#tokens .token-effect[alt="Dead"]`).waitFor();

  // A compendium's document is an index entry until it is loaded, and is never written.
  expect(await player.evaluate(`fromUuidSync("${CHARM_UUID}") instanceof Item`)).toBe(false);
  await button(player.locator("#journal"), "Notes").click();
  await expect.poll(() => player.locator("a.content-link:not(.broken)").allInnerTexts()).toEqual(["Charm"]);
  await player.keyboard.press("Escape");
  expect(await refusal(gm, `fromUuid("${CHARM_UUID}").then((item) => item.update({ name: "X" }))`)).toMatch(/locked/);

  // A macro that a player makes and runs from the hotbar.
  await player.evaluate(async () => {
    const command = "await ChatMessage.create({ content: `<p>${this.name}</p>` })";
    await game.user.assignHotbarMacro(await Macro.create({ name: "Wave", type: "script", command }), 2);
  });
  await player.locator(`#hotbar .full[data-slot="2"]`).click();
  await expect.poll(() => lastCard(gm).innerText()).toContain("Wave");
  await player.locator(`[data-pack="plain.kit"] button`).click();
  await player.locator(`[data-entry-id="${CHARM}"]`).dragTo(player.locator(`[data-slot="9"]`));
  await button(player, "Open Charm").waitFor();

  // An item's effect reaches its owner, and a token's own actor keeps its own.
  await player.evaluate(
    async ([hero, rope, uuid, effect]) => {
      await game.actors.get(hero).createEmbeddedDocuments("Item", [(await fromUuid(uuid)).toObject()]);
      await canvas.tokens.placeables[0].actor.items.get(rope).createEmbeddedDocuments("ActiveEffect", [effect]);
    },
    [HERO, ROPE, CHARM_UUID, GRIT],
  );
  await table.settle();
  const grits = () => [game.actors.contents[0], canvas.tokens.placeables[0].actor].map(({ system }) => system.grit);
  expect(await gm.evaluate(grits)).toEqual([5, 7]);
  await table.reload(gm);
  expect(await gm.evaluate(grits)).toEqual([5, 7]);
  await gm.evaluate(async () => void (await game.actors.contents[0].appliedEffects[0].update({ disabled: true })));
  expect(await gm.evaluate(grits)).toEqual([3, 5]);

  // Foundry's own sheet for an effect.
  await gm.evaluate(
    async () => void (await canvas.tokens.placeables[0].actor.appliedEffects.at(-1).sheet.render(true)),
  );
  await gm.getByLabel("Value").fill("4");
  await gm.keyboard.press("Tab");
  await expect.poll(() => player.evaluate(grits)).toEqual([3, 7]);
  await button(gm, "Delete change").click();
  await expect.poll(() => player.evaluate(grits)).toEqual([3, 3]);
});
