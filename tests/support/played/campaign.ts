// Errant's procedures: locks, chases, talk, hiring and downtime.
import { form } from "../heist.ts";
import { button, card, nextDice } from "../play.ts";
import { hire } from "../retainers.ts";
import { addTo, control, press, type Cards, type Seats } from "./seats.ts";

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

export async function playCampaign(seats: Seats): Promise<Cards> {
  await playLocksAndChases(seats);
  await playRetainers(seats);
  await playDowntime(seats);
  return {};
}
