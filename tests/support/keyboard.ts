// Working a page by its keys alone.
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { button, card, lastCard, nextDice } from "./play.ts";
import { sharingPages } from "./table.ts";

const MOST_STOPS = 250;

export const hasFocus = (control: Locator): Promise<boolean> =>
  control.evaluate((element) => element === document.activeElement);

export const holdsFocus = (within: Locator): Promise<boolean> =>
  within.evaluate((element) => element.contains(document.activeElement));

/** In the page. The key that leads toward the element, or none if it has the focus. */
function keyToward(element: Element): string {
  const { activeElement, body } = document;
  if (element === activeElement) return "";
  const isBehind = activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING;
  return isBehind || activeElement === body ? "Shift+Tab" : "Tab";
}

/** Presses Tab, or Shift and Tab, until the control has the focus, which must show. */
export async function reach(control: Locator): Promise<void> {
  const { keyboard } = control.page();
  const element = await control.elementHandle();
  for (let stops = 0, key; (key = await element.evaluate(keyToward)); stops++) {
    if (stops === MOST_STOPS) throw new Error(`Tab never reaches ${control}.`);
    await keyboard.press(key);
  }
  const rings = await element.evaluate((each) =>
    [null, "::after"].map((part) => getComputedStyle(each, part).outlineStyle),
  );
  expect(rings.join(), `the focus ring of ${control}`).not.toBe("none,none");
}

export async function use(control: Locator, key = "Enter"): Promise<void> {
  await reach(control);
  await control.page().keyboard.press(key);
}

/** Types over what a box holds. */
export async function typeIn(box: Locator, text: string): Promise<void> {
  await use(box, "ControlOrMeta+A");
  await box.page().keyboard.insertText(text);
}

/** Takes the best match in a searchable list that has just opened, whose box must have the focus. */
export async function search(page: Page, text: string): Promise<void> {
  await page.locator(".e-search-list [role=combobox]:focus").waitFor();
  await page.keyboard.insertText(text);
  await page.keyboard.press("Enter");
}

export const keyedPages = () =>
  sharingPages({ generation: 14 }).extend({
    /** Presses a button by Tab and Enter. The focus must then be in `home`, which is `within` unless that closes. */
    key: async ({ table, gm }, provide) => {
      // Each card in the log is more presses of Tab.
      await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([...game.messages.keys()])));
      await provide(async (within, name, { faces = [], home = within } = {}) => {
        await table.settle();
        await nextDice(within.page(), faces);
        await use(button(within, name).first());
        await table.settle();
        expect(await holdsFocus(home), `the focus is in ${home} after “${name}”`).toBe(true);
      });
    },
  });

/** The card that is now last, which stays the same card when others follow. */
export const latest = async (page) => card(page, await lastCard(page).getAttribute("data-message-id"));
