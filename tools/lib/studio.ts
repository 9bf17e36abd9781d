import { join } from "node:path";
import type { Browser, Locator, Page } from "playwright-core";
import { ROOT } from "./paths.ts";
import { createTable, type Table } from "./table.ts";

/** What a script in tools/screenshots/ works with. */
export interface Studio {
  /** A fresh sample world. */
  table: Table;
  /** Saves `docs/images/<name>.png`. */
  shoot(name: string, subject: Locator | Page): Promise<void>;
}

export async function inStudio(browser: Browser, script: (studio: Studio) => Promise<void>): Promise<void> {
  const table = await createTable(browser);
  const shoot = async (name: string, subject: Locator | Page): Promise<void> => {
    await table.settle();
    await subject.screenshot({
      path: join(ROOT, "docs", "images", `${name}.png`),
      style: "#notifications, #tooltip { display: none } .pg-tips { visibility: hidden }",
    });
    console.log(`Wrote docs/images/${name}.png.`);
  };
  try {
    await script({ table, shoot });
    if (table.problems().length > 0) throw new Error(`The pages reported problems:\n${table.problems().join("\n")}`);
  } finally {
    await table.close();
  }
}
