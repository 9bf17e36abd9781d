// The states that the cards of an Errant expedition pass through.
import { form } from "../heist.ts";
import { CLIMB } from "../outcomes.ts";
import { button, card, nextDice, roll } from "../play.ts";
import { HOARD } from "../treasure.ts";
import { addTo, control, press, type Cards, type Seats } from "./seats.ts";

const [ENCOUNTER, REST, LOCAL_EFFECT, FREE] = [1, 2, 4, 6];
const [PASSES, FAILS] = [8, 20];

/** Makes a call under `game.errantry` as the GM, and gives the id of the latest card. */
async function call({ table, gm }: Seats, script: string, faces: number[] = []): Promise<string> {
  await nextDice(gm, faces);
  await gm.evaluate(`game.errantry.${script}.then(() => {})`);
  await table.settle();
  return gm.evaluate(() => game.messages.contents.at(-1).id);
}

const open = (seats: Seats, verb: string, options: object, faces?: number[]): Promise<string> =>
  call(seats, `${verb}(${JSON.stringify({ dialog: false, ...options })})`, faces);

async function playTravel(seats: Seats): Promise<Cards> {
  const { gm } = seats;
  const turn = (options: object, faces: number[]): Promise<string> =>
    call(seats, `company.takeTurn(${JSON.stringify({ kind: "travel", weather: "clear", ...options })})`, faces);
  await call(seats, 'regions.enter("The Drowned Belfry", { kind: "travel" })');
  const foraged = await turn({ action: "forage" }, [LOCAL_EFFECT, PASSES]);
  await press(seats, control(card(gm, foraged), "localEffect"), [1]);
  await turn({ action: "peregrinate" }, [ENCOUNTER, PASSES]);
  await turn({ action: "explore" }, [FREE, PASSES]);
  await call(seats, "company.undoTurn()");
  await turn({ action: "peregrinate" }, [REST, PASSES]);
  await turn({ action: "camp", hour: "night" }, [FREE, PASSES]);
  await turn({ action: "camp" }, [FREE, PASSES]);
  return { foraged };
}

async function playLocks(seats: Seats): Promise<void> {
  await addTo(seats.gm, "Maud", "Item", [
    { name: "Picks", type: "errantGear", system: { kind: "burglarsTools", quarters: 0 } },
  ]);
  for (const [modifier, moves] of [
    ["cracked", ["Twist", "Turn", "Tap"]],
    ["weathered", ["Tap", "Twist"]],
    ["normal", ["Twist", "Turn"]],
    ["normal", ["Tap", "Turn", "Tap"]],
  ] as const) {
    const lock = await open(seats, "lock", { type: "iron", code: "tap turn tap", modifier });
    for (const move of moves) await press(seats, button(card(seats.player, lock), move));
  }
  await open(seats, "door", { who: "Maud" });
  await open(seats, "stealth", { who: "Maud" });
  await open(seats, "fall", { who: "Tansy", feet: 10 }, [1]);
}

/** One that has yet to start, one that runs on, and one for each way to end. */
async function playChases(seats: Seats): Promise<void> {
  const chase = { against: "Toll Wight", dice: 3 };
  await open(seats, "chase", chase);
  for (const faces of [
    [1, 1, 2, 3, 3, 3],
    [4, 4, 1, 2, 1, 1],
    [1, 2, 1, 4, 4, 4],
  ])
    await press(seats, control(card(seats.gm, await open(seats, "chase", chase)), "run"), faces);
}

async function playParleys(seats: Seats): Promise<Cards> {
  const { gm, player } = seats;
  const ended = await open(seats, "parley", { against: "Toll Wight", disposition: 4 });
  await press(seats, control(card(gm, ended), "end"));
  const parley = await open(seats, "parley", { against: "Toll Wight", disposition: 7, giving: "2 dire strong" });
  for (const [kind, face] of Object.entries({ banal: PASSES, bribe: PASSES, taking: FAILS, giving: PASSES })) {
    await press(seats, control(card(player, parley), kind));
    // The player has two Errants, and is asked which of them speaks.
    await form(player).getByLabel("Character").selectOption({ label: "Maud" });
    await press(seats, form(player).locator("[type=submit]"), [face]);
  }
  const parleyed = await open(seats, "encounter", { creatures: "1 Toll Wight" });
  await press(seats, control(card(gm, parleyed), "parley"));
  return { parley, parleyed };
}

/** One that the player chose, one that was undone, and one in the GM's own words. */
async function playOutcomes(seats: Seats): Promise<void> {
  const { table, gm, player } = seats;
  const fail = (): Promise<string> => roll(player, "Maud", { ...CLIMB, position: "shaky" }, [FAILS]);
  const [chosen, own] = [await fail(), await fail()];
  await table.settle();
  await press(seats, control(card(gm, chosen), "hardChoice"));
  await press(seats, form(gm).locator("[type=submit]"));
  await press(seats, card(player, chosen).locator(".e-offer").last());
  await press(seats, card(gm, own).locator(".e-offer").last());
  await press(seats, control(card(gm, own), "undoOutcome"));
  await press(seats, control(card(gm, own), "ownOutcome"));
  await form(gm).getByLabel("What happens").fill("A gargoyle is watching.");
  await form(gm).locator("[data-control=keep]").check();
  await press(seats, form(gm).locator("[type=submit]"));
}

async function playTrade(seats: Seats): Promise<Cards> {
  const [maud, hoard] = ["Maud", HOARD.name].map((name) => `game.actors.getName("${name}")`);
  const taken = await call(seats, `treasure.take(${hoard}, { item: "Jade idol", actor: ${maud}, dialog: false })`);
  await call(seats, `treasure.sell(${maud}, { item: "Jade idol", tier: 5, dialog: false })`);
  await call(seats, `treasure.buy(${maud}, { items: [{ item: "Supply", quantity: 3 }, "Chalk"] })`);
  return { taken };
}

export async function playExpedition(seats: Seats): Promise<Cards> {
  await playLocks(seats);
  await playChases(seats);
  await playOutcomes(seats);
  return { ...(await playParleys(seats)), ...(await playTrade(seats)), ...(await playTravel(seats)) };
}
