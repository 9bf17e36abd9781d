import type { Feature } from "../../table/feature.ts";
import { effectSettings } from "./battle/naturals.ts";
import { calls } from "./calls.ts";
import { characters } from "./characters.ts";
import { CheckCard } from "./check-card.ts";
import { FalchionRoll } from "./roll.ts";
import { checkRoller } from "./roller.ts";

export const falchion: Feature = {
  parts: [characters, calls],
  rolls: { FalchionRoll },
  settings: Object.values(effectSettings),
  rollers: [checkRoller],
  cards: { falchionCheck: CheckCard },
};
