// F10: casting is the text's MND + FOC check. What it costs is a house default.
import { t } from "../../../foundry/i18n.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { Refusal } from "../../../table/input.ts";
import { itemsOf, systemOf } from "../../../table/models/system.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import { DrifterModel } from "../models/drifter.ts";
import { FalchionHexciteModel, FalchionSorceryModel, type Castable } from "../models/sorcery.ts";

export const castablesOf = (actor: Actor.Implementation): Castable[] => [
  ...itemsOf(actor, FalchionSorceryModel),
  ...itemsOf(actor, FalchionHexciteModel),
];

interface Price {
  /** What the dialog says before it is paid, and the card afterwards. */
  readonly note: string;
  readonly text: string;
  readonly edits: readonly Edit[];
  readonly isWithinMeans: boolean;
  readonly orRefuse: string;
}

function chargeOf({ parent: { id, name }, charges }: FalchionHexciteModel): Price {
  const orRefuse = t("Falchion.Cast.spent", { name });
  return {
    note: t("Falchion.Cast.costsCharge", { left: charges.value }),
    text: t("Falchion.Cast.paidCharge", { name }),
    edits: [{ item: id ?? "", path: "charges.value", add: -1, orRefuse }],
    isWithinMeans: charges.value > 0,
    orRefuse,
  };
}

/** A sorcery never takes the last HP. */
function tollOf({ parent, cost }: FalchionSorceryModel, caster: Actor.Implementation): Price | null {
  const { hp } = systemOf(caster, DrifterModel);
  const words = { name: nameOf(caster), sorcery: parent.name, cost };
  const orRefuse = t("Falchion.Cast.tooWeak", words);
  if (!cost) return null;
  return {
    note: t("Falchion.Cast.costsHp", words),
    text: t("Falchion.Cast.paidHp", words),
    edits: [
      { path: "hp.value", expect: { min: cost + 1 }, orRefuse },
      { path: "hp.value", add: -cost, range: { max: hp.max } },
    ],
    isWithinMeans: hp.value > cost,
    orRefuse,
  };
}

/** It is paid whether the casting works or not, so only a GM can take the roll back. */
export function payToCast(form: RollForm, cast: Castable): void {
  const price = cast instanceof FalchionHexciteModel ? chargeOf(cast) : tollOf(cast, form.actor);
  if (!price) return;
  const { note, text, edits, isWithinMeans, orRefuse } = price;
  if (!isWithinMeans) form.problems.push(new Refusal(orRefuse, "cast"));
  form.notes.push(note);
  form.costs.push({ key: "cast", describe: () => ({ text, edits, gmUndoes: true }) });
}
