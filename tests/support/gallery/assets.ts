// Errant Assets.
import { form, PLACE } from "../heist.ts";
import { button, openSheet } from "../play.ts";
import { closeWindows } from "../played/seats.ts";
import { menu, press, type Tour, type Wing } from "./tour.ts";

async function houseLists(tour: Tour): Promise<void> {
  const lists = await tour.panel("house-lists", menu("houseListsMenu"));
  for (const tab of (await lists.locator("[data-control=tab]").all()).slice(1)) {
    await tour.choose(tab);
    await tour.window(`panel: house-lists, ${await tab.getAttribute("value")}`);
  }
}

/** A roll's dialog with a row added, and a mistake in it. */
async function mistake(tour: Tour): Promise<void> {
  const { page } = tour;
  await press(button(await openSheet(page, "Vesper"), "Roll Finesse"));
  await tour.choose(button(form(page), "Assist"));
  await press(button(form(page), "Add a modifier"));
  await form(page).locator("[data-key=value]").fill("lots");
  await tour.dialog("a mistake", form(page).getByRole("alert").first().waitFor());
}

export const ASSETS: Wing = {
  gm: {
    houseLists,
    async pools(tour) {
      await tour.cardDialogs({ test: "moveTracker", contest: "gmPool" });
      await tour.dialog("who acts", tour.pressOn("contest", "oppose"));
      await tour.sheetDialogs([["Guard", "", /^Roll Perception/]]);
    },
    async prep(tour) {
      const sheet = await openSheet(tour.page, PLACE);
      await tour.choose(sheet.locator(".tabs [data-tab=plan]"));
      await tour.list("guards", press(button(sheet, "Add a guard")));
      await tour.dialog("approach", press(button(await openSheet(tour.page, PLACE, "Water gate"), "Add an approach")));
      await closeWindows(tour.page);
      for (const item of ["Bonded warehouse", "Ledger room"]) await tour.sheet(PLACE, { item });
      await tour.sheetDialogs([["Night watchman", "", "Roll Watch"]]);
      await tour.confirm(
        "delete a pool",
        press((await tour.openTab("Night watchman")).locator("[data-action=deletePool]")),
      );
      await tour.macro("obstacle()");
    },
    async run(tour) {
      await tour.panel("run", "game.errantry.alarm.open()", ["begin", "award", "meter", "end"]);
      await tour.macro("alarm.startRun()");
    },
    async location(tour) {
      const sheet = await openSheet(tour.page, PLACE);
      await tour.choose(sheet.locator(".tabs [data-tab=heat]"));
      await tour.dialog("tier", press(sheet.locator("[data-action=editTier]")));
      await tour.choose(sheet.locator(".tabs [data-tab=alarm]"));
      await tour.dialog("alarm state", press(sheet.locator("[data-action=editResponse]").first()));
    },
  },
  player: {
    mistake,
    pools: (tour) => tour.cardDialogs({ test: "savvy", contest: "oppose", obstacle: "anotherWay" }),
    run: (tour) => tour.panel("run", "game.errantry.alarm.open()"),
    location: (tour) => tour.sheet(PLACE),
    async runner(tour) {
      await tour.sheet("Vesper", { tabs: ["skills", "trackers"] });
      await tour.sheetDialogs([
        ["Vesper", "Gear", "Give Soft shoes"],
        ["Vesper", "Skills", "Roll Stealth"],
      ]);
      await tour.list("picker", press(button(await openSheet(tour.page, "Vesper"), "Add a skill")));
    },
  },
};
