// What every game rests on: who may see and change what.
import { MARKUP } from "../core.ts";
import { each, type Journey } from "../journey.ts";
import type { Game } from "../page-api.ts";
import { idOf, type Seat } from "../seat.ts";
import { create, importActor, OBSERVER, OWNER, userIdOf } from "../stage.ts";

declare const game: Game;

const HP = "system.hp.value";
const TANSY = MARKUP.actorEntry(idOf("tansy"));

async function expectListed(seat: Seat, count: number): Promise<void> {
  await seat.showTab("actors");
  await seat.expect("the number of rows for Tansy", () => seat.page.locator(TANSY).count(), count);
}

export const ownership: Journey = {
  id: "ownership",
  name: "Ownership and privacy",
  steps: () => [
    {
      name: "The GM imports a character",
      shows: "gm",
      async play(party) {
        await importActor(party, "errant-characters/tansy");
        await expectListed(party.gm, 1);
      },
    },
    {
      name: "Players see neither that character nor the GM’s compendia",
      shows: "one",
      aside: true,
      play: ({ one, two }) =>
        each([one, two], async (seat) => {
          await seat.rest();
          await expectListed(seat, 0);
          const packs = (): Promise<unknown> =>
            seat.page.evaluate(() =>
              ["errant-gear", "errant-npcs"].map((name) => game.packs.get(`errantry.${name}`)?.visible),
            );
          await seat.expect("whether the gear and the NPCs can be read", packs, [true, false]);
        }),
    },
    {
      name: "A blind roll tells its result to the GM alone",
      shows: "one",
      aside: true,
      async play({ gm, one, two }) {
        await gm.nextDice([7]);
        const id = await gm.page.evaluate(async () => {
          const options = { attribute: "mind", visibility: "blind", dialog: false };
          return (await game.errantry.roll(game.actors.getName("Tansy"), options)).id;
        });
        await gm.expectCard(id, /Fair success/);
        await each([one, two], async (seat) => {
          const card = await seat.card(id);
          await seat.expect(
            "the blind card’s verdict",
            async () => /success/i.exec(await card.innerHTML())?.[0],
            undefined,
          );
        });
      },
    },
    {
      name: "A whisper appears for a player when it is made public, and goes when it is hidden again",
      shows: "one",
      aside: true,
      async play({ gm, one }) {
        const whisper = [await userIdOf(gm)];
        const id = await create(gm, "ChatMessage", { content: "<p>Something stirs.</p>", whisper });
        await one.showTab("chat");
        for (const to of [[], whisper]) {
          await gm.page.evaluate(async ({ id, to }) => void (await game.messages.get(id)?.update({ whisper: to })), {
            id,
            to,
          });
          await one.expect("the number of copies", () => one.page.locator(MARKUP.card(id)).count(), to.length ? 0 : 1);
        }
      },
    },
    {
      name: "The GM makes one player Owner and the other Observer, from the directory’s menu",
      shows: "gm",
      async play({ gm, one, two }) {
        await gm.showTab("actors");
        await gm.chooseFromMenu(gm.page.locator(TANSY), MARKUP.ownershipEntry);
        const form = gm.page.locator(MARKUP.ownership);
        await form.locator(MARKUP.ownershipOf(await userIdOf(one))).selectOption(String(OWNER));
        await form.locator(MARKUP.ownershipOf(await userIdOf(two))).selectOption(String(OBSERVER));
        await form.locator(MARKUP.submit).click();
        await one.expectStat("Tansy", "isOwner", true);
        await each([one, two], (seat) => expectListed(seat, 1));
      },
    },
    {
      name: "The owner types over her HP, and everyone has the new number",
      shows: "one",
      async play({ one, all }) {
        const input = (await one.sheet("Tansy")).locator(`input[name="${HP}"]`);
        await input.fill("4");
        await input.blur();
        await each(all, (seat) => seat.expectStat("Tansy", HP, 4));
      },
    },
    {
      name: "The observer’s sheet is locked, and Foundry refuses their write",
      shows: "two",
      provokes: true,
      async play({ gm, two }) {
        const input = (await two.sheet("Tansy")).locator(`input[name="${HP}"]`);
        await two.expect("whether HP can be typed", () => input.isEditable(), false);
        await two.page.evaluate(
          async (path) =>
            void (await game.actors
              .getName("Tansy")
              ?.update({ [path]: 1 })
              .catch(String)),
          HP,
        );
        await gm.rest();
        await gm.expectStat("Tansy", HP, 4);
      },
    },
  ],
};

export const selfCheck: Journey = {
  id: "self-check",
  name: "The self-check",
  steps: () => [
    {
      name: "Every trial of the self-check passes",
      shows: "gm",
      async play({ gm }) {
        await gm.page.evaluate(async () => {
          const menu = game.settings.menus.get("errantry.selfCheck");
          await (menu && new menu.type().render({ force: true }));
        });
        const panel = gm.page.locator("#errantry-self-check");
        await gm.press(panel, "Run the check");
        const report = await panel.getByLabel("Report").inputValue({ timeout: 15 * 60_000 });
        const failures = report.match(/^✗.*\n.*/gm);
        if (failures) throw new Error(failures.join("\n"));
      },
    },
  ],
};
