// The steps by which a room of the gallery puts things on show.
import type { Locator, Page } from "playwright-core";
import { form } from "../heist.ts";
import { button, card, openSheet } from "../play.ts";
import { closeWindows, control, type Cards } from "../played/seats.ts";

export interface Stop {
  name: string;
  /** Matches only what the system draws, without core's frames. */
  selector: string;
  /** The document types on show, such as "Actor.errant". */
  types?: string[];
  /** Our words in a window of core's, which core may style as it likes. */
  isCores?: boolean;
}

export type Visit = (stop: Stop) => Promise<void>;

/** A room starts with no window open, and needs only the played world, so that it can be visited alone. */
export type Rooms = Record<string, (tour: Tour) => Promise<unknown>>;

/** Rooms by who visits them. */
export type Wing = Partial<Record<"both" | "gm" | "player", Rooms>>;

export const WINDOW = ".application.errantry > .window-content";
const TAB = ".e-sheet .tab.active";
const DIALOG = ".errantry-form > .window-content";

/** A click that needs no scrolling, and no window moved out of the way. */
export const press = (target: Locator): Promise<void> => target.first().dispatchEvent("click");

/** The script that opens one of the settings' menus. */
export const menu = (key: string): string => `new (game.settings.menus.get("errantry.${key}").type)().render(true)`;

export class Tour {
  readonly page: Page;
  readonly isGM: boolean;
  readonly cards: Cards;
  readonly visit: Visit;

  constructor(page: Page, isGM: boolean, cards: Cards, visit: Visit) {
    this.page = page;
    this.isGM = isGM;
    this.cards = cards;
    this.visit = visit;
  }

  /** Starts a script in the page, and does not wait for the dialog that it opens. */
  run(script: string): Promise<unknown> {
    return this.page.evaluate(`void ${script}`);
  }

  async choose(target: Locator): Promise<void> {
    await press(target);
    await target.and(this.page.locator("[aria-current=true], [aria-pressed=true], [aria-expanded=true]")).waitFor();
  }

  /** The open window, as it now is. */
  window(name: string): Promise<void> {
    return this.visit({ name, selector: WINDOW });
  }

  async dialog(name: string, opened: Promise<unknown>): Promise<void> {
    await opened;
    await form(this.page).locator("[type=submit]").waitFor();
    await this.visit({ name: `dialog: ${name}`, selector: DIALOG });
    await press(form(this.page).locator("[data-action=close]"));
    await form(this.page).waitFor({ state: "detached" });
  }

  /** A question of yes or no, which is answered no. */
  async confirm(name: string, opened: Promise<unknown>): Promise<void> {
    await opened;
    const question = this.page.locator(".errantry-confirm");
    await question.waitFor();
    await this.visit({ name: `question: ${name}`, selector: ".errantry-confirm .dialog-content", isCores: true });
    await press(question.locator("[data-action=no]"));
    await question.waitFor({ state: "detached" });
  }

  /** A dialog with a search box over a list. */
  async list(name: string, opened: Promise<unknown>): Promise<void> {
    await opened;
    await this.page.locator(".e-search-list [role=option]").first().waitFor();
    await this.visit({ name: `list: ${name}`, selector: ".e-search-list > .window-content" });
    await closeWindows(this.page);
  }

  /** The dialog that a call under `game.errantry` opens. */
  macro(call: string): Promise<void> {
    return this.dialog(call, this.run(`game.errantry.${call}`));
  }

  /** Presses a control on a card that the played world names. */
  pressOn(name: string, pressed: string): Promise<void> {
    return press(control(card(this.page, this.cards[name]), pressed));
  }

  /** For each card's name, the control that opens a dialog. */
  async cardDialogs(controls: Record<string, string>): Promise<void> {
    for (const [name, pressed] of Object.entries(controls)) await this.dialog(pressed, this.pressOn(name, pressed));
  }

  /** A panel, and the dialogs that these controls of it open. */
  async panel(id: string, script: string, dialogs: string[] = []): Promise<Locator> {
    await closeWindows(this.page);
    await this.run(script);
    const panel = this.page.locator(`#errantry-${id}`);
    await panel.locator(".window-content > *").first().waitFor();
    await this.window(`panel: ${id}`);
    for (const name of dialogs) await this.dialog(name, press(control(panel, name)));
    return panel;
  }

  /** Opens an actor's sheet, at the tab of this label if there is one. */
  async openTab(actor: string, tab = ""): Promise<Locator> {
    const sheet = await openSheet(this.page, actor);
    if (tab) await this.choose(button(sheet.locator(".e-sheet-tabs"), tab));
    return sheet;
  }

  /** Each is an actor, a tab and the button that opens a dialog. */
  async sheetDialogs(dialogs: [string, string, string | RegExp][]): Promise<void> {
    for (const [actor, tab, name] of dialogs) {
      await this.dialog(`${actor}, ${String(name)}`, press(button(await this.openTab(actor, tab), name)));
      await closeWindows(this.page);
    }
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
    if (!all.length) await this.window(`${name}, limited`);
    for (const [index, tab] of (tabs ?? all).entries()) {
      await this.choose(sheet.locator(`.tabs [data-tab="${tab}"]`));
      const folded = sheet.locator(".tab.active [aria-expanded]").last();
      // A sheet remembers what an earlier room unfolded.
      if (await folded.and(sheet.locator("[aria-expanded=false]")).count()) await this.choose(folded);
      // The header is the same on every tab.
      await this.visit({ name: `${name}, ${tab}`, selector: index ? TAB : WINDOW, types: [type] });
    }
    await closeWindows(this.page);
  }
}
