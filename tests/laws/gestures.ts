// How an action is pressed: only through cards, sheets, panels, dialogs and `game.errantry`.
import type { Locator } from "../support/pageless/locator.ts";
import type { Seat } from "../support/pageless/seat.ts";
import { card, target } from "../support/play.ts";
import type { Deed } from "./model.ts";

/** Does all but the last click, and gives that back, so that it can race another. That gives false if the control has gone meanwhile. There is none if it is not offered. */
export type Gesture = (page: Seat, cardOf: (deed: Deed) => string) => Promise<(() => Promise<unknown>) | undefined>;

/** By the names of a dialog's controls. */
type Answers = Record<string, string | number | boolean>;

export const PANELS = { "Run panel": ["alarm", "errantry-run"], "Company panel": ["company", "errantry-company"] };

/** Opens a panel, or the sheet of an actor or of their token. */
export async function windowOf(page: Seat, name: string): Promise<Locator> {
  const id = await page.evaluate(
    async ([name, [api, id] = []]) => {
      if (api) return (foundry.applications.instances.get(id) ?? (await game.errantry[api].open()), id);
      const { sheet } = canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name);
      return (sheet.rendered || (await sheet.render({ force: true })), sheet.id);
    },
    [name, PANELS[name]],
  );
  await page.wait(50);
  return page.locator(`[id="${id}"]`);
}

/** What is folded away is one click further, so it counts as offered. */
const clickOn = (control: Locator) => async () => {
  const [page, [element]] = [control.page(), control.elements()];
  return Boolean(element) && page.act(() => page.hands.click(element));
};

const isOffered = (control: Locator): boolean => control.elements().some((element) => !element.disabled);

async function answer(within: Locator, name: string, value: Answers[string]): Promise<boolean> {
  const page = within.page();
  const controls = within.locator(`[data-control="${name}"]`).elements();
  const control = controls.find((each) => each.localName !== "button" || each.value === String(value));
  if (!control) return false;
  if (control.localName === "select") {
    const option = [...control.options].find(
      (each) => each.value === value || each.textContent.trim().startsWith(value),
    );
    if (!option) return false;
    page.hands.select(control, option.value);
  } else if (control.type === "text") page.hands.fill(control, String(value));
  else if (control.checked !== value) page.hands.click(control);
  await page.wait(50);
  return true;
}

/** With `answers`, the control opens a dialog, and the last click submits that. */
async function through(control: Locator, answers?: Answers): ReturnType<Gesture> {
  if (!isOffered(control)) return;
  if (!answers) return clickOn(control);
  const page = control.page();
  await clickOn(control)();
  await page.wait(100);
  const dialog = page.locator(".errantry-form").last();
  for (const [name, value] of Object.entries(answers)) if (!(await answer(dialog, name, value))) return;
  return through(dialog.locator("[type=submit]"));
}

/** `control` is the start of its name. */
export const onCard =
  (deed: Deed, control: string, answers?: Answers, value = ""): Gesture =>
  (page, cardOf) =>
    through(card(page, cardOf(deed)).locator(`[data-control^="${control}"]${value && `[value="${value}"]`}`), answers);

/** The button on the line that fits. */
export const onLine =
  (deed: Deed, line: RegExp): Gesture =>
  (page, cardOf) =>
    through(card(page, cardOf(deed)).locator(".e-note", { hasText: line }).locator("button"));

/** One side of a hard choice. */
export const onOffer =
  (deed: Deed, label: string): Gesture =>
  (page, cardOf) =>
    through(card(page, cardOf(deed)).locator(`.e-hard-choice [aria-label="${label}"]`));

/** Types in one of a card's boxes, or chooses from one of its lists. */
export const setOnCard =
  (deed: Deed, control: string, value: string | number): Gesture =>
  async (page, cardOf) => {
    const within = card(page, cardOf(deed));
    if (!isOffered(within.locator(`[data-control="${control}"]`))) return;
    return () => page.act(async () => void (answer(within, control, value), page.hands.focus(null)));
  };

/** By a selector, or by a button's name. */
const controlIn = (within: Locator, which: string | RegExp): Locator =>
  typeof which === "string"
    ? within.locator(which)
    : within.locator("button").where((each) => which.test(each.ariaLabel ?? each.textContent.trim()));

/** Looks through a window's tabs until it finds the thing. */
async function seek(window: Locator, thing: Locator): Promise<Locator> {
  for (const tab of await window.locator("button[data-tab]").all()) {
    if (thing.elements().length) break;
    await clickOn(tab)();
    await window.page().wait(50);
  }
  return thing;
}

export const inWindow =
  (name: string, control: string | RegExp, answers?: Answers): Gesture =>
  async (page) => {
    const window = await windowOf(page, name);
    return through(await seek(window, controlIn(window, control)), answers);
  };

/** Fills an Errant's basket with one line. */
export const shopping =
  (who: string, ware: string, quantity: number): Gesture =>
  async (page, cardOf) => {
    const open = await inWindow(who, "[data-action=shop]")(page, cardOf);
    if (!open) return;
    await open();
    await page.wait(100);
    const shop = page.locator(".errantry-shop").last();
    const [box] = shop.locator("[role=combobox]").elements();
    if (!box) return;
    await page.act(() => (page.hands.fill(box, ware), page.hands.press("Enter")));
    await page.wait(50);
    return (await answer(shop, "quantity", quantity)) ? through(shop.locator("[data-control=buy]")) : undefined;
  };

/** Opens a picker, searches in it, and then clicks the first row that fits. */
export const picking =
  (open: Gesture, text: string, row: RegExp): Gesture =>
  async (page, cardOf) => {
    const click = await open(page, cardOf);
    if (!click) return;
    await click();
    await page.wait(500);
    const picker = page.locator(".errantry-picker").last();
    const [box] = picker.locator("[role=combobox]").elements();
    if (!box) return;
    page.hands.fill(box, text);
    await page.wait(50);
    return through(picker.locator("[role=option]", { hasText: row }).first());
  };

/** A control of an item's on its owner's sheet. An Errant's tile is opened if it lacks the control. */
async function itemControl(page: Seat, actor: string, item: string, which: string | RegExp): Promise<Locator> {
  const sheet = await windowOf(page, actor);
  const id = await page.evaluate(([actor, item]) => game.actors.getName(actor).items.getName(item)?.id, [actor, item]);
  const control = controlIn(await seek(sheet, sheet.locator(`[data-item-id="${id}"]`)), which);
  if (isOffered(control)) return control;
  await (
    await through(sheet.locator(`[data-tile="${id}"][aria-expanded=false]`))
  )?.();
  await page.wait(50);
  return control;
}

export const onItem =
  (actor: string, item: string, control: RegExp, answers?: Answers): Gesture =>
  async (page) =>
    through(await itemControl(page, actor, item, control), answers);

/** Types over a figure on a sheet, or on an item's row there, and presses Enter. */
export const typing =
  (actor: string, field: string, text: string, item?: string): Gesture =>
  async (page) => {
    const input = `input[name="system.${field}"]`;
    const box = item ? await itemControl(page, actor, item, input) : (await windowOf(page, actor)).locator(input);
    if (!isOffered(box)) return;
    return () => page.act(() => (page.hands.fill(box.elements()[0], text), page.hands.press("Enter")));
  };

/** Runs in the user's client. A refusal is thrown to the macro, and the user is told of it too. */
export const macro =
  <Given>(script: (given: Given) => unknown, given?: Given): Gesture =>
  async (page) =>
  () =>
    page.evaluate(`void Promise.resolve((${script})(${JSON.stringify(given)})).catch(() => {})`);

/** `game.errantry.roll`. A creature named in `against` or `target` is its token. */
export const rolling = (name: string, options: object): Gesture =>
  macro(
    ([name, options]) => {
      const actorOf = (name) => canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name);
      for (const key of ["against", "target"]) if (options[key]) options[key] = actorOf(options[key]).uuid;
      return game.errantry.roll(actorOf(name), { dialog: false, ...options });
    },
    [name, options],
  );

/** Drags an item from one sheet and drops it on another. */
export const dragging =
  (from: string, item: string, to: string, keys: object): Gesture =>
  async (page) => {
    const [spot] = (await windowOf(page, to)).locator(".window-content").elements();
    const data = await page.evaluate(
      ([from, item]) => game.actors.getName(from).items.getName(item)?.toDragData(),
      [from, item],
    );
    const dataTransfer = { getData: () => JSON.stringify(data) };
    const { Event } = spot.ownerDocument.defaultView;
    const drop = () =>
      spot.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer, ...keys }));
    return data && (() => page.act(drop));
  };

/** Two who add the same thing at once may each start a stack, and the model counts only their sum. */
export const whileOneStack =
  (actor: string, item: string, gesture: Gesture): Gesture =>
  async (page, cardOf) => {
    const count = ([actor, item]) => game.actors.getName(actor).items.filter(({ name }) => name === item).length;
    return (await page.evaluate(count, [actor, item])) > 1 ? async () => false : gesture(page, cardOf);
  };

export const aimedAt =
  (name: string, gesture: Gesture): Gesture =>
  async (page, cardOf) => (await target(page, name), gesture(page, cardOf));
