import { houseList, type HouseEntry } from "../house.ts";

/** A1, house: the game's text names no attributes. */
export const houseAttributes = (): readonly HouseEntry[] => houseList("attributes");
