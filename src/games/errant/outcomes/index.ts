import type { Feature } from "../../../table/feature.ts";
import { houseOutcomes } from "../../../table/outcomes/house.ts";
import { body } from "./body.ts";
import { effectTypes } from "./effects.ts";
import { gambits, general } from "./general.ts";
import { explorationTurnEffect, loseTurn, lostTurnOnCards } from "./lost-turn.ts";
import { talk } from "./talk.ts";
import { wits } from "./wits.ts";

export const outcomes: Feature = {
  effectTypes: [...effectTypes, explorationTurnEffect],
  cardAddons: [lostTurnOnCards],
  jobs: [loseTurn],
  outcomes: houseOutcomes("errant", general, gambits, body, wits, talk),
};
