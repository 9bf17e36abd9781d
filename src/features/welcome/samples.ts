import { plural, t } from "../../foundry/i18n.ts";
import { notify } from "../../table/input.ts";

/** The samples that players must not read, each in a compendium of the GM's. */
const FOR_THE_GM = [
  { gameId: "errant", pack: "errant-npcs", id: "tollwight0000000" },
  { gameId: "assets", pack: "assets-npcs", id: "guard00000000000" },
  { gameId: "assets", pack: "assets-locations", id: "customshouse0000" },
  { gameId: "falchion", pack: "falchion-creatures", id: "marshhound000000" },
];

/** They were released among the players' characters, and worlds link to them there. */
export function redirectSamples(): void {
  for (const { gameId, pack, id } of FOR_THE_GM) {
    const uuidIn = (name: string): string => `Compendium.errantry.${name}.Actor.${id}`;
    CONFIG.compendium.uuidRedirects[uuidIn(`${gameId}-characters`)] = uuidIn(pack);
  }
}

async function samplesOf(gameId: string): Promise<{ pack: string; id: string }[]> {
  const pack = `${gameId}-characters`;
  const index = (await game.packs.get(`errantry.${pack}`)?.getIndex()) ?? [];
  return [
    ...Array.from(index, ({ _id }) => ({ pack, id: _id })),
    ...FOR_THE_GM.filter((each) => each.gameId === gameId),
  ];
}

/** Each keeps its id, so a second click adds only what is missing. */
export async function importSamples(games: readonly string[]): Promise<void> {
  const missing = (await Promise.all(games.map(samplesOf))).flat().filter(({ id }) => !game.actors.has(id));
  for (const { pack, id } of missing) {
    const source = game.packs.get(`errantry.${pack}`) as foundry.documents.collections.CompendiumCollection<"Actor">;
    await game.actors.importFromCompendium(source, id, {}, { keepId: true });
  }
  notify("info", missing.length ? plural("Welcome.imported", missing.length) : t("Welcome.noneToImport"));
}
