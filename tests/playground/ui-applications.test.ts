import { expect, test } from "vitest";
import { openTinyTable } from "./ui-system.ts";

const FAULTS: [template: string, complaint: RegExp][] = [
  ["<p></p><p></p>", /one root element, and rendered 2/],
  ["{{#if absent}}<p></p>{{/if}}", /one root element, and rendered 0/],
  ["<p>{{add 1 2}}</p>", /Missing helper: "add"/],
  ["<p>{{> stray}}</p>", /partial stray could not be found/],
  ['<p>{{localize "TINY.Absent"}}</p>', /TINY\.Absent/],
  ["<p>{{set.size}}</p>", /"size"/],
  ["<p>{{set.size}} again</p>", /"size"/],
];

test("a template that might fail in Foundry throws, and so does a member that the playground lacks", async () => {
  const files = Object.fromEntries(FAULTS.map(([template], index) => [`${index}.hbs`, template]));
  const page = await (await openTinyTable(13, files)).join("gm");
  for (const [index, [, complaint]] of FAULTS.entries()) {
    const rendering = page.evaluate(`{
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class Faulty extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { only: { template: "systems/tiny/${index}.hbs" } };
        _prepareContext = async () => ({ set: new Set() });
      }
      new Faulty().render({ force: true });
    }`);
    await expect(rendering).rejects.toThrow(complaint);
  }
  await expect(page.evaluate("ui.chat.activateListeners")).rejects.toThrow(/no ApplicationV2\.activateListeners/);
});

test("helpers, form data and enriched text give what Foundry documents", async () => {
  const form = `<form>
    <input name="text" value="{{localize "TINY.Hello" name=name}}"> <input name="off" disabled>
    <input type="number" name="empty"> <input name="cast" value="{{numberFormat 2 sign=true}}" data-dtype="Number">
    <input type="checkbox" name="box" {{checked (and name (not absent))}}> <input type="checkbox" name="valued" value="x">
    <input type="radio" name="pick" value="a"> <input type="radio" name="pick" value="b" checked>
    <input name="twice" value="1"> <input name="twice" value="2">
    <select name="choice">{{selectOptions choices selected="b" blank=""}}</select>
  </form>`;
  const page = await (await openTinyTable(13, { "form.hbs": form })).join("gm");
  const data = await page.evaluate(`(async () => {
    const { handlebars, ux } = foundry.applications;
    const holder = document.createElement("div");
    holder.innerHTML = await handlebars.renderTemplate("systems/tiny/form.hbs", { name: '"A"', choices: { a: "A", b: "B" } });
    return new ux.FormDataExtended(holder.firstElementChild).object;
  })()`);
  expect(data).toEqual({
    text: 'Hello, "A"',
    empty: null,
    cast: 2,
    box: true,
    valued: null,
    pick: "b",
    twice: ["1", "2"],
    choice: "b",
  });

  const enriched = await page.evaluate(`(async () => {
    CONFIG.TextEditor.enrichers.push({
      id: "shout",
      pattern: /!(\\w+)/g,
      enricher: ([, word]) => Object.assign(document.createElement("b"), { textContent: word.toUpperCase() }),
      onRender: (element) => seen.push(element.textContent),
    });
    const holder = document.body.appendChild(document.createElement("div"));
    const source = '<p>!one and !two</p><section class="secret">hush</section>';
    holder.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source);
    return [holder.textContent, ...seen];
  })()`);
  expect(enriched).toEqual(["ONE and TWO", "ONE", "TWO"]);
});

test("dialogs, settings, scene controls and keybindings answer the user", async () => {
  const page = await (await openTinyTable()).join("gm");
  for (const [key, answer] of [
    ["Enter", false],
    ["Escape", null],
  ] as const) {
    const asked = page.evaluate("foundry.applications.api.DialogV2.confirm({ content: '<p>Sure?</p>' })");
    await page.getByText("Sure?").waitFor();
    await page.keyboard.press(key);
    expect(await asked).toBe(answer);
  }

  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Pace").fill("4");
  await page.keyboard.press("Shift+KeyM");
  await page.getByRole("button", { name: "Save Changes" }).click();
  await expect.poll(() => page.evaluate("game.settings.get('tiny', 'pace')")).toBe(4);

  await page.locator("#scene-controls").getByRole("button", { name: "Mark it" }).click();
  await page.keyboard.press("KeyM");
  await page.keyboard.press("Shift+KeyM");
  expect(await page.evaluate("seen")).toEqual(["tool", "key"]);
});

test("a token can be selected, targeted and opened, and its buttons have tooltips", async () => {
  const page = await (await openTinyTable()).join("gm");
  await page.getByRole("button", { name: "Select Scout" }).click();
  await page.getByRole("button", { name: "Target Scout" }).click();
  expect(await page.evaluate("[canvas.tokens.controlled.length, game.user.targets.size]")).toEqual([1, 1]);
  await expect.poll(() => page.locator("#tokens [aria-pressed=true]").count()).toBe(2);

  await page.getByRole("button", { name: "Select Scout" }).hover();
  await expect.poll(() => page.locator("#tooltip").allTextContents()).toEqual(["Select Scout"]);

  await page.locator("#tokens").getByRole("button", { name: "Scout", exact: true }).click();
  expect(await page.locator(".tiny .window-title").textContent()).toBe("Hero: Scout");
});
