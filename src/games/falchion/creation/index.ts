import type { Feature } from "../../../table/feature.ts";
import { forMacros } from "../../../table/input.ts";
import { createDrifter, drifterCreator } from "./creator.ts";

export const creation: Feature = { creators: [drifterCreator], api: { createDrifter: forMacros(createDrifter) } };
