// Errant's characters, checks, powers and fights.
import { BOOK, uploadsOf } from "../book.ts";
import { nextDice } from "../play.ts";
import { NEW_ERRANT } from "../played/errant.ts";
import { updateActor } from "../sheets.ts";
import type { Tour, Wing } from "./tour.ts";

async function book(tour: Tour): Promise<void> {
  const { page } = tour;
  await page.locator(".errantry-book").dispatchEvent("click");
  await page.locator("#errantry-book [data-control=choose]").waitFor();
  await tour.window("panel: book, empty");
  await page.locator("#errantry-book input").setInputFiles(uploadsOf({ ...BOOK, "notes.md": "# Notes\n" }));
  await page.locator("#errantry-book [data-control=import]:enabled").waitFor();
  await tour.window("panel: book");
}

async function archetypes(tour: Tour): Promise<void> {
  for (const name of ["Bram", "Tansy", "Brother Osric"]) await tour.sheet(name, { tabs: ["abilities"] });
  await tour.sheetDialogs([
    ["Bram", "", "Choose them"],
    ["Bram", "Abilities", /^Roll Stealth/],
    ["Bram", "Abilities", "Make a wager"],
    ["Tansy", "Abilities", "Roll Moth Lantern"],
    ["Tansy", "Abilities", "Learn the Sorcery in Cracked bell"],
    ["Tansy", "Abilities", "Invoke maleficence"],
    ["Tansy", "Abilities", "Work minor magic"],
    ["Brother Osric", "Abilities", "Perform a Miracle"],
    ["Brother Osric", "Abilities", "Beneficence"],
    ["Brother Osric", "Abilities", "Spend Favour on Pewter cup"],
  ]);
}

/** A player's copy of each hides its miscasts and its woes. */
async function magic(tour: Tour): Promise<void> {
  const holder = tour.isGM ? "Tansy" : "Newcomer";
  const names = await tour.page.evaluate(async (holder) => {
    const grimoire = await fromUuid("Compendium.errantry.errant-grimoires.Item.winterEgg0000000");
    const covenant = game.actors.getName("Brother Osric").items.find(({ type }) => type === "errantCovenant");
    const items = [grimoire, covenant].map((item) => item.toObject());
    return (await game.actors.getName(holder).createEmbeddedDocuments("Item", items)).map(({ name }) => name);
  }, holder);
  for (const item of names) await tour.sheet(holder, { item });
}

export const ERRANT: Wing = {
  both: {
    tracker: ({ visit }) => visit({ name: "combat tracker", selector: "#combat .errantry-inset" }),
  },
  gm: {
    book,
    archetypes,
    magic,
    async rise(tour) {
      await updateActor(tour.page, "Hob", { system: { xp: 2000, raisedTo: 2 } });
      await tour.list("a rise's Feat", tour.run('game.errantry.chooseForRenown(game.actors.getName("Hob"))'));
    },
    async fight(tour) {
      await tour.cardDialogs({ holy: "blade" });
      await updateActor(tour.page, "Bram", { "system.harm.outOfAction": true });
      await tour.sheet("Bram", { tabs: ["combat"] });
      await tour.sheetDialogs([
        ["Toll Wight", "", "Force a save"],
        ["Toll Wight", "Combat", /^Roll Tally stick/],
        ["Toll Wight", "Combat", "Reaction"],
        ["Toll Wight", "Combat", /^Deal damage with/],
      ]);
    },
  },
  player: {
    fight: (tour) => tour.cardDialogs({ blow: "gambit", incoming: "defend" }),
    async creator(tour) {
      await tour.sheet("Newcomer", { tabs: ["gear", "abilities"] });
      await nextDice(tour.page, NEW_ERRANT);
      await tour.sheetDialogs([["Newcomer", "", "Roll and choose"]]);
    },
    magic,
    ownSheet: (tour) => tour.sheet("Maud"),
    /** One that they may only read, and one of which they know only the name. */
    async othersSheets(tour) {
      for (const name of ["Bram", "Toll Wight"]) await tour.sheet(name);
      await tour.sheet("Bram", { item: "Torch" });
    },
    errant: (tour) =>
      tour.sheetDialogs([
        ["Maud", "", /^Roll Physique/],
        ["Maud", "", "Saving Throw"],
        ["Maud", "", "Die of Fate"],
        ["Maud", "Gear", "Give coins"],
        ["Maud", "Combat", /^Roll Unarmed/],
        ["Maud", "Background", "Waste money"],
      ]),
  },
};
