// A first evening's start: the welcome card, an adventure, and a character that a player makes.
import { MARKUP } from "../core.ts";
import { Skip, type Journey } from "../journey.ts";
import type { Game } from "../page-api.ts";
import type { Seat } from "../seat.ts";

declare const game: Game;

const CARD = "errantryWelcome0";

const journalsOf = ({ page }: Seat): Promise<number> =>
  page.evaluate(() => game.journal.contents.filter(({ visible }) => visible).length);

export const welcome: Journey = {
  id: "welcome",
  name: "The welcome card",
  steps: () => [
    {
      name: "The GM imports an adventure from the welcome card, and its journal opens for the GM alone",
      shows: "gm",
      async play({ gm, one }) {
        if (!(await gm.page.evaluate((id) => Boolean(game.messages.get(id)), CARD)))
          throw new Skip("The welcome card has been deleted from this world.");
        await gm.press((await gm.card(CARD)).locator(".game-falchion"), "Import the adventure");
        const open = (): Promise<number> =>
          gm.page.evaluate(() => game.journal.contents.filter(({ sheet }) => sheet.rendered).length);
        await gm.expect("the number of open journals", open, 1);
        await one.rest();
        await one.expect("the number of journals that can be read", () => journalsOf(one), 0);
      },
    },
    {
      name: "The GM hands a player a blank drifter, who is greeted and makes it",
      shows: "two",
      async play({ gm, two }) {
        const list = (await gm.card(CARD)).getByLabel(two.name);
        const greeting = await two.posted("greeting", () => list.selectOption("falchion"));
        await gm.rest();
        await gm.expect(
          "the number of copies of the greeting",
          () => gm.page.locator(MARKUP.card(greeting)).count(),
          0,
        );
        await two.press(await two.card(greeting), "Make your character");
        const form = two.page.locator(".errantry-form");
        await two.press(form, "All at random");
        await form.getByRole("textbox", { name: "Name" }).fill("Wayfarer");
        await two.press(form, "Take to the road");
        const isEquipped = (): Promise<boolean> =>
          gm.page.evaluate(() => Boolean(game.actors.getName("Wayfarer")?.items.contents.length));
        await gm.expect("whether Wayfarer has any items", isEquipped, true);
      },
    },
    {
      name: "A player’s Actors directory offers a new character",
      shows: "one",
      async play({ one }) {
        await one.showTab("actors");
        const offer = one.page.getByRole("button", { name: "New character", exact: true });
        await one.expect("the number of New character buttons", () => offer.count(), 1);
      },
    },
  ],
};
