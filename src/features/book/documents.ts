// The book's Grimoires, Covenant, tables and creatures, as documents.
import { t } from "../../foundry/i18n.ts";
import { npcData } from "../../games/errant/combat/npc-data.ts";
import { bookId } from "../../games/errant/models/book.ts";
import { keyOf } from "../../rules/errant/book/chapter.ts";
import { escaped } from "../../rules/errant/book/markdown.ts";
import type { Draft } from "../../rules/errant/book/merge.ts";
import type { Book, Covenant, Grimoire, Table } from "../../rules/errant/book/types.ts";
import { pictureAfter, type Subject } from "../../rules/pictures/index.ts";
import type { ErrantNpc } from "../../rules/stat-blocks/types.ts";
import { fieldLabel } from "../importer/correction.ts";
import type { Batch } from "./store.ts";

export const paragraph = (text: string): string => text && `<p>${escaped(text)}</p>`;

export const credit = (): string => `<p><em>${escaped(t("Book.credit"))}</em></p>`;

export function readableBy(who: "gm" | "all"): Draft["fields"] {
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return { "ownership.default": who === "gm" ? NONE : OBSERVER };
}

const numbered = (path: string, lines: readonly string[], most = lines.length): Draft["fields"] =>
  Object.fromEntries(lines.slice(0, most).map((line, index) => [`${path}.${index + 1}`, line]));

const gearNamed = (name: string): Subject => ({ documentName: "Item", type: "errantGear", name });

const grimoireDraft = ({ number, name, description, condition, themes, miscasts }: Grimoire): Draft => ({
  id: bookId(`grimoire ${number}`),
  initial: {
    type: "errantGear",
    img: pictureAfter(gearNamed("Grimoire"), gearNamed(name)),
    "system.kind": "grimoire",
    "system.quarters": 1,
    ...readableBy("gm"),
  },
  fields: {
    name,
    "system.description": paragraph(description) + credit(),
    "system.grimoire.condition": condition,
    "system.grimoire.themes": themes,
    ...numbered("system.grimoire.miscasts", miscasts),
  },
});

/** The creator offers a player only the Covenants that they can see. */
const covenantDraft = ({ name, description, eminences, blessings, doctrines, woes }: Covenant): Draft => ({
  id: bookId(`covenant ${keyOf(name)}`),
  initial: { type: "errantCovenant", ...readableBy("all") },
  fields: {
    name,
    "system.description": paragraph(description) + credit(),
    "system.eminences": eminences,
    ...numbered("system.blessings", blessings, 2),
    ...numbered("system.doctrines", doctrines, 5),
    ...numbered("system.woes", woes, 20),
  },
});

const resultDraft = (total: number, fields: Draft["fields"]): Draft => ({
  id: bookId(`result ${total}`),
  fields: { range: [total, total], ...fields },
});

const tableDraft = ({ key, name, formula, first, entries, isSecret }: Table): Draft => ({
  id: bookId(`table ${key}`),
  initial: readableBy(isSecret ? "gm" : "all"),
  fields: { name, formula, description: credit() },
  children: entries.map((entry, index) => resultDraft(first + index, { description: paragraph(entry) })),
});

const grimoireTable = (grimoires: readonly Grimoire[]): Draft => ({
  id: bookId("table grimoires"),
  initial: readableBy("gm"),
  fields: { name: t("Book.Count.grimoires"), formula: `1d${grimoires.at(-1)?.number}`, description: credit() },
  children: grimoires.map(({ number, name }) =>
    resultDraft(number, { type: "document", name, documentUuid: `Item.${bookId(`grimoire ${number}`)}` }),
  ),
});

function creatureDraft(npc: ErrantNpc): Draft {
  const remarks = [...npc.notes, ...npc.unread].map(({ field, text }) => `${fieldLabel(field)} ${text}`);
  const notes = paragraph(npc.description) + paragraph(remarks.join(" · ")) + credit();
  const { items, type, ...data } = npcData(npc, notes);
  const seen = new Map<string, number>();
  const children = items.map(({ type, sort, ...item }) => {
    const key = `${type} ${keyOf(item.name)}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return { id: bookId(`${key} ${seen.get(key)}`), initial: { type, sort }, fields: byPath(item) };
  });
  const initial = { type, ...readableBy("gm") };
  return { id: bookId(`creature ${keyOf(npc.name)}`), initial, fields: byPath(data), children };
}

const byPath = (data: object): Draft["fields"] => ({ ...foundry.utils.flattenObject(data) });

export function documentsOf({ chapters }: Book): Batch[] {
  return chapters.flatMap(({ title: name, grimoires, covenants, tables, creatures }): Batch[] => {
    const batches: Batch[] = [
      { kind: "Item", name, drafts: [...grimoires.map(grimoireDraft), ...covenants.map(covenantDraft)] },
      {
        kind: "RollTable",
        name,
        drafts: [...tables.map(tableDraft), ...(grimoires[0] ? [grimoireTable(grimoires)] : [])],
      },
      { kind: "Actor", name, drafts: creatures.map(creatureDraft) },
    ];
    return batches.filter(({ drafts }) => drafts.length);
  });
}
