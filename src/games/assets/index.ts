import type { Feature } from "../../table/feature.ts";
import { alarmPool } from "./alarm/index.ts";
import { creation } from "./creation/index.ts";
import { extendedTests } from "./extended/index.ts";
import { house } from "./house-lists/index.ts";
import { incidents } from "./incidents/index.ts";
import { models } from "./models/index.ts";
import { obstacles } from "./obstacles/index.ts";
import { outcomes } from "./outcomes/index.ts";
import { rolls } from "./rolls/index.ts";
import { runs } from "./run/index.ts";
import { savvy } from "./savvy/index.ts";
import { sheets } from "./sheets/index.ts";
import { trackers } from "./trackers/index.ts";

export const assets: Feature = {
  parts: [
    models,
    house,
    rolls,
    savvy,
    alarmPool,
    trackers,
    extendedTests,
    obstacles,
    incidents,
    runs,
    outcomes,
    creation,
    sheets,
  ],
};
