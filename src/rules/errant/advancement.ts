import { oneOf, whole } from "../arguments.ts";
import { ATTRIBUTES, type Attribute } from "./check.ts";
import type { Attributes } from "./creation.ts";
import { D10 } from "./dice.ts";
import { RENOWN } from "./renown.ts";

/** Each rise in Renown adds 1 to two different attributes. */
export function raiseAttributes(attributes: Attributes, first: Attribute, second: Attribute): Attributes {
  oneOf("first", first, ATTRIBUTES);
  const others = ATTRIBUTES.filter((attribute) => attribute !== first);
  oneOf("second", second, others);
  return { ...attributes, [first]: attributes[first] + 1, [second]: attributes[second] + 1 };
}

/** Whether someone has heard of the Errant, on a d10. */
export const isRecognised = ({ renown, die }: { renown: number; die: number }): boolean =>
  whole("die", die, D10) <= whole("renown", renown, RENOWN);
