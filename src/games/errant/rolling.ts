import { t } from "../../foundry/i18n.ts";
import { nameOf } from "../../table/actors.ts";
import { MODIFIER } from "../../table/input.ts";
import type { RollAddon } from "../../table/rolls/roller.ts";
import { castingRoller } from "./archetypes/casting-roller.ts";
import { beforeChecks } from "./archetypes/check-options.ts";
import { attackRoller } from "./combat/attack-roller.ts";
import { isDown } from "./combat/harm.ts";
import { reactionInChecks } from "./combat/reaction-offer.ts";
import { encumbranceOf } from "./inventory/load.ts";
import { errantOf } from "./models/errant.ts";
import { checkRoller } from "./roller.ts";

const warnOfTheFallen: RollAddon = {
  warnings: ({ actor }) => (errantOf(actor) && isDown(actor) ? [t("Harm.cannotAct", { name: nameOf(actor) })] : []),
};

/** The table decides whether a phys or skill Check is bodily work. A stabilise Check always counts the load. */
const encumbrance: RollAddon = {
  terms(ask, tags) {
    const on = tags.includes("errant.stabilise");
    if (!on && !tags.includes("errant.phys") && !tags.includes("errant.skill")) return [];
    const value = Math.min(encumbranceOf(ask.actor), MODIFIER.max);
    const offer = { id: "encumbrance", label: t("Inventory.encumbrance"), value, on };
    // A macro that asks for it still works on a day when there is none.
    return value || ask.wasGiven("use") ? ask.offers([offer]) : [];
  },
};

/** The plain Check comes last, since it takes any roll. */
export const rollers = [attackRoller, castingRoller, checkRoller];

export const addons = [encumbrance, reactionInChecks, warnOfTheFallen, beforeChecks];
