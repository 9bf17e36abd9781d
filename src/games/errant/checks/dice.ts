import { pickedVisibility } from "../../../foundry/version.ts";

/** Rolls for a card that goes out at the visibility picked in the chat bar. */
export const rollDice = (formula: string): Promise<Roll> =>
  new Roll(formula).evaluate({ allowInteractive: pickedVisibility() !== "blind" });
