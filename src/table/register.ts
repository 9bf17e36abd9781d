import { loadPartials } from "../foundry/templates.ts";
import { followLog } from "./cards/card-index.ts";
import { registerChat } from "./cards/chat.ts";
import { ReportCard } from "./cards/report-card.ts";
import { deliveries } from "./changes/deliveries.ts";
import { redrawOnChanges } from "./changes/notes.ts";
import { registerDock } from "./dock.ts";
import { ErrantryActor } from "./documents/actor.ts";
import { ErrantryMessage } from "./documents/chat-message.ts";
import { ErrantryItem } from "./documents/item.ts";
import { addFeature, features, type Feature } from "./feature.ts";
import { addGame, isOffered } from "./games.ts";
import { takeOrders } from "./gm-queue.ts";
import { keepTabKey } from "./keyboard.ts";
import { quickRolls } from "./rolls/pipeline.ts";
import { stakesEverywhere } from "./rolls/stakes.ts";

const table: Feature = {
  parts: [deliveries],
  cards: { report: ReportCard },
  settings: [quickRolls, stakesEverywhere],
  init(): void {
    Object.assign(CONFIG.Actor, { documentClass: ErrantryActor });
    Object.assign(CONFIG.Item, { documentClass: ErrantryItem });
    Object.assign(CONFIG.ChatMessage, { documentClass: ErrantryMessage });
    registerChat();
    registerDock();
    takeOrders();
    redrawOnChanges();
    void loadPartials();
  },
  ready: keepTabKey,
};

/** Foundry stores Roll and sheet classes by name, so the name must not depend on the bundler. */
const named = <Class extends object>(target: Class, name: string): Class =>
  Object.defineProperty(target, "name", { value: name });

function register(feature: Feature): void {
  Object.assign(CONFIG.Actor.dataModels, feature.actors);
  Object.assign(CONFIG.Item.dataModels, feature.items);
  Object.assign(CONFIG.ChatMessage.dataModels, feature.cards);
  for (const [name, roll] of Object.entries(feature.rolls ?? {})) CONFIG.Dice.rolls.push(named(roll, name) as never);
  for (const { document, sheet, name, types } of feature.sheets ?? []) {
    const options = { types: [...types], makeDefault: true, label: "ERRANTRY.title" };
    const documentClass = document === "Actor" ? Actor : Item;
    foundry.applications.apps.DocumentSheetConfig.registerSheet(documentClass, "errantry", named(sheet, name), options);
  }
  feature.settings?.forEach((setting) => setting.register(isOffered(feature)));
}

export function registerSystem(games: Readonly<Record<string, Feature>>, others: readonly Feature[]): void {
  const switches = Object.entries(games).map(([id, feature]) => addGame(id, feature));
  [...Object.values(games), ...others, table].forEach(addFeature);
  Hooks.once("init", () => {
    followLog();
    switches.forEach((setting) => setting.register(true));
    features.forEach(register);
    Object.assign(game, { errantry: Object.assign({}, ...features.map(({ api }) => api)) as object });
    features.forEach((feature) => feature.init?.());
  });
  Hooks.once("ready", () => features.forEach((feature) => feature.ready?.()));
}
