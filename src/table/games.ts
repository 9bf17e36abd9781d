import { features, type Feature } from "./feature.ts";
import { Setting } from "./settings.ts";

const switches = new Map<string, Setting<boolean>>();
const owners = new Map<Feature, string>();

function claim(feature: Feature, id: string): void {
  owners.set(feature, id);
  feature.parts?.forEach((part) => claim(part, id));
}

/** Gives a game its switch, the world setting `<id>Enabled`. */
export function addGame(id: string, feature: Feature): Setting<boolean> {
  const setting = new Setting(`${id}Enabled`, { initial: true, requiresReload: true });
  switches.set(id, setting);
  claim(feature, id);
  return setting;
}

export const gameSwitches: ReadonlyMap<string, Setting<boolean>> = switches;

/** A game that is off is only left out of menus. Its actors and cards work as ever. */
export const gameIsOn = (id: string): boolean => switches.get(id)?.value ?? true;

/** Whether a feature belongs to a game that is on, or to none. */
export const isOffered = (feature: Feature): boolean => feature.offered?.() ?? gameIsOn(owners.get(feature) ?? "");

/** Options for Foundry's creation dialog that leave out the types of games that are off. */
export function offeredTypes(kind: "actors" | "items", all: readonly string[]): { types?: string[] } {
  const hidden = features.flatMap((feature) => (isOffered(feature) ? [] : Object.keys(feature[kind] ?? {})));
  const types = all.filter((type) => type !== "base" && !hidden.includes(type));
  // Foundry refuses an empty list.
  return hidden.length && types.length ? { types } : {};
}

/** The game that declares a type of actor or item, or "". */
export function gameOfType(type: string): string {
  const declaring = features.find(({ actors = {}, items = {} }) => type in actors || type in items);
  return (declaring && owners.get(declaring)) ?? "";
}

/** The features of this type's own game, and those of no game. */
export function featuresFor(type: string): Feature[] {
  const id = gameOfType(type);
  return features.filter((feature) => (owners.get(feature) ?? id) === id);
}
