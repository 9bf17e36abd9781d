// What a GM has imported from Errant's book. Each document's id follows from its key, so it may be renamed or refiled.
import { GRIMOIRES, type BookTable } from "../../../rules/errant/book/types.ts";
import { hashOf } from "../../../rules/hash.ts";
import { wordsOf } from "../../../table/tables.ts";

export type { BookTable };

export const bookId = (key: string): string => hashOf(`book ${key}`);

export const bookTable = (key: BookTable): RollTable | undefined => game.tables.get(bookId(`table ${key}`));

/** The book's words for a total, or undefined where ours must serve. Store them, since the GM may edit the table. */
export function bookEntry(key: BookTable, total: number): string | undefined {
  return bookTable(key)?.getResultsForRoll(total).map(wordsOf).find(Boolean);
}

/** Every result that is not marked as drawn, from the lowest roll up. */
export function bookEntries(key: BookTable): string[] {
  const results = bookTable(key)?.results.filter(({ drawn }) => !drawn) ?? [];
  return results
    .toSorted((one, other) => Number(one.range[0]) - Number(other.range[0]))
    .map(wordsOf)
    .filter(Boolean);
}

export const bookGrimoires = (): Item.Implementation[] =>
  Array.from({ length: GRIMOIRES }, (_, index) => game.items.get(bookId(`grimoire ${index + 1}`)) ?? []).flat();
