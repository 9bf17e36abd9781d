import { pack } from "../../tests/support/errant-gear.ts";
import { button, card, lastCard, roll } from "../../tests/support/play.ts";
import { updateActor } from "../../tests/support/sheets.ts";
import type { Studio } from "../lib/studio.ts";

const EEL = {
  name: "Lamp Eel",
  type: "npc",
  system: { threat: 3, hp: { value: 18, max: 18 }, morale: 7 },
  items: [{ name: "Bite", type: "npcAttack", system: { formula: "2d8", rider: "numbness" } }],
};

export default async function errantCombat({ table, shoot }: Studio): Promise<void> {
  const viewport = { width: 1600, height: 1000 };
  const gm = await table.join("gm", { viewport });
  const player = await table.join("player1", { viewport });
  await gm.evaluate(`Actor.create(${JSON.stringify(EEL)}).then(() => {})`);
  await pack(gm, "Maud", { weaponMedium: { place: "hand" }, shieldSmall: {} });
  await gm.evaluate(async () => {
    const { items } = game.actors.getName("Maud");
    await items.getName("Weapon, medium").update({ name: "Sword" });
    await items.getName("Shield, small").update({ name: "Small shield" });
  });
  await updateActor(gm, "Maud", { system: { hp: { value: 4 } } });
  await table.settle();

  const blow = card(player, await roll(player, "Maud", { weapon: "Sword", target: "Lamp Eel" }, [5]));
  await player.evaluate("playground.nextDice([6])");
  await button(blow, "Smite").click();
  await table.settle();
  await player.mouse.move(0, 0);
  await shoot("errant-attack", blow);

  const bite = card(player, await roll(gm, "Lamp Eel", { weapon: "Bite", target: "Maud" }));
  await shoot("errant-incoming", bite);
  await player.evaluate("playground.nextDice([5, 2])");
  await button(bite, "1 Block: 2d6").click();
  await player.mouse.move(0, 0);
  await shoot("errant-wound", lastCard(player));
}
