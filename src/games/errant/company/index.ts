import type { Feature } from "../../../table/feature.ts";
import { company as state } from "./state.ts";

export const company: Feature = { settings: [state] };
