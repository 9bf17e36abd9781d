import { postReport, type Report } from "../../../table/cards/report-card.ts";

/**
 * Posts gains of savvy with their undo. Players are not told of the GM's own runners. `stem` is all but the last
 * character of the cards' ids.
 */
export async function reportGains(
  words: Pick<Report, "title" | "subtitle">,
  changes: NonNullable<Report["changes"]>,
  stem = foundry.utils.randomID(15),
): Promise<void> {
  for (const visibility of ["public", "gm"] as const) {
    const seen = changes.filter(({ actor }) => actor.hasPlayerOwner === (visibility === "public"));
    const id = stem + visibility.charAt(0);
    if (seen.length) await postReport({ ...words, id, game: "assets", visibility, changes: seen });
  }
}
