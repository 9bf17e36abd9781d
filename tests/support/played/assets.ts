// A heist in Errant Assets, which is left running.
import { addTracker, beginTest, NOISE, PLACE, startRun } from "../heist.ts";
import { put, tryAt } from "../obstacles.ts";
import { button, card, roll } from "../play.ts";
import { updateActor } from "../sheets.ts";
import { closeWindows, control, OBSERVER, press, type Cards, type Seats } from "./seats.ts";

const STRAIN = { value: 2, cap: 4, tiers: [{ at: 2, text: "Short of breath", dice: -1, attribute: "might" }] };
const HEAT = { heat: 6, cap: 10, tiers: [{ at: 5, text: "The locks have been changed", dice: -1, attribute: "" }] };
const WINCH = { text: "The winch turns.", guards: 1, countdown: 12, atZero: "The water gate is down." };

export async function playAssets(seats: Seats): Promise<Cards> {
  const { table, gm, player } = seats;
  await addTracker(gm, PLACE, "Noise", NOISE);
  await addTracker(gm, "Vesper", "Strain", STRAIN);
  await updateActor(gm, PLACE, { system: { ...HEAT, alarm: { uneasy: WINCH } }, "ownership.default": OBSERVER });
  await startRun(gm);
  await gm.evaluate(async () => {
    await game.errantry.alarm.adjust({ pool: 2 });
    await game.errantry.alarm.endRun({ dialog: false });
  });
  await table.settle();
  for (const name of ["addCountermeasure-0", "shareReport"])
    await press(seats, control(card(gm, "run0000000000001"), name));
  await startRun(gm);
  await table.settle();
  const fumble = await roll(player, "Vesper", { dice: 5, approach: "Force the water gate" }, [5, 3, 1, 1, 1]);
  await table.settle();
  await press(seats, button(card(gm, fumble), "1"));
  await gm.evaluate(async () => void (await game.errantry.alarm.open()));
  await press(seats, control(gm.locator("#errantry-run"), "apply"), [1, 4]);
  await press(seats, control(gm.locator("#errantry-run"), "resolve"));
  await press(seats, button(gm.locator("#errantry-run"), WINCH.text));
  await gm.evaluate(() => game.errantry.alarm.adjust({ level: 1 }));
  await press(seats, control(gm.locator("#errantry-run"), "resolve"));
  await closeWindows(gm);

  const warehouse = await put(gm, "Bonded warehouse");
  await table.settle();
  await gm.evaluate("playground.nextDice([5, 4, 4, 3, 2, 2])");
  await tryAt(player, warehouse, "Move from crate to crate", [6, 5]);
  await table.settle();
  const obstacle = await put(gm, "Night clerk");
  await table.settle();
  await tryAt(player, obstacle, "Size it up", [6, 5, 5]);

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
  return { obstacle, test, contest };
}
