import type { Feature } from "../../../table/feature.ts";
import { forMacros } from "../../../table/input.ts";
import { createRunner, runnerCreator } from "./creator.ts";

export const creation: Feature = { creators: [runnerCreator], api: { createRunner: forMacros(createRunner) } };
