// Errant's own effects, as the house outcomes name them.
import type { OutcomeEffect } from "../../../rules/outcomes.ts";
import { byAmount } from "../../../table/outcomes/house.ts";

export const tire = byAmount("exhaustion");
export const pennies = byAmount("pennies");
export const snuff: OutcomeEffect = { type: "snuff" };
export const delay: OutcomeEffect = { type: "explorationTurn" };
export const deplete = (what: string): OutcomeEffect => ({ type: "deplete", what });
