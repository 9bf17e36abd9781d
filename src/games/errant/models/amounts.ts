// The amounts of an Errant's that are more than a stored number.
import { t } from "../../../foundry/i18n.ts";
import type { Amount, AmountRule } from "../../../table/amounts.ts";
import { errantOf, type ErrantModel } from "./errant.ts";
import { reliefOf } from "./harm.ts";
import { resourceOf } from "./resource.ts";

/** The path of the combat dice, Jettons or Favour that are left. What is stored is what has been spent. */
export const RESOURCE_LEFT = "resource.value";

function resourceAmount({ parent, resource: { spent } }: ErrantModel): Amount | null {
  const resource = resourceOf(parent);
  if (!resource || resource.kind === "sorceries") return null;
  const { kind, value, max } = resource;
  // More may have been spent than a maximum that has since fallen.
  const overspent = Math.max(0, spent - max);
  return {
    label: t(`Archetype.Resource.${kind}`),
    value,
    range: { min: 0, max },
    stops: true,
    set: (left) => parent.update({ system: { resource: { spent: max - left } } }),
    edits: (by) => [{ path: "resource.spent", add: by > 0 ? -by - overspent : -by, range: { max } }],
  };
}

export const errantAmounts: AmountRule = (document, path, usual) => {
  const errant = document instanceof Actor && errantOf(document);
  if (!errant) return null;
  if (path === RESOURCE_LEFT) return resourceAmount(errant);
  if (path !== "hp.value" || !usual) return null;
  const canRise = usual.value < usual.range.max;
  return { ...usual, edits: (by) => [...usual.edits(by), ...(by > 0 && canRise ? reliefOf(errant.parent) : [])] };
};
