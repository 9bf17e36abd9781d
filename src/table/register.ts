import { loadTemplates } from "../foundry/templates.ts";
import { amountRules, watchMaxima } from "./amounts.ts";
import { cardAddons } from "./cards/addons.ts";
import { cardIndexes } from "./cards/card-index.ts";
import { Card } from "./cards/card.ts";
import { registerChat } from "./cards/chat.ts";
import { automateNpcs, watchDeliveries } from "./cards/deliveries.ts";
import { ReportCard } from "./cards/report-card.ts";
import { calculations } from "./changes/edits.ts";
import { atMost } from "./changes/maxima.ts";
import { watchRecords } from "./changes/recovery.ts";
import { creators } from "./creation/creator.ts";
import { offerCreatorsInDirectory } from "./creation/index.ts";
import { ErrantryActor } from "./documents/actor.ts";
import { ErrantryMessage } from "./documents/chat-message.ts";
import { ErrantryItem } from "./documents/item.ts";
import type { Feature } from "./feature.ts";
import { addGame, gameIsOn } from "./games.ts";
import { refuseDropsOfWhatIsGone, takeDropsOnTokens } from "./gear/drops.ts";
import { gmJobs, takeOrders } from "./gm-jobs.ts";
import { firstLaunches, formats } from "./migration/on-load.ts";
import { ActorModel } from "./models/actor.ts";
import { ItemModel } from "./models/item.ts";
import { effectTypes } from "./outcomes/effects.ts";
import { addOutcomes } from "./outcomes/library.ts";
import { calls } from "./requests/call.ts";
import { procedures } from "./requests/procedure.ts";
import { answers } from "./rolls/answers.ts";
import { itemUses } from "./rolls/item-use.ts";
import { quickRolls } from "./rolls/pipeline.ts";
import { rollAddons, rollers } from "./rolls/roller.ts";
import { stakesEverywhere } from "./rolls/stakes.ts";
import { ErrantryActorSheet } from "./sheets/actor-sheet.ts";
import { ErrantryItemSheet } from "./sheets/item-sheet.ts";
import { launchers, registerDock } from "./windows/dock.ts";
import { keepTabKey } from "./windows/keyboard.ts";

const table: Feature = {
  cards: { report: ReportCard },
  calculations: { atMost },
  cardAddons: [answers],
  settings: [quickRolls, stakesEverywhere, automateNpcs],
  init(): void {
    Object.assign(CONFIG.Actor, { documentClass: ErrantryActor });
    Object.assign(CONFIG.Item, { documentClass: ErrantryItem });
    Object.assign(CONFIG.ChatMessage, { documentClass: ErrantryMessage });
    registerDock();
    offerCreatorsInDirectory();
    takeDropsOnTokens();
    refuseDropsOfWhatIsGone();
    void loadTemplates();
  },
  ready(): void {
    keepTabKey();
    watchDeliveries();
    watchRecords();
    takeOrders();
    watchMaxima();
  },
};

const withParts = (feature: Feature): Feature[] => [...(feature.parts ?? []).flatMap(withParts), feature];

/** Hands over what needs nothing of Foundry's. */
function enlist(feature: Feature, isOffered: () => boolean): void {
  rollers.push(...(feature.rollers ?? []));
  rollAddons.push(...(feature.rollAddons ?? []));
  itemUses.push(...(feature.itemUses ?? []));
  addOutcomes(feature.outcomes ?? [], "house");
  effectTypes.push(...(feature.effectTypes ?? []));
  calls.push(...(feature.calls ?? []));
  procedures.push(...(feature.procedures ?? []));
  creators.push(...(feature.creators ?? []));
  cardAddons.push(...(feature.cardAddons ?? []));
  cardIndexes.push(...(feature.indexes ?? []));
  formats.push(...(feature.formats ?? []));
  if (feature.firstLaunch) firstLaunches.push(feature.firstLaunch);
  amountRules.push(...(feature.amounts ?? []));
  Object.assign(calculations, feature.calculations);
  gmJobs.push(...(feature.jobs ?? []));
  for (const launcher of feature.launchers ?? [])
    launchers.push({ ...launcher, available: () => isOffered() && launcher.available() });
}

function configure(feature: Feature, offered: boolean): void {
  Object.assign(CONFIG.Actor.dataModels, feature.actors);
  Object.assign(CONFIG.Item.dataModels, feature.items);
  Object.assign(CONFIG.ChatMessage.dataModels, feature.cards);
  CONFIG.Dice.rolls.push(...(feature.rolls ?? []));
  for (const { document, sheet, types } of feature.sheets ?? []) {
    const options = { types: [...types], makeDefault: true, label: "ERRANTRY.title" };
    const documentClass = document === "Actor" ? Actor : Item;
    foundry.applications.apps.DocumentSheetConfig.registerSheet(documentClass, "errantry", sheet, options);
  }
  feature.settings?.forEach((setting) => setting.register(offered));
}

const byName = (classes: readonly { readonly name: string }[]): object =>
  Object.fromEntries(classes.map((each) => [each.name, each]));

/** `game.errantry`: each feature's own members, and the classes that a module may extend. */
function apiOf(features: readonly Feature[]): object {
  const merged = (member: "api" | "actors" | "items" | "cards"): object =>
    Object.fromEntries(features.flatMap((feature) => Object.entries(feature[member] ?? {})));
  const sheets = features.flatMap((feature) => feature.sheets ?? []).map(({ sheet }) => sheet);
  return {
    ...merged("api"),
    models: {
      Actor: merged("actors"),
      Item: merged("items"),
      ChatMessage: merged("cards"),
      ActorModel,
      ItemModel,
      Card,
    },
    rolls: byName(features.flatMap(({ rolls = [] }) => rolls)),
    sheets: byName([ErrantryActorSheet, ErrantryItemSheet, ...sheets]),
  };
}

/** Each step is a listener of its own, so that an error in one leaves the rest to run. */
export function registerSystem(games: Readonly<Record<string, Feature>>, others: readonly Feature[]): void {
  registerChat();
  const features: Feature[] = [];
  const add = (feature: Feature, gameId = ""): void => {
    const isOffered = feature.offered ?? ((): boolean => gameIsOn(gameId));
    features.push(feature);
    enlist(feature, isOffered);
    Hooks.once("init", () => configure(feature, isOffered()));
  };

  const switches = Object.entries(games).map(([id, feature]) =>
    addGame(
      id,
      withParts(feature).flatMap(({ actors, items }) => Object.keys({ ...actors, ...items })),
    ),
  );
  add({ settings: switches });
  add(table);
  for (const [id, whole] of Object.entries(games)) for (const feature of withParts(whole)) add(feature, id);
  for (const feature of others.flatMap(withParts)) add(feature);

  Hooks.once("init", () => void Object.assign(game, { errantry: apiOf(features) }));
  for (const { init, ready } of features) {
    if (init) Hooks.once("init", init);
    if (ready) Hooks.once("ready", ready);
  }
}
