// Writes drafts to the world. Every id is fixed, so an import that is cut short is finished by the next.
import { t } from "../../foundry/i18n.ts";
import { bookId } from "../../games/errant/models/book.ts";
import { dataOf, merge, type Changes, type Draft, type Stored } from "../../rules/errant/book/merge.ts";

type Kind = "Actor" | "Item" | "JournalEntry" | "RollTable";

/** Drafts of one kind, with a name for the progress bar. */
export interface Batch {
  readonly kind: Kind;
  readonly name: string;
  readonly drafts: readonly Draft[];
}

export interface Tally {
  created: number;
  updated: number;
  unchanged: number;
  /** The names of documents that have changes of the GM's. */
  readonly kept: string[];
}

/** What the four kinds of document have in common. */
interface Held {
  readonly name: string;
  toObject(): Stored & Partial<Record<"items" | "pages" | "results", readonly Stored[]>>;
  update(changes: object): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: object[] | undefined, options?: object): Promise<unknown>;
  updateEmbeddedDocuments(name: string, changes: object[] | undefined): Promise<unknown>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<unknown>;
}

interface Shelf {
  readonly find: (id: string) => Held | undefined;
  readonly create: (data: object[]) => Promise<readonly unknown[]>;
  readonly children?: { readonly name: string; readonly field: "items" | "pages" | "results" };
}

const KEEP = { keepId: true };

const SHELVES: Readonly<Record<Kind, Shelf>> = {
  Actor: {
    find: (id) => game.actors.get(id),
    create: (data) => Actor.implementation.createDocuments(data as Actor.CreateData[], { ...KEEP }),
    children: { name: "Item", field: "items" },
  },
  Item: {
    find: (id) => game.items.get(id),
    create: (data) => Item.implementation.createDocuments(data as Item.CreateData[], { ...KEEP }),
  },
  JournalEntry: {
    find: (id) => game.journal.get(id),
    create: (data) => JournalEntry.implementation.createDocuments(data as JournalEntry.CreateData[], { ...KEEP }),
    children: { name: "JournalEntryPage", field: "pages" },
  },
  RollTable: {
    find: (id) => game.tables.get(id),
    create: (data) => RollTable.implementation.createDocuments(data as RollTable.CreateData[], { ...KEEP }),
    children: { name: "TableResult", field: "results" },
  },
};

const nested = (changes: Changes): object => foundry.utils.expandObject(changes);

async function folderFor(type: Kind): Promise<string> {
  const id = bookId(`folder ${type}`);
  const sorting = type === "JournalEntry" ? "m" : "a";
  if (!game.folders.has(id))
    await Folder.implementation.create({ _id: id, name: t(`Book.Folder.${type}`), type, sorting }, { ...KEEP });
  return id;
}

/** Its own marks are written last, so that they never claim a child that is not there. */
async function update(held: Held, draft: Draft, { children }: Shelf, tally: Tally): Promise<void> {
  const source = held.toObject();
  const { changes, create, update, remove, isKept } = merge(draft, source, children && source[children.field]);
  const isChanged = Object.keys(changes).length > 0;
  if (children) {
    if (create.length) await held.createEmbeddedDocuments(children.name, create.map(dataOf).map(nested), { ...KEEP });
    if (update.length) await held.updateEmbeddedDocuments(children.name, update.map(nested));
    if (remove.length) await held.deleteEmbeddedDocuments(children.name, [...remove]);
  }
  if (isChanged) await held.update(nested(changes));
  tally[isChanged || update.length ? "updated" : "unchanged"]++;
  if (isKept) tally.kept.push(held.name);
}

export async function store({ kind, drafts }: Batch, tally: Tally): Promise<void> {
  const shelf = SHELVES[kind];
  const fresh: Draft[] = [];
  for (const draft of drafts) {
    const held = shelf.find(draft.id);
    if (held) await update(held, draft, shelf, tally);
    else fresh.push(draft);
  }
  if (!fresh.length) return;
  const folder = await folderFor(kind);
  const data = fresh.map((draft) => ({
    ...nested(dataOf(draft)),
    ...(shelf.children && { [shelf.children.field]: draft.children?.map(dataOf).map(nested) ?? [] }),
    folder,
  }));
  // Foundry skips a document that it finds invalid, or that a module's hook stops.
  if ((await shelf.create(data)).length < data.length) throw new Error(t("Book.refused"));
  tally.created += data.length;
}
