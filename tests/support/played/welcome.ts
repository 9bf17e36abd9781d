// A player's welcome, and a handout.
import type { Cards, Seats } from "./seats.ts";

export async function playWelcome({ gm, player }: Seats): Promise<Cards> {
  await player.evaluate(() => game.errantry.welcome());
  await gm.evaluate(async () => {
    const pages = [{ name: "A letter", type: "text", text: { content: "<p>Come at once. Bring a ladder.</p>" } }];
    await JournalEntry.create({ name: "A letter", pages });
    await game.errantry.handout({ entry: "A letter", dialog: false });
  });
  return {};
}
