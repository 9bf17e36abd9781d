import type { Feature } from "../../../table/feature.ts";
import { houseOutcomes } from "../../../table/outcomes/house.ts";
import { effectTypes } from "./effects.ts";
import { general } from "./general.ts";
import { talk } from "./talk.ts";
import { trade } from "./trade.ts";

export const outcomes: Feature = { effectTypes, outcomes: houseOutcomes("assets", general, trade, talk) };
