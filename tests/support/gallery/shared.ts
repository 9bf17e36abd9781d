// What all three games share: the chat log, the dock, a sheet of each type, and the GM's tools.
import { button } from "../play.ts";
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
  await press(button(page, "Paste a monster"));
  await page.locator("#errantry-importer textarea").fill(STAT_BLOCKS);
  await page.getByRole("button", { name: "Edit Bell Toad" }).click();
  await page.locator(".e-correction").waitFor();
  await tour.window("panel: importer");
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
    async outcomes(tour) {
      await tour.cardDialogs({ failed: "hardChoice", weak: "ownOutcome" });
      await tour.panel("outcomes", menu("outcomesMenu"), ["edit"]);
    },
    handout: (tour) => tour.macro("handout()"),
    selfCheck: (tour) => tour.panel("self-check", menu("selfCheck")),
  },
  player: {
    effects: (tour) => tour.sheetDialogs([["Maud", "Effects", "Edit Clear head"]]),
  },
};
