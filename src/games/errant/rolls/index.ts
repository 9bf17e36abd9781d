import type { Feature } from "../../../table/feature.ts";
import { forMacros } from "../../../table/input.ts";
import { AidCard } from "./aid-card.ts";
import { call } from "./call.ts";
import { ErrantCheckCard } from "./card.ts";
import { rollFate, rollHalfDie } from "./fate.ts";
import { OpposedCard } from "./opposed-card.ts";
import { ErrantRoll } from "./roll.ts";
import { checkRoller } from "./roller.ts";

export const rolls: Feature = {
  rolls: [ErrantRoll],
  rollers: [checkRoller],
  calls: [call],
  cards: { errantCheck: ErrantCheckCard, errantOpposed: OpposedCard, errantAid: AidCard },
  api: {
    dieOfFate: forMacros(rollFate),
    halfDie: forMacros(rollHalfDie),
  },
};
