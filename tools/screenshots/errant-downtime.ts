import { form } from "../../tests/support/heist.ts";
import { button, card, dialog, messagesOfType, nextDice } from "../../tests/support/play.ts";
import type { Studio } from "../lib/studio.ts";

export default async function errantDowntime({ table, shoot }: Studio): Promise<void> {
  const viewport = { width: 1600, height: 1100 };
  const [gm, player] = await Promise.all([table.join("gm", { viewport }), table.join("player1", { viewport })]);
  await nextDice(gm, [4, 1, 3]);
  await gm.evaluate(`(async () => {
    const { downtime, projects } = game.errantry;
    const [maud, bram] = ["Maud", "Bram"].map((name) => game.actors.getName(name));
    await maud.update({ "system.coins.guilders": 24 });
    await downtime.stayIn({ name: "Mudwick", tier: 3 });
    await downtime.begin();
    for (const table of ["trend", "rumour"]) await downtime.roll({ table });
    await projects.start(maud, { name: "A fencing school", dialog: false });
    await projects.help(bram, { whom: "Maud", dialog: false });
  })()`);
  await table.settle();
  await player.evaluate("game.errantry.downtime.open()");
  const panel = player.locator("#errantry-downtime");
  await shoot("errant-downtime", panel);

  await nextDice(player, [6, 20, 10]);
  await button(panel, "Indulge…").click();
  await button(form(player), "Roll to waste money").click();
  await table.settle();
  const [id = ""] = await messagesOfType(player, "errantUndertaking");
  await button(card(player, id), /^Physique/).click();
  await button(dialog(player), "Roll").click();
  await button(card(player, id), "Roll the mishap").click();
  await table.settle();
  await shoot("errant-spree", card(player, id));
}
