import { whole } from "../arguments.ts";
import { D10 } from "./dice.ts";
import { RENOWN } from "./renown.ts";

/** Whether someone has heard of the Errant, on a d10. */
export const isRecognised = ({ renown, die }: { renown: number; die: number }): boolean =>
  whole("die", die, D10) <= whole("renown", renown, RENOWN);
