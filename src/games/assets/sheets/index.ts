import type { Feature } from "../../../table/feature.ts";
import { items } from "../models/index.ts";
import { AssetsItemSheet } from "./item-sheet.ts";
import { followReports } from "./location-alarm.ts";
import { followGuards } from "./location-plan.ts";
import { LocationSheet } from "./location-sheet.ts";
import { ObstacleSheet } from "./obstacle-sheet.ts";
import { OppositionSheet } from "./opposition-sheet.ts";
import { RunnerSheet } from "./runner-sheet.ts";
import { TrackerSheet } from "./tracker-sheet.ts";

export const sheets: Feature = {
  sheets: [
    { document: "Actor", sheet: RunnerSheet, types: ["runner"] },
    { document: "Actor", sheet: LocationSheet, types: ["location"] },
    { document: "Actor", sheet: OppositionSheet, types: ["opposition"] },
    { document: "Item", sheet: ObstacleSheet, types: ["assetsObstacle"] },
    { document: "Item", sheet: AssetsItemSheet, types: Object.keys(items) },
    { document: "Item", sheet: TrackerSheet, types: ["assetsTracker"] },
  ],
  ready(): void {
    followGuards();
    followReports();
  },
};
