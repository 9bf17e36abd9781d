import { gameIsOn } from "../../table/games.ts";

/** The game whose actors a paste becomes. */
export type Kind = "errant" | "falchion";

export const kindsOnOffer = (): Kind[] => (["errant", "falchion"] as const).filter(gameIsOn);
