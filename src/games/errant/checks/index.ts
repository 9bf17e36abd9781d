import type { Feature } from "../../../table/feature.ts";
import { forMacros } from "../../../table/input.ts";
import { lazy } from "../../../table/lazy.ts";
import { AidCard } from "./aid-card.ts";
import { OpposedCard, redrawRivals } from "./opposed-card.ts";

export const checks: Feature = {
  cards: { errantOpposed: OpposedCard, errantAid: AidCard },
  api: {
    dieOfFate: forMacros(lazy(() => import("./fate.ts"), "rollFate")),
    halfDie: forMacros(lazy(() => import("./fate.ts"), "rollHalfDie")),
  },
  ready: redrawRivals,
};
