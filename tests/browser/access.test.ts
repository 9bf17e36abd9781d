import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readJson, SYSTEM_DIR } from "../../tools/lib/paths.ts";
import { walkGallery } from "../support/gallery.ts";
import { addAxe, axeFaults, hostileFaults, overflowFaults, paletteFaults } from "../support/inspect.ts";
import { openRunPanel } from "../support/play.ts";
import { playWorld } from "../support/played-world.ts";
import { closeWindows } from "../support/played/seats.ts";
import { openTable } from "../support/table.ts";

const { documentTypes } = readJson(join(SYSTEM_DIR, "system.json"));
const TYPES = Object.entries(documentTypes).flatMap(([name, types]) =>
  Object.keys(types).map((type) => `${name}.${type}`),
);

/** The same for two stops that differ only in their ids, such as two items' empty tabs. */
const likeness = (page, selector) =>
  page.$$eval(selector, (roots) =>
    roots
      .map((root) => [root.closest(".errantry").className, root.clientWidth, root.outerHTML])
      .join()
      .replace(/ (id|aria-labelledby|aria-describedby|data-document-uuid)="[^"]*"/g, ""),
  );

const unscopedSelectors = (page) =>
  page.evaluate(
    (css) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      // An animation's name is as global as a class's, so it is held to the same rule.
      const selectors = (rule) =>
        rule instanceof CSSKeyframesRule
          ? `.${rule.name}`
          : (rule.selectorText ?? [...rule.cssRules].flatMap(selectors));
      // A comma inside brackets does not start another selector.
      const lists = selectors(sheet).flatMap((list) => list.split(/,(?![^(]*\))(?![^()]*\([^()]*\)[^()]*\))/));
      return lists.filter((selector) => !selector.includes(".errantry"));
    },
    readFileSync(join(SYSTEM_DIR, "errantry.css"), "utf8"),
  );

test(
  "everything drawn passes axe in both themes, holds long text and ignores core's styles",
  { timeout: 600_000 },
  async () => {
    const table = await openTable();
    const viewport = { width: 1600, height: 1000 };
    const [gm, player] = await Promise.all(["gm", "player1"].map((user) => table.join(user, { viewport })));
    const [shown, seen, faults] = [new Set(), new Set(), []];
    const inspect = async (page, selector, name) => {
      for (const check of [axeFaults, overflowFaults, hostileFaults])
        faults.push(...(await check(page, selector)).map((fault) => `${name}: ${fault}`));
    };
    await Promise.all([gm, player].map(addAxe));

    await openRunPanel(gm);
    await inspect(gm, "#errantry-run .window-content", "gm, empty run panel");
    await closeWindows(gm);
    const cards = await playWorld({ table, gm, player });

    for (const page of [gm, player]) {
      await walkGallery(page, cards, async ({ name, selector, types = [] }) => {
        const look = await likeness(page, selector);
        expect(look, `${name} is on the page`).not.toBe("");
        for (const type of types) shown.add(type);
        if (seen.has(look)) return;
        seen.add(look);
        await inspect(page, selector, name);
      });
    }

    expect.soft(faults).toEqual([]);
    expect
      .soft(
        TYPES.filter((type) => !shown.has(type)),
        "types missing from the gallery",
      )
      .toEqual([]);
    expect.soft(await paletteFaults(gm)).toEqual([]);
    expect.soft(await unscopedSelectors(gm)).toEqual([]);

    // Each check must be able to fail.
    await gm.evaluate(() => {
      const html = '<div id="bad" class="message-content" style="width: 90px"><button></button><nobr>Maud</nobr></div>';
      document.querySelector("#chat").insertAdjacentHTML("beforeend", html);
    });
    expect((await axeFaults(gm, "#bad")).join()).toContain("button-name");
    expect((await overflowFaults(gm, "#bad")).join()).toContain("stretched, too wide");
    expect((await hostileFaults(gm, "#bad")).join()).toContain("hostile: button");
  },
);
