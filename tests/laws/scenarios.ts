import { bribes } from "./actions/bribes.ts";
import { camp } from "./actions/camp.ts";
import { creators } from "./actions/creators.ts";
import { downtime } from "./actions/downtime.ts";
import { falchion, falls, hexcites } from "./actions/falchion.ts";
import { fight } from "./actions/fight.ts";
import { heist } from "./actions/heist.ts";
import { journey } from "./actions/journey.ts";
import { magic } from "./actions/magic.ts";
import { obstacles } from "./actions/obstacles.ts";
import { outcomes } from "./actions/outcomes.ts";
import { retainers } from "./actions/retainers.ts";
import { renown } from "./actions/renown.ts";
import { countermeasures, security } from "./actions/security.ts";
import { treasure } from "./actions/treasure.ts";

export const SCENARIOS = [
  camp,
  creators,
  renown,
  magic,
  journey,
  fight,
  treasure,
  retainers,
  downtime,
  bribes,
  outcomes,
  heist,
  obstacles,
  security,
  countermeasures,
  falchion,
  falls,
  hexcites,
];
