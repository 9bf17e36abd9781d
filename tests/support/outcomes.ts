// What the GM does with a card's outcomes.
import type { Page } from "playwright-core";

export const offersOn = (page: Page, id: string): Promise<{ id: string; label: string }[]> =>
  page.evaluate((id) => game.messages.get(id).system.outcomes, id);

export const take = (page: Page, id: string, outcome: string): Promise<void> =>
  page.evaluate(([id, outcome]) => game.errantry.applyOutcome(game.messages.get(id), outcome), [id, outcome]);

/** Leaves the world with only these outcomes to offer. Each suits every grade unless it says otherwise. */
export const offerOnly = (page: Page, outcomes: object[]): Promise<void> =>
  page.evaluate(async (outcomes) => {
    const off = game.errantry.outcomes.all.filter(({ source }) => source === "house").map(({ id }) => id);
    const grades = ["shaky", "risky", "dire", "weak", "strong"];
    const own = outcomes.map((each) => ({ game: "errant", label: `${each.id}!`, grades, ...each }));
    await game.settings.set("errantry", "outcomes", { own, off });
  }, outcomes);

/** Rolls options with which Maud fails on a 19, and succeeds on a 9. */
export const CLIMB = { attribute: "phys", dv: 4, approach: "Climb the wall" };
