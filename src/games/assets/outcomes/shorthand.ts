// The effects of Errant Assets, as the house outcomes name them.
import type { OutcomeEffect } from "../../../rules/outcomes.ts";
import { byAmount } from "../../../table/outcomes/house.ts";

export const heat = byAmount("heat");
export const savvy = byAmount("savvy");
export const track = (what: string, amount = 1): OutcomeEffect => ({ type: "tracker", what, amount });
