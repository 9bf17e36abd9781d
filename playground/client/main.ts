/** Boots a page in Foundry's order: globals, the system's and modules' scripts, then `init`, `i18nInit`, `setup` and `ready`. */
import { renderMessage, renderRoll } from "./applications/chat-message.ts";
import { askToCreate, confirm } from "./applications/document-dialogs.ts";
import { h } from "./applications/dom.ts";
import { applications, Handlebars, ui } from "./applications/index.ts";
import { sheetClassFor } from "./applications/sheet-config.ts";
import { CONFIG } from "./core/config.ts";
import { connect, goOffline, listen, setDelay, settled, writeCount } from "./core/connection.ts";
import { game } from "./core/game.ts";
import { globals, namespaces } from "./core/globals.ts";
import { Hooks } from "./core/hooks.ts";
import { i18n } from "./core/i18n.ts";
import { fetchStrings, importScripts, listModules, loadStyles, packagesOf } from "./core/packages.ts";
import { ClientKeybindings, ClientSettings, GameTime, registerCoreSettings } from "./core/settings.ts";
import { strict } from "./core/strict.ts";
import { mergeObject } from "./core/utils.ts";
import { views } from "./core/views.ts";
import type { Views } from "./core/views.ts";
import { nextDice } from "./dice/faces.ts";
import { Roll } from "./dice/roll.ts";
import { receiveActivity, receiveWrite } from "./documents/receive.ts";
import { configureDocuments, loadDocuments, localizeSubtypes } from "./documents/world.ts";
import { renderCompendium } from "./shell/compendia.ts";
import { mountShell } from "./shell/index.ts";

async function boot(): Promise<void> {
  const world = await connect();
  const { manifest, userId } = world;
  const services = { settings: new ClientSettings(), keybindings: new ClientKeybindings(), time: new GameTime() };
  Object.assign(game, { userId, system: manifest, modules: listModules(world), i18n, ...services });
  CONFIG.Dice.rolls.push(Roll);
  configureDocuments(world);
  registerCoreSettings();
  const packages = packagesOf(world);
  const [strings] = await Promise.all([fetchStrings(packages), loadStyles(packages)]);
  await importScripts(packages);
  Hooks.callAll("init");
  mergeObject(i18n.translations, strings);
  localizeSubtypes();
  Hooks.callAll("i18nInit");
  loadDocuments(world);
  Hooks.callAll("setup");
  await mountShell(world);
  listen({ written: receiveWrite, activity: receiveActivity });
  game.ready = true;
  Hooks.callAll("ready");
}

function showFailure(error: unknown): never {
  document.body.prepend(h("p", { role: "alert" }, `The playground could not start. ${String(error)}`));
  throw error;
}

Object.assign(views, {
  ui,
  askToCreate,
  confirm,
  renderCompendium,
  renderMessage,
  renderRoll,
  sheetFor(document) {
    if (document.documentName === "JournalEntryPage") return document.parent?.sheet ?? null;
    const sheetClass = sheetClassFor(document);
    return sheetClass ? new sheetClass({ document }) : null;
  },
} satisfies Views);

Object.assign(Math, { clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max) });

const playground = {
  ready: boot().catch(showFailure),
  nextDice,
  setDelay,
  goOffline,
  settled,
  get writes(): number {
    return writeCount();
  },
};

export type Playground = typeof playground;

const foundry = strict("foundry", { ...namespaces, applications });
Object.assign(globalThis, { ...globals, foundry, ui, Handlebars, playground });
