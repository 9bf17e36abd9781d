// Puts each thing that the system draws on a page in turn. It needs the world that `playWorld` leaves.
import type { Locator, Page } from "playwright-core";
import { BOOK, uploadsOf } from "./book.ts";
import { CARD_DIALOGS, ERRANDS, prepareErrands, SHEET_DIALOGS, STAT_BLOCKS } from "./gallery-stops.ts";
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

  /** A dialog with a search box over a list. */
  async list(name: string, opened: Promise<unknown>): Promise<void> {
    await opened;
    await this.page.locator(".e-search-list [role=option]").first().waitFor();
    await this.visit({ name: `list: ${name}`, selector: ".e-search-list > .window-content" });
    await closeWindows(this.page);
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
    if (this.role === "gm") await this.list("creatures", press(control(card(this.page, cards.met), "change-")));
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
    await this.dialog("downtime's rest", page.evaluate("void game.errantry.company.downtime()"));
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
    await this.dialog("sell", page.evaluate(`void game.errantry.treasure.sell(${maud}, { item: "Boat hook" })`));
    await this.sheet(HOARD.name);
  }

  /** Those who can be hired, and the terms of each kind. */
  async hiring(): Promise<void> {
    const { page } = this;
    await this.list("hiring", page.evaluate("void game.errantry.retainers.hire()"));
    for (const hire of ["Porter", "Warrior", "Mule"])
      await this.dialog(`hire ${hire}`, page.evaluate(`void game.errantry.retainers.hire({ hire: "${hire}" })`));
  }

  async picker(): Promise<void> {
    await this.list("picker", press(button(await openSheet(this.page, "Vesper"), "Add a skill")));
  }

  async errands(): Promise<void> {
    await this.page.evaluate(prepareErrands);
    for (const [macro, actor, options = {}] of ERRANDS) {
      const call = `game.errantry.${macro}(game.actors.getName(${JSON.stringify(actor)}), ${JSON.stringify(options)})`;
      await this.dialog(macro, this.page.evaluate(`void ${call}`));
    }
    const learning = '{ actor: game.actors.getName("Maud"), grimoire: "Solved slate" }';
    await this.dialog("write a Sorcery", this.page.evaluate(`void game.errantry.learnSorcery(${learning})`));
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
  if (tour.role === "gm") return;
  await tour.treasure();
  await tour.hiring();
  await tour.picker();
  await tour.mistake();
  await tour.errands();
}
