import { numeral, t } from "../../../foundry/i18n.ts";
import { RENOWN, xpForRenown } from "../../../rules/errant/renown.ts";
import { vitalsPanel, type Vital } from "../../../table/sheets/blocks.ts";
import { control } from "../../../table/sheets/controls.ts";
import type { Panel, SheetView } from "../../../table/sheets/panels.ts";
import { archetypePanels } from "../archetypes/panels.ts";
import { combatPanels } from "../combat/panels.ts";
import { inventoryPanel } from "../inventory/panel.ts";
import type { ErrantModel } from "../models/errant.ts";
import { resourceOf } from "../models/resource.ts";
import { otherRolls } from "../rolls/panel.ts";
import { backgroundPanels, promptPanels } from "./background.ts";
import { abilityList, attributeTiles } from "./panels.ts";

function xpVital(view: SheetView<ErrantModel>): Vital {
  const { xp, renown } = view.system;
  const value = control(view, "xp");
  if (renown === RENOWN.max) return { value, filled: 1 };
  const [reached, next] = [xpForRenown(renown), xpForRenown(renown + 1)];
  return { value, outOf: numeral(next), filled: (xp - reached) / (next - reached) };
}

function resourceVitals({ parent }: ErrantModel): Vital[] {
  const resource = resourceOf(parent);
  if (!resource) return [];
  const { kind, value, max } = resource;
  return [{ label: t(`Archetype.Resource.${kind}`), value: numeral(value), outOf: numeral(max), filled: value / max }];
}

/** Such as "Tough Violent". */
export const kindOf = ({ ancestry, archetype }: ErrantModel): string =>
  t("Creator.summary", {
    ancestry: ancestry && t(`Models.Ancestry.${ancestry}`),
    archetype: archetype && t(`Models.Archetype.${archetype}`),
  }).trim();

export const errantPanels: Panel<ErrantModel>[] = [
  vitalsPanel((view) => {
    const { hp, renown } = view.system;
    return [
      { value: control(view, "hp.value"), outOf: numeral(hp.max), filled: hp.value / hp.max },
      ...resourceVitals(view.system),
      xpVital(view),
      { label: t("Sheet.Errant.renown"), value: numeral(renown) },
    ];
  }),
  attributeTiles({ stored: true }),
  inventoryPanel,
  otherRolls,
  ...combatPanels,
  ...archetypePanels,
  ...promptPanels,
  abilityList,
  ...backgroundPanels,
];
