import type { Feature } from "../../table/feature.ts";
import { characters } from "./characters.ts";
import { CheckCard } from "./check-card.ts";
import { ErrantRoll } from "./roll.ts";
import { checkRoller } from "./roller.ts";

export const errant: Feature = {
  parts: [characters],
  rolls: { ErrantRoll },
  rollers: [checkRoller],
  cards: { errantCheck: CheckCard },
};
