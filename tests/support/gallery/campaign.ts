// Errant's procedures: the Company, travel, encounters, treasure, retainers and downtime.
import { control } from "../played/seats.ts";
import { HOARD, pickWare, shop } from "../treasure.ts";
import { press, type Tour, type Wing } from "./tour.ts";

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
  // The GM's page makes the physician.
  await tour.page.waitForFunction(`Boolean(${named("Edda")})`);
  for (const [macro, actor, options = {}] of ERRANDS)
    await tour.dialog(macro, tour.run(`game.errantry.${macro}(${named(actor)}, ${JSON.stringify(options)})`));
  await tour.macro(`learnSorcery({ actor: ${named("Maud")}, grimoire: "Solved slate" })`);
}

/** The shop with a basket, a sale, and the hoard. */
async function treasure(tour: Tour): Promise<void> {
  const { page } = tour;
  await tour.macro(`treasure.sell(${named("Maud")}, { item: "Boat hook" })`);
  await tour.sheet(HOARD.name);
  await tour.macro(`treasure.take(${named(HOARD.name)}, { item: "Garnet" })`);
  await tour.run(`game.errantry.treasure.shop(${named("Maud")})`);
  await shop(page).getByRole("option").first().waitFor();
  await tour.window("shop, empty");
  for (const ware of ["torch", "plate"]) await pickWare(page, ware);
  await shop(page).getByRole("alert").first().waitFor();
  await tour.window("shop");
}

/** Those who can be hired, and the terms of each kind. */
async function hiring(tour: Tour): Promise<void> {
  await tour.list("hiring", tour.run("game.errantry.retainers.hire()"));
  for (const hire of ["Porter", "Warrior", "Mule"]) await tour.macro(`retainers.hire({ hire: "${hire}" })`);
}

/** Each kind of turn, as the GM sets it and as a player then sees it. */
async function company(tour: Tour): Promise<void> {
  const home = await tour.panel("company", "game.errantry.company.open()", [
    "putCoins",
    ...(tour.isGM ? ["night"] : []),
  ]);
  if (!tour.isGM) return;
  await tour.choose(control(home, "unfold"));
  for (const kind of ["exploration", "travel"]) {
    await tour.choose(home.locator(`[data-control=kind][value=${kind}]`));
    await tour.window(`panel: company, ${kind}`);
  }
  await tour.dialog("a region", press(control(home, "editRegion")));
  await tour.confirm("delete a region", press(control(home, "removeRegion")));
}

async function downtime(tour: Tour): Promise<void> {
  const dialogs = tour.isGM
    ? ["editSettlement", "lifestyle"]
    : ["repay", "work", "project", "help", "train", "passTime"];
  const panel = await tour.panel("downtime", "game.errantry.downtime.open()", dialogs);
  if (!tour.isGM) return;
  await tour.confirm("delete a settlement", press(control(panel, "removeSettlement")));
  await tour.macro("company.downtime()");
}

export const CAMPAIGN: Wing = {
  both: {
    company,
    downtime,
    treasure,
    hiring,
    async retinue(tour) {
      for (const name of ["Wat", "Hild", "Dapple"]) await tour.sheet(name);
      await tour.sheet(await tour.page.evaluate(() => game.errantry.company.stash.name));
    },
  },
  gm: {
    async encounters(tour) {
      await tour.list("creatures", tour.pressOn("met", "change-"));
      for (const call of ["encounter()", "regions.save({ dialog: true })"]) await tour.macro(call);
    },
    async procedures(tour) {
      for (const verb of ["lock", "door", "stealth", "fall", "chase", "parley"]) await tour.macro(`${verb}()`);
      await tour.dialog("a turn", tour.run('ui.chat.processMessage("/turn dialog=true")'));
    },
    async undos(tour) {
      for (const [name, pressed] of Object.entries({ foraged: "takeBackTurn", parleyed: "undo", parley: "undo" }))
        await tour.confirm(`undo, ${name}`, tour.pressOn(name, pressed));
    },
  },
  player: { errands },
};
