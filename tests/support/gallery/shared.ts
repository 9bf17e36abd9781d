// What all three games share: the chat log, the dock, a sheet of each type, and the GM's tools.
import { button, card } from "../play.ts";
import { addTo, control } from "../played/seats.ts";
import { menu, press, type Tour, type Wing } from "./tour.ts";

const STAT_BLOCKS = `Bell Toad
Threat 2, HP 14, ATT 1 × tongue (D6 + sleep) or croak, MV 1/3 (swimming), ML 8, AL Neutral
Toll - its croak wakes every sleeper for a mile.

Salt Widow
Threat 4, HP varies, ATT 2 × nails (D6), MV 1, ML 12, AL Chaotic`;

async function chat({ page, visit }: Tour): Promise<void> {
  const types = await page.evaluate(() => {
    const drawn = [...document.querySelectorAll("#chat [data-message-id]:has(.e-card:not(.e-concealed))")];
    for (const fold of document.querySelectorAll("#chat details")) fold.open = true;
    // Axe takes what is above the top of the screen to be hidden, and would skip its colours.
    drawn[0].scrollIntoView();
    return drawn.map(({ dataset }) => `ChatMessage.${game.messages.get(dataset.messageId).type}`);
  });
  await visit({ name: "cards", selector: "#chat .errantry-chat", types });
  await visit({ name: "links", selector: "#chat .errantry-link" });
}

/** One actor and one item of each type. */
async function sheets(tour: Tour): Promise<void> {
  const firsts = await tour.page.evaluate(() => {
    const owned = game.actors.contents.flatMap((actor) => [actor, ...actor.items]);
    const firsts = [...Map.groupBy(owned, ({ type }) => type).values()].map(([first]) => first);
    return firsts.map(({ name, parent }) => (parent ? [parent.name, name] : [name]));
  });
  for (const [actor, item] of firsts) await tour.sheet(actor, { item });
}

async function importer(tour: Tour): Promise<void> {
  const { page } = tour;
  const paste = page.locator("#errantry-importer textarea");
  await press(button(page, "Paste a monster"));
  await paste.waitFor();
  await tour.window("panel: importer, empty");
  await paste.fill(STAT_BLOCKS);
  await button(page, "Edit Bell Toad").waitFor();
  await tour.window("panel: importer");
  await press(button(page, "Edit Bell Toad"));
  await page.locator(".e-correction").waitFor();
  await tour.window("panel: importer, correcting");
}

async function outcomes(tour: Tour): Promise<void> {
  await tour.cardDialogs({ failed: "hardChoice", weak: "ownOutcome" });
  const editor = await tour.panel("outcomes", menu("outcomesMenu"), ["edit", "add"]);
  await editor.getByLabel("Search").fill("gargoyle is watching");
  await editor.getByRole("switch").nth(1).waitFor({ state: "detached" });
  await editor.getByLabel("Import").setInputFiles({ name: "a.json", mimeType: "text/json", buffer: Buffer.from("{") });
  await editor.getByRole("alert").waitFor();
  await tour.window("panel: outcomes, a bad file");
  await tour.confirm("delete an outcome", press(control(editor, "remove")));
}

/** A step that is listed, and one that is refused. */
async function amounts(tour: Tour): Promise<void> {
  const sheet = await tour.openTab("Maud", "Gear");
  await sheet.locator('[name="system.xp"]').fill("+20");
  await tour.page.keyboard.press("Enter");
  await sheet.locator(".e-moves button").first().waitFor();
  await sheet.locator('[name="system.coins.guilders"]').fill("5g");
  await tour.page.keyboard.press("Enter");
  await sheet.locator("[aria-invalid=true]").waitFor();
  await tour.window("sheet: amounts");
}

async function gear(tour: Tour): Promise<void> {
  const { page } = tour;
  await addTo(page, "Maud", "Item", [{ name: "Marbles", type: "errantGear", system: { quantity: 3, quarters: 1 } }]);
  const sheet = await tour.openTab("Maud", "Gear");
  await tour.choose(sheet.locator("[data-action=openTile]", { hasText: "Marbles" }).first());
  await tour.window("sheet: a stack's details");
  for (const name of [/^Give Marbles/, /^Split Marbles/]) await tour.dialog(String(name), press(button(sheet, name)));
  await tour.confirm("delete an item", press(button(sheet, "Delete Marbles")));
  await tour.confirm(
    "undo what rests on it",
    press(card(page, tour.cards.taken).locator("button", { hasText: "Undo" })),
  );
  await tour.list("gear", press(sheet.locator("[data-action=addItem][data-type=errantGear]")));
}

/** A search that finds nothing, and a skill that Vesper has already. */
async function picker(tour: Tour): Promise<void> {
  const { page } = tour;
  await press(button(await tour.openTab("Vesper", "Skills"), "Add a skill"));
  const [search, options] = [
    page.locator(".e-search-list [role=combobox]"),
    page.locator(".e-search-list [role=option]"),
  ];
  await search.fill("Yodelling");
  await options.nth(1).waitFor({ state: "detached" });
  await tour.window("list: nothing found");
  await search.fill("Stealth");
  await tour.confirm("a second", press(options.filter({ hasText: "Already has" })));
}

export const SHARED: Wing = {
  both: {
    chat,
    dock: ({ visit }) => visit({ name: "dock", selector: ".errantry-dock" }),
  },
  gm: {
    sheets,
    importer,
    async creators(tour) {
      await tour.dialog("new character", press(button(tour.page, "New character")));
      await tour.macro(`createRunner({ role: "face" })`);
      await tour.macro(`createDrifter({ background: "sorcerer" })`);
      await tour.macro(
        `createRunner({ actor: game.actors.getName("Vesper"), again: true, dialog: false, oldKit: "ask" })`,
      );
      await tour.sheet("Understudy", { tabs: ["skills"] });
      await tour.sheet("Calloway", { tabs: ["skills"] });
    },
    async requests(tour) {
      for (const game of ["errant", "assets", "falchion"]) await tour.macro(`request({ game: "${game}" })`);
    },
    outcomes,
    handout: (tour) => tour.macro("handout()"),
    draw: (tour) => tour.macro("draw()"),
    selfCheck: (tour) => tour.panel("self-check", menu("selfCheck")),
  },
  player: {
    async help(tour) {
      const explain = (on) => tour.page.evaluate((on) => game.settings.set("errantry", "explainRolls", on), on);
      await explain(true);
      await tour.page.locator("#chat .chat-log").evaluate((log) => void (log.style.display = ""));
      await tour.page.locator("#chat .e-help[open] > div").first().waitFor();
      // What a shut fold holds has no width to be judged at.
      await tour.page.$$eval("#chat details", (folds) => folds.forEach((fold) => (fold.open = true)));
      await tour.visit({ name: "explained cards", selector: "#chat .errantry-chat:has(.e-help > div)" });
      await tour.macro(`roll(game.actors.getName("Vesper"), { attribute: "wits" })`);
      await explain(false);
      await tour.macro(`roll(game.actors.getName("Oren"), { primary: "mgt", secondary: "foc" })`);
    },
    amounts,
    gear,
    picker,
    async effects(tour) {
      await tour.sheetDialogs([["Maud", "Effects", "Edit Clear head"]]);
      await tour.confirm("delete an effect", press(button(await tour.openTab("Maud", "Effects"), "Delete Clear head")));
    },
  },
};
