// Brings one of the system's adventures into the world, and never overwrites what is there.
import { openSheet } from "../../foundry/applications.ts";
import { plural, t } from "../../foundry/i18n.ts";
import { regions, storeRegion, type Region } from "../../games/errant/encounters/regions.ts";
import { gameIsOn } from "../../table/games.ts";
import { gmJob } from "../../table/gm-jobs.ts";
import { notify, readChoice, Refusal, requireGm } from "../../table/input.ts";

export const PACK = "errantry.adventures";

export interface AdventureFlags {
  game: string;
  /** The id of the GM's journal. */
  journal: string;
  regions: Partial<Region>[];
}

type Pack = foundry.documents.collections.CompendiumCollection<"Adventure">;
export const adventurePack = (): Pack => game.packs.get(PACK) as Pack;

type Field = "folders" | "actors" | "items" | "tables" | "journal";
type Held = { readonly _id: string | null }[];

// Foundry writes to the options that it is given, so each call has its own.
const CREATE: Readonly<Record<Field, (data: Held) => Promise<readonly unknown[]>>> = {
  folders: (data) => Folder.implementation.createDocuments(data as Folder.CreateData[], { keepId: true }),
  actors: (data) => Actor.implementation.createDocuments(data as Actor.CreateData[], { keepId: true }),
  items: (data) => Item.implementation.createDocuments(data as Item.CreateData[], { keepId: true }),
  tables: (data) => RollTable.implementation.createDocuments(data as RollTable.CreateData[], { keepId: true }),
  journal: (data) => JournalEntry.implementation.createDocuments(data as JournalEntry.CreateData[], { keepId: true }),
};

/** What the world lacks. A folder is missing only if something that is missing belongs in it. */
function missingFrom(adventure: Adventure.Implementation): Record<Field, Held> {
  const source: Record<Field, { _id: string | null; folder?: string | null }[]> = adventure.toObject();
  // A document that failed to load is still stored, and creating its id would replace it.
  const isHeld = (field: Field, id: string): boolean => game[field].has(id) || game[field].invalidDocumentIds.has(id);
  const lacking = (field: Field): (typeof source)[Field] =>
    source[field].filter(({ _id }) => !isHeld(field, _id ?? ""));
  const [actors, items, tables, journal] = [lacking("actors"), lacking("items"), lacking("tables"), lacking("journal")];
  const homes = [...actors, ...items, ...tables, ...journal].map(({ folder }) => folder);
  return { folders: lacking("folders").filter(({ _id }) => homes.includes(_id)), actors, items, tables, journal };
}

/** The pages that have been deleted from each journal that the world still has. */
function missingPages(adventure: Adventure.Implementation): { entry: JournalEntry.Implementation; pages: Held }[] {
  const source: { journal: { _id: string | null; pages: Held }[] } = adventure.toObject();
  return source.journal.flatMap(({ _id, pages: all }) => {
    const entry = game.journal.get(_id ?? "");
    const held = entry?.toObject().pages ?? [];
    const pages = all.filter((page) => !held.some((each) => each._id === page._id));
    return entry && pages.length ? [{ entry, pages }] : [];
  });
}

const missingRegions = ({ flags }: Adventure.Implementation): Region[] =>
  (flags.errantry?.regions ?? [])
    .map((region) => ({ id: "", name: "", encounters: "", night: "", effects: "", ...region }))
    .filter(({ id }) => !(id in regions.value.byId));

async function adventureAt(id: string): Promise<Adventure.Implementation> {
  const adventure = await adventurePack().getDocument(id);
  if (!adventure) throw new Refusal(t("Adventure.gone"));
  return adventure;
}

/** The journal comes last, so that a world which has it has had the rest. */
async function addMissing(id: string): Promise<void> {
  const adventure = await adventureAt(id);
  const missing = missingFrom(adventure);
  async function add(data: Held, create: (typeof CREATE)[Field]): Promise<void> {
    // Foundry skips a document that it finds invalid, or that a module's hook stops.
    if (data.length && (await create(data)).length < data.length)
      throw new Refusal(t("Adventure.refused", { name: adventure.name }));
  }
  for (const field of ["folders", "actors", "items", "tables"] as const) await add(missing[field], CREATE[field]);
  for (const region of missingRegions(adventure)) await storeRegion.run(region);
  for (const { entry, pages } of missingPages(adventure)) {
    await add(pages, (data) =>
      entry.createEmbeddedDocuments("JournalEntryPage", data as JournalEntryPage.CreateData[], { keepId: true }),
    );
  }
  await add(missing.journal, CREATE.journal);
}

export const importJob = gmJob("importAdventure", addMissing, { durable: true });

/** By its name or its id. Opens its journal, and resolves to that. */
export async function importAdventure(given: unknown): Promise<JournalEntry.Implementation | null> {
  requireGm();
  const { _id: id } = readChoice({ name: "adventure" }, given, adventurePack().index.contents, ({ _id, name = "" }) => [
    _id.replace(/0+$/, ""),
    _id,
    name,
  ]);
  const adventure = await adventureAt(id);
  const { name, flags } = adventure;
  const { actors, items, tables, journal } = missingFrom(adventure);
  const pages = missingPages(adventure).flatMap((each) => each.pages);
  const count = [actors, items, tables, journal, pages, missingRegions(adventure)].flat().length;
  await importJob(id);
  notify("info", count ? plural("Adventure.imported", count, { name }) : t("Adventure.whole", { name }));
  const gameId = flags.errantry?.game ?? "";
  if (!gameIsOn(gameId)) notify("warn", t("Adventure.gameOff", { game: t(`Game.${gameId}`) }));
  const entry = game.journal.get(flags.errantry?.journal ?? "") ?? null;
  await openSheet(entry);
  return entry;
}
