import { camp } from "./actions/camp.ts";
import { falchion } from "./actions/falchion.ts";
import { fight } from "./actions/fight.ts";
import { heist } from "./actions/heist.ts";

export const SCENARIOS = [camp, fight, heist, falchion];
