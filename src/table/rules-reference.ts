import { openSheet } from "../foundry/applications.ts";

/** Opens an entry of the compendium of guides, by the id that it has in `packs/guides.json`. */
export async function openGuide(id: string): Promise<void> {
  await openSheet(await fromUuid(`Compendium.errantry.guides.JournalEntry.${id.padEnd(16, "0")}`));
}

/** A game's rules on one page. */
export const openRules = (gameId: string): Promise<void> => openGuide(`${gameId}Rules`);
