import { DOCUMENT_NAMES, DOCUMENTS, subtypesOf } from "../../protocol.ts";
import type { DocumentName, World, WorldPack } from "../../protocol.ts";
import { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { generation } from "../core/generation.ts";
import { Localization } from "../core/i18n.ts";
import { worldCollection } from "./collections.ts";
import { CompendiumCollection } from "./compendium.ts";
import { ActiveEffectTypeDataModel } from "./effect-changes.ts";
import {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
} from "./index.ts";
import { withoutPreparing } from "./schema.ts";

/** `foundry.documents`. A new kind needs a class here, a row in the protocol's table and an entry in CONFIG. */
export const documentClasses = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
};

/** A stored document that cannot be built is reported and left out, and stays on the server. */
function load(name: DocumentName, world: World): void {
  for (const source of world.collections[DOCUMENTS[name].collection] ?? []) {
    try {
      if (DOCUMENTS[name].coreTypes && !subtypesOf(name, game.system).includes(String(source.type))) {
        throw new Error(`${name} "${source._id}" has the type "${String(source.type)}", which is not declared.`);
      }
      const document = withoutPreparing(() => new CONFIG[name].documentClass(source, { strict: false }));
      worldCollection(name).set(source._id, document);
    } catch (error) {
      worldCollection(name).invalidDocumentIds.add(source._id);
      reportError(error);
    }
  }
}

/** Before `init`: the classes that a system may replace, and the settings that it may read. */
export function configureDocuments(world: World): void {
  for (const documentClass of Object.values(documentClasses)) {
    CONFIG[documentClass.documentName].documentClass = documentClass;
  }
  if (generation === 14) CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  load("Setting", world);
}

/** Before `i18nInit`. */
export function localizeSubtypes(): void {
  for (const name of DOCUMENT_NAMES) {
    const { dataModels, typeLabels } = CONFIG[name];
    const declared = subtypesOf(name, game.system);
    for (const type of declared) typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const [type, model] of Object.entries(dataModels)) {
      if (!declared.includes(type)) throw new Error(`system.json does not declare the ${name} subtype "${type}".`);
      Localization.localizeDataModel(model);
    }
  }
}

/** Before `setup`. */
export function loadDocuments(world: World): void {
  const names = DOCUMENT_NAMES.filter((name) => DOCUMENTS[name].primary && name !== "Setting");
  for (const name of names) {
    Object.assign(game, { [DOCUMENTS[name].collection]: worldCollection(name) });
    load(name, world);
  }
  const packs = [
    ...(game.system.packs ?? []).map((pack) => new CompendiumCollection(pack, world.indexes[pack.name] ?? [])),
    ...((world.collections.packs ?? []) as WorldPack[]).map((pack) => new CompendiumCollection(pack, pack.documents)),
  ];
  game.packs = new Collection(packs.map((pack) => [pack.collection, pack]));
  for (const user of game.users) {
    user.active = world.activeUserIds.includes(user.id);
    if (user.isSelf) game.user = user;
  }
  for (const name of names) for (const document of worldCollection(name)) document.prepareData();
}
