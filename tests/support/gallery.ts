// Puts each thing that the system draws on a page in turn. It needs the world that `playWorld` leaves.
import type { Locator, Page } from "playwright-core";
import { BOOK, uploadsOf } from "./book.ts";
import { form, PLACE } from "./heist.ts";
import { button, card, openSheet } from "./play.ts";
import { closeWindows, control, NEW_ERRANT } from "./played-world.ts";
import { updateActor } from "./sheets.ts";
import { nextDice } from "./table.ts";
import { HOARD, shop } from "./treasure.ts";

export { playWorld } from "./played-world.ts";

export interface Stop {
  name: string;
  /** Matches only what the system draws, without core's frames. */
  selector: string;
  /** The document types on show, such as "Actor.errant". */
  types?: string[];
}

type Visit = (stop: Stop) => Promise<void>;
type Cards = Record<string, string>;

const WINDOW = ".application.errantry > .window-content";
const TAB = ".e-sheet .tab.active";
const DIALOG = ".errantry-form > .window-content";

const STAT_BLOCKS = `Bell Toad
Threat 2, HP 14, ATT 1 × tongue (D6 + sleep) or croak, MV 1/3 (swimming), ML 8, AL Neutral
Toll - its croak wakes every sleeper for a mile.

Salt Widow
Threat 4, HP varies, ATT 2 × nails (D6), MV 1, ML 12, AL Chaotic`;

/** Dialogs that a sheet opens: the actor, the tab and the button. */
const SHEET_DIALOGS: Record<"gm" | "player", [string, string, string | RegExp][]> = {
  player: [
    ["Maud", "", /^Roll Physique/],
    ["Maud", "", "Saving Throw"],
    ["Maud", "", "Die of Fate"],
    ["Maud", "Gear", "Give coins"],
    ["Vesper", "Gear", "Give Soft shoes"],
    ["Maud", "Combat", /^Roll Unarmed/],
    ["Maud", "Background", "Waste money"],
    ["Maud", "Effects", "Edit Clear head"],
    ["Newcomer", "", "Roll and choose"],
    ["Vesper", "Skills", "Roll Stealth"],
    ["Oren", "Battle", /^Roll .*claymore/i],
  ],
  gm: [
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
    ["Toll Wight", "", "Force a save"],
    ["Toll Wight", "Combat", /^Roll Tally stick/],
    ["Toll Wight", "Combat", "Reaction"],
    ["Toll Wight", "Combat", /^Deal damage with/],
    ["Guard", "", /^Roll Perception/],
    ["Marsh Hound", "", "Attack with Bite"],
    ["Marsh Hound", "", "Force a save"],
  ],
};

/** Dialogs that a card opens: its name from `playWorld`, and the control. */
const CARD_DIALOGS = {
  player: { blow: "gambit", incoming: "defend", test: "savvy", contest: "oppose" },
  gm: {
    failed: "hardChoice",
    weak: "ownOutcome",
    holy: "blade",
    test: "moveTracker",
    contest: "gmPool",
    swing: "chooseFoe",
  },
};

/** A click that needs no scrolling, and no window moved out of the way. */
const press = (target: Locator): Promise<void> => target.first().dispatchEvent("click");

class Tour {
  readonly page: Page;
  readonly role: "gm" | "player";
  readonly visit: Visit;

  constructor(page: Page, role: "gm" | "player", visit: Visit) {
    this.page = page;
    this.role = role;
    this.visit = visit;
  }

  async dialog(name: string, opened: Promise<unknown>): Promise<void> {
    await opened;
    await form(this.page).locator("[type=submit]").waitFor();
    await this.visit({ name: `dialog: ${name}`, selector: DIALOG });
    await press(form(this.page).locator("[data-action=close]"));
    await form(this.page).waitFor({ state: "detached" });
  }

  async choose(target: Locator): Promise<void> {
    await press(target);
    await target.and(this.page.locator("[aria-current=true], [aria-pressed=true], [aria-expanded=true]")).waitFor();
  }

  async chat(cards: Cards): Promise<void> {
    const types = await this.page.evaluate(() => {
      const drawn = [...document.querySelectorAll("#chat [data-message-id]:has(.e-card:not(.e-concealed))")];
      for (const fold of document.querySelectorAll("#chat details")) fold.open = true;
      return drawn.map(({ dataset }) => `ChatMessage.${game.messages.get(dataset.messageId).type}`);
    });
    await this.visit({ name: "cards", selector: "#chat .errantry-chat", types });
    await this.visit({ name: "links", selector: "#chat .errantry-link" });
    for (const [name, pressed] of Object.entries(CARD_DIALOGS[this.role]))
      await this.dialog(pressed, press(control(card(this.page, cards[name]), pressed)));
    if (this.role === "gm") await this.dialog("who acts", press(control(card(this.page, cards.contest), "oppose")));
  }

  async panel(id: string, script: string, dialogs: string[] = []): Promise<Locator> {
    await closeWindows(this.page);
    await this.page.evaluate(`void ${script}`);
    const panel = this.page.locator(`#errantry-${id}`);
    await panel.locator(".window-content > *").first().waitFor();
    await this.visit({ name: `panel: ${id}`, selector: WINDOW });
    for (const name of this.role === "gm" ? dialogs : []) await this.dialog(name, press(control(panel, name)));
    return panel;
  }

  async panels(): Promise<void> {
    await this.visit({ name: "dock", selector: ".errantry-dock" });
    await this.visit({ name: "combat tracker", selector: "#combat .errantry-inset" });
    // Each later stop would have to restyle every card.
    await this.page.evaluate(() => document.querySelector("#chat .chat-log").remove());
    const home = await this.panel("company", "game.errantry.company.open()", ["night", "putCoins"]);
    if (this.role === "gm") {
      await this.choose(home.locator("[data-control=kind][value=travel]"));
      await this.choose(control(home, "unfold"));
      await this.visit({ name: "panel: company, travelling", selector: WINDOW });
    }
    await this.panel("downtime", "game.errantry.downtime.open()", ["editSettlement", "lifestyle"]);
    const parts = this.role === "player" ? ["repay", "work", "project", "help", "train", "passTime"] : [];
    for (const name of parts) await this.dialog(name, press(control(this.page.locator("#errantry-downtime"), name)));
    await this.panel("run", "game.errantry.alarm.open()", ["begin", "award", "meter", "end"]);
    if (this.role === "gm") await this.tools();
    await closeWindows(this.page);
  }

  async tools(): Promise<void> {
    const { page } = this;
    const menu = (key: string): string => `new (game.settings.menus.get("errantry.${key}").type)().render(true)`;
    await this.dialog("start a run", page.evaluate("void game.errantry.alarm.startRun()"));
    await this.dialog("an encounter", page.evaluate("void game.errantry.encounter()"));
    await this.dialog("a region", page.evaluate("void game.errantry.regions.save({ dialog: true })"));
    for (const game of ["errant", "assets", "falchion"])
      await this.dialog(`${game} request`, page.evaluate(`void game.errantry.request({ game: "${game}" })`));
    for (const verb of ["lock", "door", "stealth", "fall", "chase", "parley"])
      await this.dialog(verb, page.evaluate(`void game.errantry.${verb}()`));
    await this.panel("outcomes", menu("outcomesMenu"), ["edit"]);
    await this.panel("self-check", menu("selfCheck"));
    const lists = await this.panel("house-lists", menu("houseListsMenu"));
    for (const tab of (await lists.locator("[data-control=tab]").all()).slice(1)) {
      await this.choose(tab);
      await this.visit({ name: `panel: house-lists, ${await tab.getAttribute("value")}`, selector: WINDOW });
    }
    await closeWindows(page);
    await press(button(page, "Paste a monster"));
    await page.locator("#errantry-importer textarea").fill(STAT_BLOCKS);
    await page.getByRole("button", { name: "Edit Bell Toad" }).click();
    await page.locator(".e-correction").waitFor();
    await this.visit({ name: "panel: importer", selector: WINDOW });
    await closeWindows(page);
    await page.locator(".errantry-book").dispatchEvent("click");
    await page.locator("#errantry-book input").setInputFiles(uploadsOf(BOOK));
    await page.locator("#errantry-book dl").waitFor();
    await this.visit({ name: "panel: book", selector: WINDOW });
  }

  async sheetDialogs(): Promise<void> {
    await nextDice(this.page, NEW_ERRANT);
    for (const [actor, tab, name] of SHEET_DIALOGS[this.role]) {
      const sheet = await openSheet(this.page, actor);
      if (tab) await this.choose(button(sheet.locator(".e-sheet-tabs"), tab));
      await this.dialog(`${actor}, ${String(name)}`, press(button(sheet, name)));
      await closeWindows(this.page);
    }
  }

  /** The shop with a basket, a sale, and the hoard. */
  async treasure(): Promise<void> {
    const { page } = this;
    const maud = 'game.actors.getName("Maud")';
    await page.evaluate(`void game.errantry.treasure.shop(${maud})`);
    await shop(page).getByRole("combobox", { name: "Search" }).fill("plate");
    await page.keyboard.press("Enter");
    await shop(page).getByRole("alert").waitFor();
    await this.visit({ name: "shop", selector: WINDOW });
    await closeWindows(page);
    await this.dialog("sell", page.evaluate(`void game.errantry.treasure.sell(${maud}, { item: "Torch" })`));
    await this.sheet(HOARD.name);
  }

  /** Those who can be hired, and the terms of each kind. */
  async hiring(): Promise<void> {
    const { page } = this;
    await page.evaluate("void game.errantry.retainers.hire()");
    await page.getByRole("option", { name: /Porter/ }).waitFor();
    await this.visit({ name: "hiring", selector: WINDOW });
    await closeWindows(page);
    for (const hire of ["Porter", "Warrior", "Mule"])
      await this.dialog(`hire ${hire}`, page.evaluate(`void game.errantry.retainers.hire({ hire: "${hire}" })`));
  }

  async picker(): Promise<void> {
    await press(button(await openSheet(this.page, "Vesper"), "Add a skill"));
    await this.page.locator(".errantry-picker [role=option]").first().waitFor();
    await this.visit({ name: "dialog: picker", selector: ".errantry-picker > .window-content" });
    await closeWindows(this.page);
  }

  /** A roll's dialog with a row added, and a mistake in it. */
  async mistake(): Promise<void> {
    await press(button(await openSheet(this.page, "Vesper"), "Roll Finesse"));
    await this.choose(button(form(this.page), "Assist"));
    await press(button(form(this.page), "Add a modifier"));
    await form(this.page).locator("[data-key=value]").fill("lots");
    await this.dialog("a mistake", form(this.page).getByRole("alert").first().waitFor());
    await closeWindows(this.page);
  }

  /** Every tab, or those named. */
  async sheet(actor: string, { item, tabs }: { item?: string; tabs?: string[] } = {}): Promise<void> {
    const sheet = await openSheet(this.page, actor, item);
    const { type, all } = await sheet.evaluate((element) => {
      const { documentName, type } = foundry.applications.instances.get(element.id).document;
      const all = [...element.querySelectorAll("[data-action=tab]")].map(({ dataset }) => dataset.tab);
      return { type: `${documentName}.${type}`, all };
    });
    const name = `sheet: ${item ?? actor}`;
    if (!all.length) await this.visit({ name: `${name}, limited`, selector: WINDOW });
    for (const [index, tab] of (tabs ?? all).entries()) {
      await this.choose(sheet.locator(`.tabs [data-tab="${tab}"]`));
      const folded = sheet.locator(".tab.active [aria-expanded]").last();
      if (await folded.count()) await this.choose(folded);
      // The header is the same on every tab.
      await this.visit({ name: `${name}, ${tab}`, selector: index ? TAB : WINDOW, types: [type] });
      if (tab !== "heat" || this.role !== "gm") continue;
      await this.dialog("tier", press(sheet.locator("[data-action=editTier]")));
    }
    await closeWindows(this.page);
  }

  /** The GM sees one actor and one item of each type, and what each other archetype adds. */
  async ownedSheets(): Promise<void> {
    const firsts = await this.page.evaluate(() => {
      const owned = game.actors.contents.flatMap((actor) => [actor, ...actor.items]);
      const firsts = [...Map.groupBy(owned, ({ type }) => type).values()].map(([first]) => first);
      return firsts.map(({ name, parent }) => (parent ? [parent.name, name] : [name]));
    });
    for (const [actor, item] of firsts) await this.sheet(actor, { item });
    for (const name of ["Bram", "Tansy", "Brother Osric"]) await this.sheet(name, { tabs: ["abilities"] });
    await updateActor(this.page, "Bram", { "system.harm.outOfAction": true });
    await this.sheet("Bram", { tabs: ["combat"] });
  }

  /** The player sees their own, some that they may only read, and one of which they know only the name. */
  async playersSheets(): Promise<void> {
    await this.sheet("Newcomer", { tabs: ["gear", "abilities"] });
    await this.sheet("Vesper", { tabs: ["skills", "trackers"] });
    for (const name of ["Bram", "Isaude", PLACE, "Toll Wight"]) await this.sheet(name);
    await this.sheet("Bram", { item: "Torch" });
  }
}

export async function walkGallery(page: Page, cards: Cards, visit: Visit): Promise<void> {
  const tour = new Tour(page, (await page.evaluate(() => game.user.isGM)) ? "gm" : "player", visit);
  await tour.chat(cards);
  await tour.panels();
  await (tour.role === "gm" ? tour.ownedSheets() : tour.playersSheets());
  await tour.sheetDialogs();
  if (tour.role === "player") await tour.treasure();
  if (tour.role === "player") await tour.hiring();
  if (tour.role === "player") await tour.picker();
  if (tour.role === "player") await tour.mistake();
}
