import type { Browser, Page } from "playwright-core";
import type { Figure } from "../lib/figures.ts";
import { createTable, type Table, type TableOptions } from "../lib/table.ts";

/** A plain roll in each game, with the faces that it shows. */
export const PLAIN_ROLLS = [
  ["Maud", { attribute: "phys", dv: 4 }, [11]],
  ["Vesper", { dice: 4 }, [6, 5, 3, 2]],
  ["Oren", { primary: "mgt", secondary: "foc" }, [7]],
] as const;

/** Measures on the GM's page. A figure from a page that reported a problem would mean nothing. */
export async function atTable<Result = Figure[]>(
  browser: Browser,
  measure: (table: Table, gm: Page) => Promise<Result>,
  options?: TableOptions,
): Promise<Result> {
  const table = await createTable(browser, options);
  try {
    const result = await measure(table, await table.join("gm"));
    if (table.problems().length > 0) throw new Error(`The pages reported problems:\n${table.problems().join("\n")}`);
    return result;
  } finally {
    await table.close();
  }
}
