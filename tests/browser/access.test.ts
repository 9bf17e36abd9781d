import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SYSTEM_DIR } from "../../tools/lib/paths.ts";
import { walkGallery } from "../support/gallery.ts";
import { drawable, EXEMPT, onShow, watchDrawing } from "../support/gallery/coverage.ts";
import { addAxe, axeFaults, hostileFaults, overflowFaults, paletteFaults, takePictures } from "../support/inspect.ts";
import { openRunPanel } from "../support/play.ts";
import { playWorld } from "../support/played-world.ts";
import { closeWindows } from "../support/played/seats.ts";
import { openTable } from "../support/table.ts";

/** A pattern of the rooms to visit, and a folder for a picture of each stop in each theme. */
const { GALLERY, GALLERY_PICTURES } = process.env;

/** The same for two stops that differ only in their ids, such as two items' empty tabs. */
const likeness = (page, selector) =>
  page.$$eval(selector, (roots) =>
    roots
      .map((root) => [root.closest(".errantry")?.className, root.clientWidth, root.outerHTML])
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
  { timeout: 1_200_000 },
  async () => {
    const table = await openTable();
    const viewport = { width: 1600, height: 1000 };
    const [gm, player] = await Promise.all(["gm", "player1"].map((user) => table.join(user, { viewport })));
    const [shown, seen, faults] = [new Set(), new Set(), []];
    const inspect = async (page, { name, selector, isCores }) => {
      for (const check of [axeFaults, overflowFaults, ...(isCores ? [] : [hostileFaults])])
        faults.push(...(await check(page, selector)).map((fault) => `${name}: ${fault}`));
      if (GALLERY_PICTURES) await takePictures(page, selector, join(GALLERY_PICTURES, name.replace(/\W+/g, "-")));
    };
    await Promise.all([gm, player].map(addAxe));

    await openRunPanel(gm);
    await inspect(gm, { name: "gm, empty run panel", selector: "#errantry-run .window-content" });
    await closeWindows(gm);
    const cards = await playWorld({ table, gm, player });

    for (const page of [gm, player]) {
      const visit = async (stop) => {
        const look = await likeness(page, stop.selector);
        expect(look, `${stop.name} is on the page`).not.toBe("");
        for (const type of stop.types ?? []) shown.add(`type ${type}`);
        for (const each of await onShow(page)) shown.add(each);
        if (!seen.has(look)) await inspect(page, stop);
        seen.add(look);
      };
      await watchDrawing(page);
      faults.push(...(await walkGallery(page, cards, visit, new RegExp(GALLERY ?? ""))));
    }

    expect.soft(faults).toEqual([]);
    const unshown = drawable().filter((each) => !shown.has(each));
    if (!GALLERY) expect.soft(unshown.sort(), "what the gallery never shows").toEqual(Object.keys(EXEMPT).sort());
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
