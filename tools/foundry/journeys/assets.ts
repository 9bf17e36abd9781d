// A run: savvy that regrows, a fumble, the alarm, and the heat that it leaves.
import { MARKUP } from "../core.ts";
import { untilReady } from "../join.ts";
import { each, type Journey, type Step } from "../journey.ts";
import type { Game } from "../page-api.ts";
import type { Seat } from "../seat.ts";
import { expectScene, importActor } from "../stage.ts";

declare const game: Game;

const PLACE = "Harbour Customs House";
const APPLY = "Apply fumble to alarm pool";
const WEEK = 7 * 24 * 60 * 60;

const expectAlarm = (seat: Seat): Promise<void> =>
  seat.expectText("the button above the player list", seat.page.locator(".errantry-dock"), /Suspicious · 3 dice/);

function steps(): Step[] {
  let fumble = "";
  return [
    {
      name: "Each player gets a runner",
      shows: "two",
      async play(party) {
        await importActor(party, "assets-characters/vesper", party.one);
        await importActor(party, "assets-characters/kit", party.two);
        await importActor(party, "assets-locations/customshouse");
        await party.two.sheet("Kit");
      },
    },
    {
      name: "Savvy regrows when the clock is moved on a week, as a calendar module moves it",
      shows: "one",
      aside: true,
      async play({ gm, one }) {
        await one.expectStat("Vesper", "system.savvy", 2);
        await gm.page.evaluate(async (seconds) => void (await game.time.advance(seconds)), WEEK);
        await one.expectStat("Vesper", "system.savvy", 3);
        await one.showTab("chat");
      },
    },
    {
      name: "A run starts, and a runner fumbles a pool from her sheet",
      shows: "one",
      async play({ gm, one, all }) {
        await gm.page.evaluate((location) => game.errantry.alarm.startRun({ location, dialog: false }), PLACE);
        fumble = await one.posted("assetsTest", async () =>
          one.rollFrom(await one.sheet("Vesper"), /^Roll Wits/, [5, 1, 1, 1]),
        );
        await each(all, (seat) => seat.expectCard(fumble, /Fumble/));
      },
    },
    {
      name: "Her right-click menu on its card has nothing for the alarm",
      shows: "one",
      aside: true,
      async play({ one }) {
        const entries = await one.menuOf((await one.card(fumble)).locator(MARKUP.cardHeader));
        await one.expectText("the menu", entries, /^(?!.*alarm).+/i);
      },
    },
    {
      name: "The GM’s menu applies the fumble, and the alarm rises on every page",
      shows: "gm",
      async play({ gm, all }) {
        await gm.chooseFromMenu((await gm.card(fumble)).locator(MARKUP.cardHeader), APPLY, [1, 4, 1]);
        await each(all, expectAlarm);
      },
    },
    {
      name: "A player who reloads still has the alarm and the card",
      shows: "two",
      async play({ two }) {
        await two.page.reload({ waitUntil: "domcontentloaded" });
        await untilReady(two.page);
        await expectScene(two);
        await expectAlarm(two);
        await two.expectCard(fumble, /3 dice went to the alarm pool/);
      },
    },
    {
      name: "The run ends, and its pool becomes heat at the location",
      shows: "gm",
      async play({ gm }) {
        await gm.page.evaluate(() => game.errantry.alarm.endRun({ dialog: false }));
        await gm.expectStat(PLACE, "system.heat", 3);
      },
    },
  ];
}

export const assets: Journey = { id: "assets", name: "Errant Assets", steps };
