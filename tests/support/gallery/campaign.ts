// Errant's procedures: the Company, travel, encounters, treasure, retainers and downtime.
import { control } from "../played/seats.ts";
import { HOARD, shop } from "../treasure.ts";
import type { Tour, Wing } from "./tour.ts";

const named = (name: string): string => `game.actors.getName(${JSON.stringify(name)})`;

/** In the page. Gives Maud and her Company what the dialogs below need. */
async function prepareErrands(): Promise<void> {
  const [maud, newcomer] = ["Maud", "Newcomer"].map((name) => game.actors.getName(name));
  await maud.update({ system: { pact: "Rebuild the shrine at the ford", coins: { guilders: 20 } } });
  await newcomer.update({ system: { xp: 400, harm: { dead: true } } });
  await game.errantry.company.stash.update({ "system.debt": 0 });
  const grimoire = { solvedBy: maud.uuid };
  await maud.createEmbeddedDocuments("Item", [
    { name: "Alembic", type: "errantGear", system: { kind: "alchemyKit", quarters: 0 } },
    { name: "Wet ledger", type: "errantGear", system: { kind: "grimoire", quarters: 0 } },
    { name: "Solved slate", type: "errantGear", system: { kind: "grimoire", quarters: 0, grimoire } },
    { name: "Lost tooth", type: "errantWound" },
    { name: "A toll bridge", type: "errantProject", system: { setback: true } },
  ]);
  await game.errantry.retainers.hire({ employer: maud, hire: "Physician", name: "Edda", dialog: false });
}

/** Dialogs that a player's macro opens: its place under `game.errantry`, the actor and the options. */
const ERRANDS: [string, string, object?][] = [
  ["downtime.alchemy", "Maud"],
  ["downtime.clearPact", "Maud"],
  ["downtime.consume", "Maud"],
  ["downtime.funeral", "Maud"],
  ["downtime.physician", "Maud"],
  ["downtime.solveGrimoire", "Maud"],
  ["projects.work", "Maud", { project: "A toll bridge" }],
  ["retainers.changeTerms", "Edda"],
  ["retainers.dismiss", "Wat", { dialog: true }],
  ["treasure.sellMount", "Dapple"],
  ["treasure.take", HOARD.name],
];

async function errands(tour: Tour): Promise<void> {
  await tour.page.evaluate(prepareErrands);
  for (const [macro, actor, options = {}] of ERRANDS)
    await tour.dialog(macro, tour.run(`game.errantry.${macro}(${named(actor)}, ${JSON.stringify(options)})`));
  await tour.macro(`learnSorcery({ actor: ${named("Maud")}, grimoire: "Solved slate" })`);
}

/** The shop with a basket, a sale, and the hoard. */
async function treasure(tour: Tour): Promise<void> {
  const { page } = tour;
  await tour.macro(`treasure.sell(${named("Maud")}, { item: "Boat hook" })`);
  await tour.sheet(HOARD.name);
  await tour.run(`game.errantry.treasure.shop(${named("Maud")})`);
  await shop(page).getByRole("combobox", { name: "Search" }).fill("plate");
  await page.keyboard.press("Enter");
  await shop(page).getByRole("alert").waitFor();
  await tour.window("shop");
}

/** Those who can be hired, and the terms of each kind. */
async function hiring(tour: Tour): Promise<void> {
  await tour.list("hiring", tour.run("game.errantry.retainers.hire()"));
  for (const hire of ["Porter", "Warrior", "Mule"]) await tour.macro(`retainers.hire({ hire: "${hire}" })`);
}

export const CAMPAIGN: Wing = {
  gm: {
    async company(tour) {
      const home = await tour.panel("company", "game.errantry.company.open()", ["night", "putCoins"]);
      await tour.choose(home.locator("[data-control=kind][value=travel]"));
      await tour.choose(control(home, "unfold"));
      await tour.window("panel: company, travelling");
    },
    async encounters(tour) {
      await tour.list("creatures", tour.pressOn("met", "change-"));
      for (const call of ["encounter()", "regions.save({ dialog: true })"]) await tour.macro(call);
    },
    async procedures(tour) {
      for (const verb of ["lock", "door", "stealth", "fall", "chase", "parley"]) await tour.macro(`${verb}()`);
    },
    async downtime(tour) {
      await tour.panel("downtime", "game.errantry.downtime.open()", ["editSettlement", "lifestyle"]);
      await tour.macro("company.downtime()");
    },
  },
  player: {
    treasure,
    hiring,
    company: (tour) => tour.panel("company", "game.errantry.company.open()"),
    downtime: (tour) =>
      tour.panel("downtime", "game.errantry.downtime.open()", [
        "repay",
        "work",
        "project",
        "help",
        "train",
        "passTime",
      ]),
    errands,
  },
};
