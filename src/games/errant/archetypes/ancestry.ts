import { t } from "../../../foundry/i18n.ts";
import type { Ancestry } from "../../../rules/errant/ancestry.ts";
import { ATTRIBUTES, type Attribute } from "../../../rules/errant/check.ts";
import type { Described } from "../../../table/changes/changes.ts";
import type { Ask } from "../../../table/rolls/ask.ts";
import { errantOf } from "../models/errant.ts";
import { costOf } from "./pay.ts";
import { ancestryEdits, ancestryReady } from "./resource.ts";

export const usingPower = (actor: Actor.Implementation, ancestry: Ancestry): Described => ({
  text: t("Ancestry.using", { power: t(`Models.Ancestry.${ancestry}`) }),
  edits: ancestryEdits(actor, ancestry),
});

/** The attribute to roll against: the one called for, unless an Adaptable Errant uses their power. */
export function askAdaptable(ask: Ask, called: Attribute): Attribute {
  const { actor } = ask;
  const errant = errantOf(actor);
  if (!errant || !(ancestryReady(actor, "adaptable") || ask.wasGiven("adapt"))) return called;
  const others = ATTRIBUTES.filter((id) => id !== called).map((id) => ({
    value: id,
    label: t(`Errant.Attribute.${id}`),
    aside: errant.score(id),
  }));
  const unused = { value: "", label: t("Ancestry.keep") };
  const adapted = ask.choice({ name: "adapt", label: t("Models.Ancestry.adaptable") }, [unused, ...others], "");
  if (!adapted) return called;
  const text = t("Ancestry.adapted", {
    used: t(`Errant.Attribute.${adapted}`),
    called: t(`Errant.Attribute.${called}`),
  });
  ask.costs.push(costOf(actor, "adaptable", () => ({ ...usingPower(actor, "adaptable"), text })));
  return adapted as Attribute;
}
