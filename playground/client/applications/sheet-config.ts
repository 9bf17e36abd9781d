import { subtypesOf, type DocumentName } from "../../protocol.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { strict } from "../core/strict.ts";
import type { Document } from "../documents/index.ts";
import { ActiveEffectConfig, AdventureImporterV2, JournalEntrySheet, MacroConfig } from "./core-sheets.ts";
import type { DocumentSheetV2 } from "./document-sheet.ts";
import { RollTableSheet } from "./roll-table-sheet.ts";

interface Registration {
  id: string;
  cls: typeof DocumentSheetV2;
  default: boolean;
}

const CORE_SHEETS: Partial<Record<DocumentName, typeof DocumentSheetV2>> = {
  ActiveEffect: ActiveEffectConfig,
  Adventure: AdventureImporterV2,
  JournalEntry: JournalEntrySheet,
  Macro: MacroConfig,
  RollTable: RollTableSheet,
};

function registerSheet(
  { documentName }: { documentName: DocumentName },
  scope: string,
  cls: typeof DocumentSheetV2,
  { types, makeDefault = false }: { types?: string[]; makeDefault?: boolean } = {},
): void {
  const declared = subtypesOf(documentName, game.system);
  const id = `${scope}.${cls.name}`;
  for (const type of types ?? declared) {
    if (!declared.includes(type)) throw new Error(`${id} is for "${type}", which is no declared ${documentName} type.`);
    (CONFIG[documentName].sheetClasses[type] ??= {})[id] = { id, cls, default: makeDefault } satisfies Registration;
  }
}

export const DocumentSheetConfig = strict("DocumentSheetConfig", { registerSheet });

export function sheetClassFor(document: Document): typeof DocumentSheetV2 | undefined {
  const sheets = Object.values(
    CONFIG[document.documentName].sheetClasses[String(document._source.type)] ?? {},
  ) as Registration[];
  return (sheets.findLast((sheet) => sheet.default) ?? sheets.at(-1))?.cls ?? CORE_SHEETS[document.documentName];
}
