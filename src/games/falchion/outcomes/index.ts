import type { Feature } from "../../../table/feature.ts";
import { houseOutcomes } from "../../../table/outcomes/house.ts";
import { effectTypes } from "./effects.ts";
import { general } from "./general.ts";
import { naturals } from "./naturals.ts";
import { road } from "./road.ts";

export const outcomes: Feature = { effectTypes, outcomes: [...naturals, ...houseOutcomes("falchion", general, road)] };
