// A runner and a drifter from their creators, and a blank of each.
import { closeWindows, type Cards, type Seats } from "./seats.ts";

export async function playCreators({ gm }: Seats): Promise<Cards> {
  await gm.evaluate(async () => {
    await game.errantry.createRunner({ name: "Calloway", role: "safecracker", dialog: false });
    await game.errantry.createDrifter({ name: "Sunniva", background: "sorcerer", dialog: false });
    await Actor.createDocuments([
      { name: "Understudy", type: "runner" },
      { name: "Wayfarer", type: "drifter" },
    ]);
  });
  await closeWindows(gm);
  return {};
}
