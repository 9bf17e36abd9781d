// Errant's characters, checks, powers and fights.
import { BOOK, uploadsOf } from "../book.ts";
import { nextDice } from "../play.ts";
import { NEW_ERRANT } from "../played/errant.ts";
import { updateActor } from "../sheets.ts";
import type { Tour, Wing } from "./tour.ts";

async function book(tour: Tour): Promise<void> {
  const { page } = tour;
  await page.locator(".errantry-book").dispatchEvent("click");
  await page.locator("#errantry-book input").setInputFiles(uploadsOf(BOOK));
  await page.locator("#errantry-book dl").waitFor();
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

export const ERRANT: Wing = {
  both: {
    tracker: ({ visit }) => visit({ name: "combat tracker", selector: "#combat .errantry-inset" }),
  },
  gm: {
    book,
    archetypes,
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
