// A battle with two hounds, whose tokens share one actor and must not share their wounds.
import { MARKUP } from "../core.ts";
import { each, type Journey, type Step } from "../journey.ts";
import {
  encounterOf,
  expectRound,
  expectTokens,
  importActor,
  needTokens,
  newEncounter,
  placeToken,
  tokensNamed,
} from "../stage.ts";

const HOUND = "Marsh Hound";
const HP = "system.hp.value";

function steps(): Step[] {
  const tokens = { oren: "", isaude: "", hound: "" };
  let [full, attack] = [0, ""];
  return [
    {
      name: "Each player gets a drifter",
      shows: "one",
      async play(party) {
        await importActor(party, "falchion-characters/oren", party.one);
        await importActor(party, "falchion-characters/isaude", party.two);
        tokens.oren = await placeToken(party.gm, "Oren", 12, 9);
        tokens.isaude = await placeToken(party.gm, "Isaude", 12, 10);
        await party.one.sheet("Oren");
      },
    },
    {
      name: "The GM drags a creature from a compendium onto the scene",
      shows: "gm",
      async play({ gm }) {
        await needTokens(gm);
        const board = gm.page.locator(MARKUP.board);
        const { width = 0, height = 0 } = (await board.boundingBox()) ?? {};
        // Between the compendium's window and the sidebar.
        const targetPosition = { x: 0.65 * width, y: 0.4 * height };
        await (await gm.packEntry("falchion-creatures", "marshhound")).dragTo(board, { targetPosition });
        await gm.expect("the number of hounds’ tokens", async () => (await tokensNamed(gm, HOUND)).length, 1);
        full = Number(await gm.stat(HOUND, HP));
      },
    },
    {
      name: "A drifter hits one of two unlinked tokens, and only that one is wounded",
      shows: "one",
      async play({ gm, one, all }) {
        await needTokens(one);
        tokens.hound = await placeToken(gm, HOUND, 13, 9);
        await one.target(tokens.hound);
        const sheet = await one.sheet("Oren");
        await one.press(sheet, "Battle");
        attack = await one.posted("falchionCheck", () => one.rollFrom(sheet, "Roll Notched claymore", [3, 5]));
        await one.expectCard(attack, /takes \d+/);
        const taken = Number(/takes (\d+)/.exec(await (await one.card(attack)).innerText())?.[1]);
        await expectTokens(all, HOUND, "hp", [full, full - taken]);
        await gm.expectStat(HOUND, HP, full);
      },
    },
    {
      name: "The GM’s Undo heals that token",
      shows: "gm",
      aside: true,
      async play({ gm, all }) {
        await gm.press(await gm.card(attack), "Undo");
        await expectTokens(all, HOUND, "hp", [full, full]);
      },
    },
    {
      name: "A hound bites, and the other player defends and takes the wound",
      shows: "two",
      aside: true,
      async play({ gm, two }) {
        const before = Number(await gm.stat("Isaude", HP));
        await gm.target(tokens.isaude);
        const request = await gm.posted("request", async () => gm.press(await gm.sheet(HOUND), "Attack with Bite"));
        const defence = await two.posted("falchionCheck", async () =>
          two.press(await two.card(request), "Roll for Isaude", [19, 4]),
        );
        await two.press(await two.card(defence), "Apply");
        await gm.expect("whether Isaude has lost HP", async () => Number(await gm.stat("Isaude", HP)) < before, true);
      },
    },
    {
      name: "A player rolls initiative in the combat tracker, and the GM begins",
      shows: "gm",
      async play({ gm, one, all }) {
        await newEncounter(gm, Object.values(tokens));
        const row = (await one.tracker()).locator(MARKUP.combatant, { hasText: "Oren" });
        await one.click(row.locator(MARKUP.trackerButton("rollInitiative")));
        const rolled = async (seat = gm): Promise<unknown> => (await encounterOf(seat)).withInitiative;
        await each(all, (seat) => seat.expect("who has an initiative", () => rolled(seat), ["Oren"]));
        await gm.click((await gm.tracker()).locator(MARKUP.trackerButton("startCombat")));
        await expectRound(all, 1);
      },
    },
  ];
}

export const falchion: Journey = { id: "falchion", name: "Falchion", steps };
