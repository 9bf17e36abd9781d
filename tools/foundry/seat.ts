import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Locator, Page } from "playwright-core";
import { MARKUP } from "./core.ts";
import type { Canvas, Foundry, Game, Ui } from "./page-api.ts";
import type { Resident } from "./resident.ts";

declare const canvas: Canvas;
declare const foundry: Foundry;
declare const game: Game;
declare const ui: Ui;
declare const journeys: Resident;

const POLL_MS = 100;

const show = (value: unknown): string =>
  value instanceof RegExp ? String(value) : value === undefined ? "nothing" : JSON.stringify(value);

/** A compendium's entry has a short id, padded with zeros. */
export const idOf = (short: string): string => short.padEnd(16, "0");

/** One user's page, and what a person does in it. */
export class Seat {
  readonly name: string;
  readonly page: Page;
  readonly #polls: number;

  constructor(name: string, page: Page, patience: number) {
    this.name = name;
    this.page = page;
    // Looks are counted, and not seconds, so that a slow page gets longer.
    this.#polls = (patience * 1000) / POLL_MS;
  }

  /** Waits until `read` gives this value, or text that fits this pattern. */
  async expect(what: string, read: () => Promise<unknown>, expected: unknown): Promise<void> {
    for (let poll = 0; ; poll++) {
      const found = await read();
      if (expected instanceof RegExp ? expected.test(String(found)) : isDeepStrictEqual(found, expected)) return;
      if (poll >= this.#polls)
        throw new Error(`For ${this.name}, ${what} should be ${show(expected)}, but is ${show(found)}.`);
      await setTimeout(POLL_MS);
    }
  }

  expectText(what: string, element: Locator, pattern: RegExp): Promise<void> {
    return this.expect(what, async () => (await element.allInnerTexts()).join(" ").replaceAll(/\s+/g, " "), pattern);
  }

  /** The value at a path within a world's actor, such as `system.hp.value`. */
  stat(actor: string, path: string): Promise<unknown> {
    return this.page.evaluate(([actor, path]) => foundry.utils.getProperty(game.actors.getName(actor), path), [
      actor,
      path,
    ] as const);
  }

  expectStat(actor: string, path: string, expected: unknown): Promise<void> {
    return this.expect(`${actor}’s ${path}`, () => this.stat(actor, path), expected);
  }

  /** Waits until the page has heard of no write for a while. */
  async rest(ms = POLL_MS): Promise<void> {
    const writes = (): Promise<number> => this.page.evaluate(() => journeys.writes);
    for (let poll = 0; poll <= this.#polls; poll++) {
      const before = await writes();
      await setTimeout(ms);
      if (before === (await writes())) return;
    }
    throw new Error(`The writes that ${this.name} hears of never stop.`);
  }

  async #find(what: string, element: Locator): Promise<Locator> {
    await this.expect(`the number of ${what}`, () => element.count(), 1);
    return element;
  }

  /** Scripts the faces of this page's next dice. Any after them fall as they will. */
  nextDice(faces: number[]): Promise<void> {
    return this.page.evaluate((faces) => void (journeys.faces = faces), faces);
  }

  /** Clicks the button of this name, with these faces on the dice that it rolls. */
  async press(within: Locator, name: string | RegExp, faces: number[] = []): Promise<void> {
    const button = await this.#find(`buttons named ${show(name)}`, within.getByRole("button", { name, exact: true }));
    await this.click(button, faces);
  }

  async click(element: Locator, faces: number[] = []): Promise<void> {
    // A redraw between the press and the release would lose the click.
    await this.rest();
    await this.nextDice(faces);
    await element.click();
  }

  /** Closes every window, since one may lie over the sidebar. */
  closeWindows(): Promise<void> {
    return this.page.evaluate(async () => {
      for (const app of [...foundry.applications.instances.values()])
        if (app.hasFrame) await app.close({ animate: false });
    });
  }

  /** Leaves nothing of the last step to lie over the next. */
  async clearScreen(): Promise<void> {
    if (await this.page.locator(MARKUP.menuItem).count()) await this.page.keyboard.press("Escape");
    await this.closeWindows();
    await this.page.evaluate(() => ui.notifications.clear());
  }

  /** The sidebar starts collapsed, and shows one tab at a time. */
  async showTab(tab: "chat" | "actors" | "combat"): Promise<void> {
    await this.closeWindows();
    await this.page.evaluate((tab) => {
      ui.sidebar.expand();
      ui.sidebar.changeTab(tab, "primary");
      if (tab === "chat") void ui.chat.scrollBottom();
    }, tab);
  }

  async card(id: string): Promise<Locator> {
    await this.showTab("chat");
    return this.#find("copies of the card in the log", this.page.locator(MARKUP.card(id)));
  }

  async expectCard(id: string, pattern: RegExp): Promise<void> {
    await this.expectText("the card", await this.card(id), pattern);
  }

  /** Gives the id of the message of this type that an action posts. */
  async posted(type: string, act: () => Promise<unknown>): Promise<string> {
    const ids = (): Promise<string[]> =>
      this.page.evaluate(
        (type) => game.messages.contents.filter((each) => each.type === type).map(({ id }) => id),
        type,
      );
    const before = await ids();
    const added = async (): Promise<string[]> => (await ids()).filter((id) => !before.includes(id));
    await act();
    await this.expect(`the number of new ${type} cards`, async () => (await added()).length, 1);
    return (await added()).join();
  }

  async tracker(): Promise<Locator> {
    await this.showTab("combat");
    return this.page.locator(MARKUP.tracker);
  }

  /** Right-clicks, and gives the entries of the menu that opens. */
  async menuOf(element: Locator): Promise<Locator> {
    await this.rest();
    await element.click({ button: "right" });
    return this.page.locator(MARKUP.menuItem);
  }

  async chooseFromMenu(element: Locator, entry: string | RegExp, faces?: number[]): Promise<void> {
    const item = (await this.menuOf(element)).filter({ hasText: entry });
    await this.click(await this.#find(`menu entries named ${show(entry)}`, item), faces);
  }

  /** Opens a world actor's sheet alone, clear of where a compendium opens. */
  async sheet(actor: string): Promise<Locator> {
    await this.closeWindows();
    const id = await this.page.evaluate(async (name) => {
      const sheet = game.actors.getName(name)?.sheet;
      if (!sheet) throw new Error(`There is no actor named ${name}.`);
      await sheet.render({ force: true });
      sheet.setPosition({ left: 580, top: 40 });
      return sheet.id;
    }, actor);
    return this.page.locator(`[id="${id}"]`);
  }

  /** Opens one of the system's compendia, whose folder in the sidebar starts shut, and gives an entry's row. */
  async packEntry(pack: string, short: string): Promise<Locator> {
    await this.page.evaluate((pack) => game.packs.get(`errantry.${pack}`)?.render(true), pack);
    return this.#find(`rows for ${short} in ${pack}`, this.page.locator(MARKUP.packEntry(idOf(short))));
  }

  /** Targets this token and no other. */
  async target(tokenId: string): Promise<void> {
    const aim = (): Promise<boolean> =>
      this.page.evaluate((id) => {
        const token = canvas.tokens.placeables.find((each) => each.id === id);
        token?.setTarget(true, { releaseOthers: true });
        return Boolean(token);
      }, tokenId);
    await this.expect("whether the token is on the canvas", aim, true);
  }

  get rollDialog(): Locator {
    return this.page.locator(".errantry-roll");
  }

  /** Presses a sheet's button, and then Roll in the dialog that it opens. */
  async rollFrom(sheet: Locator, name: string | RegExp, faces: number[]): Promise<void> {
    await this.press(sheet, name);
    await this.press(this.rollDialog, /^Roll(?: \d+ dice)?$/, faces);
  }
}
