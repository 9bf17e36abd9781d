import { whole } from "../arguments.ts";
import { D10 } from "./dice.ts";
import { MONEY } from "./money.ts";
import { RENOWN } from "./renown.ts";

/** One XP for each penny that is wasted, or lost in destroyed gear. */
export const xpForLoss = (pennies: number): number => whole("pennies", pennies, MONEY);

/** Whether someone has heard of the Errant, on a d10. */
export const isRecognised = ({ renown, die }: { renown: number; die: number }): boolean =>
  whole("die", die, D10) <= whole("renown", renown, RENOWN);
