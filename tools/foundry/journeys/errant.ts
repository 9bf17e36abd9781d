// A delve: gear, a Check, a save, a torch, a turn and a fight.
import { MARKUP } from "../core.ts";
import { each, type Journey, type Step } from "../journey.ts";
import type { Canvas, Game } from "../page-api.ts";
import type { Seat } from "../seat.ts";
import { expectRound, expectTokens, importActor, needCanvas, newEncounter, placeToken, timeOf } from "../stage.ts";

declare const canvas: Canvas;
declare const game: Game;

const EXPLORATION_TURN = 600;

async function expectBandit(seat: Seat, isSeen: boolean): Promise<void> {
  await needCanvas(seat);
  await seat.closeWindows();
  const seen = (): Promise<unknown> =>
    seat.page.evaluate(() =>
      ["Maud", "Bandit"].map((name) => canvas.tokens.placeables.find((each) => each.name === name)?.visible),
    );
  await seat.expect("whether Maud and the bandit are seen", seen, [true, isSeen]);
}

function steps(): Step[] {
  const tokens: string[] = [];
  return [
    {
      name: "Each player gets an Errant, whose token is linked and has sight",
      shows: "gm",
      async play(party) {
        const { gm, one, two, all } = party;
        await importActor(party, "errant-characters/maud", one);
        await importActor(party, "errant-characters/bram", two);
        await importActor(party, "errant-npcs/bandit");
        tokens.push(
          await placeToken(gm, "Maud", 4, 4),
          await placeToken(gm, "Bram", 4, 5),
          await placeToken(gm, "Bandit", 6, 4),
        );
        await expectTokens(all, "Maud", "actorLink", [true]);
        await expectTokens(all, "Maud", "sees", [true]);
      },
    },
    {
      name: "A player drags chalk from a compendium onto her sheet",
      shows: "one",
      aside: true,
      async play({ gm, one }) {
        const sheet = await one.sheet("Maud");
        await (await one.packEntry("errant-gear", "chalk")).dragTo(sheet.locator("[data-place=handy]"));
        const count = (): Promise<unknown> =>
          gm.page.evaluate(
            () => game.actors.getName("Maud")?.items.contents.filter(({ name }) => name === "Chalk").length,
          );
        await gm.expect("how many of Maud’s items are Chalk", count, 1);
        await one.expectText("the sheet", sheet, /Chalk/);
      },
    },
    {
      name: "A Check is rolled from the sheet, and everyone reads its card",
      shows: "two",
      aside: true,
      async play({ one, all }) {
        const id = await one.posted("errantCheck", async () =>
          one.rollFrom(await one.sheet("Maud"), "Roll Physique", [12]),
        );
        await each(all, (seat) => seat.expectCard(id, /12 Fair success/));
      },
    },
    {
      name: "The GM asks for a Saving Throw, and each player answers for their own",
      shows: "gm",
      aside: true,
      async play({ gm, one, two }) {
        const id = await gm.page.evaluate(async () => {
          const actors = ["Maud", "Bram"].map((name) => game.actors.getName(name));
          return (await game.errantry.request({ actors, action: "save", attribute: "skill", dv: 4, dialog: false })).id;
        });
        const maud = await one.posted("errantCheck", async () => one.press(await one.card(id), "Roll for Maud", [9]));
        await two.card(maud);
        const bram = await two.posted("errantCheck", async () => two.press(await two.card(id), "Roll for Bram", [2]));
        await gm.expectCard(maud, /9 Fair success/);
        await gm.expectCard(bram, /2 Risky failure/);
      },
    },
    {
      name: "In the dark, a player sees her own token and not the bandit’s",
      shows: "one",
      aside: true,
      play: ({ one }) => expectBandit(one, false),
    },
    {
      name: "She lights a torch, and her token gives light on every page",
      shows: "one",
      aside: true,
      async play({ one, all }) {
        await one.press(await one.sheet("Maud"), "Light Torch");
        await expectTokens(all, "Maud", "light", [[10, 20]]);
      },
    },
    {
      name: "By its light she sees the bandit",
      shows: "one",
      aside: true,
      play: ({ one }) => expectBandit(one, true),
    },
    {
      name: "An Exploration Turn moves the world’s clock by ten minutes",
      shows: "gm",
      aside: true,
      async play({ gm, all }) {
        const before = await timeOf(gm);
        await gm.press(gm.page.locator(".errantry-dock"), /Company panel/);
        await gm.press(gm.page.locator("#errantry-company"), /^Next turn/, [6]);
        await each(all, (seat) => seat.expect("the world’s time", () => timeOf(seat), before + EXPLORATION_TURN));
      },
    },
    {
      name: "The GM begins a fight in the combat tracker",
      shows: "gm",
      async play({ gm, all }) {
        await newEncounter(gm, tokens);
        await gm.click((await gm.tracker()).locator(MARKUP.trackerButton("startCombat")));
        await expectRound(all, 1);
      },
    },
    {
      name: "A player goes slow and calls odd in the tracker, which orders the sides",
      shows: "one",
      async play({ gm, one }) {
        const tracker = await one.tracker();
        await one.press(tracker, /^Maud: Quick/);
        await one.press(tracker, "Odd", [2, 4]);
        const phases = (await gm.tracker()).locator(".e-phase");
        await gm.expectText("the order of phases", phases, /^Foes · Quick Company · Quick Company · Slow$/i);
      },
    },
    {
      name: "The next round asks for a new call",
      shows: "two",
      async play({ gm, two, all }) {
        await gm.click((await gm.tracker()).locator(MARKUP.trackerButton("nextRound")));
        await expectRound(all, 2);
        const call = (await two.tracker()).getByRole("button", { name: "Even", exact: true });
        await two.expect("the number of buttons that call even", () => call.count(), 1);
      },
    },
  ];
}

export const errant: Journey = { id: "errant", name: "Errant", steps };
