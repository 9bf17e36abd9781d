import type { Feature } from "../../../table/feature.ts";

export const creation: Feature = {};
