import type { Feature } from "../../table/feature.ts";
import { alarmPool } from "./alarm/index.ts";
import { calls } from "./calls.ts";
import { characters } from "./characters.ts";
import { extendedTests } from "./extended/index.ts";
import { house } from "./house-lists/index.ts";
import { pools } from "./pool/index.ts";
import { savvy } from "./savvy/index.ts";
import { sheets } from "./sheets/index.ts";
import { trackers } from "./trackers/index.ts";

export const assets: Feature = {
  parts: [characters, sheets, house, pools, savvy, alarmPool, trackers, extendedTests, calls],
  rolling: () => import("./rolling.ts"),
};
