import * as rules from "../rules/index.ts";
import type { Feature } from "../table/feature.ts";
import { forMacros } from "../table/input.ts";
import { roll } from "../table/rolls/pipeline.ts";

/** What `game.errantry` offers in every game. The games add their own members. */
export const api: Feature = { api: { rules, roll: forMacros(roll) } };
