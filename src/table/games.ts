import { SystemSetting } from "./settings.ts";

const switches = new Map<string, SystemSetting<boolean>>();
const gameByType = new Map<string, string>();

/** Gives a game its types of actor and item, and its switch: the world setting `<id>Enabled`. */
export function addGame(id: string, types: readonly string[]): SystemSetting<boolean> {
  const setting = new SystemSetting<boolean>(`${id}Enabled`, { initial: true, requiresReload: true });
  switches.set(id, setting);
  for (const type of types) gameByType.set(type, id);
  return setting;
}

export const gameSwitches: ReadonlyMap<string, SystemSetting<boolean>> = switches;

/** A game that is off is only left out of menus. Its actors and cards work as ever. */
export const gameIsOn = (id: string): boolean => switches.get(id)?.value ?? true;

/** The game that declares a type of actor or item, or "". */
export const gameOfType = (type: string): string => gameByType.get(type) ?? "";

/** Options for Foundry's creation dialog that leave out the types of games that are off. */
export function offeredTypes(all: readonly string[]): { types?: string[] } {
  const own = all.filter((type) => type !== "base");
  const types = own.filter((type) => gameIsOn(gameOfType(type)));
  // Foundry refuses an empty list.
  return types.length && types.length < own.length ? { types } : {};
}
