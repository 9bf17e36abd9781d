import type { RollAddon } from "../../table/rolls/roller.ts";
import { askExtended } from "./extended/ask.ts";
import { poolRollers } from "./pool/roller.ts";
import { trackerTerms } from "./trackers/terms.ts";

export const rollers = poolRollers;

export const addons: RollAddon[] = [{ terms: trackerTerms }, { terms: askExtended }];
