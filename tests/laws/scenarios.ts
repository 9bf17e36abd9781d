import { camp } from "./actions/camp.ts";
import { falchion } from "./actions/falchion.ts";
import { fight } from "./actions/fight.ts";
import { heist } from "./actions/heist.ts";
import { treasure } from "./actions/treasure.ts";

export const SCENARIOS = [camp, fight, treasure, heist, falchion];
