// Errant's hiring and downtime.
import { nextDice } from "../play.ts";
import { hire } from "../retainers.ts";
import type { Cards, Seats } from "./seats.ts";

async function playRetainers({ table, player }: Seats): Promise<void> {
  await hire(player, "Maud", { hire: "Porter", name: "Wat", period: "day" }, [3, 4]);
  await hire(player, "Maud", { hire: "Riding horse", name: "Dapple", free: true }, [3, 4]);
  await hire(player, "Maud", { hire: "Warrior", name: "Hild" }, [3, 4]);
  await table.settle();
  await player.evaluate(async () => void (await game.errantry.retainers.rollMorale(game.actors.getName("Wat"))));
}

/** Leaves the turn open, with the Company in debt and Maud's action yet to take. */
async function playDowntime({ table, gm, player }: Seats): Promise<void> {
  await nextDice(gm, [2, 4, 8]);
  await gm.evaluate(async () => {
    await game.actors.getName("Tansy").update({ ownership: game.actors.getName("Bram").ownership });
    await game.actors.getName("Hob").update({ ownership: game.actors.getName("Bram").ownership });
    await game.errantry.downtime.stayIn({ name: "Mudwick", tier: 5 });
    await game.errantry.downtime.begin();
    await game.errantry.downtime.roll({ table: "complication" });
    await game.errantry.downtime.consume(game.actors.getName("Tansy"), { dialog: false });
    await game.errantry.downtime.roll({ table: "rumour" });
    await game.errantry.downtime.roll({ table: "forHire" });
    await game.errantry.downtime.passTime(game.actors.getName("Tansy"), { how: "Sleeps it off", dialog: false });
    const hob = game.actors.getName("Hob");
    await game.errantry.projects.start(hob, { name: "A lazar house", dialog: false });
    await game.errantry.projects.work(hob, { project: "A lazar house", dialog: false });
  });
  await table.settle();
  await player.evaluate(async () => {
    await game.errantry.projects.start(game.actors.getName("Maud"), { name: "A fencing school", dialog: false });
  });
}

export async function playCampaign(seats: Seats): Promise<Cards> {
  await playRetainers(seats);
  await playDowntime(seats);
  return {};
}
