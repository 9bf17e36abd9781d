import { numeral, t } from "../../../foundry/i18n.ts";
import { RENOWN, xpForRenown } from "../../../rules/errant/renown.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { fieldsPanel, vitalsPanel, type Vital } from "../../../table/sheets/blocks.ts";
import { control } from "../../../table/sheets/controls.ts";
import type { Panel, SheetView } from "../../../table/sheets/panels.ts";
import type { ErrantModel } from "../models/errant.ts";
import { abilityList, attributeTiles, gearList } from "./panels.ts";

const BACKGROUND = ["archetype", "ancestry", "alignment", "profession", "keepsake"];

function xpVital(view: SheetView<ErrantModel>): Vital {
  const { xp, renown } = view.system;
  const value = control(view, "xp");
  if (renown === RENOWN.max) return { value, filled: 1 };
  const [reached, next] = [xpForRenown(renown), xpForRenown(renown + 1)];
  return { value, outOf: numeral(next), filled: (xp - reached) / (next - reached) };
}

export class ErrantSheet extends ErrantryActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-errant"] };

  static override panels: Panel<ErrantModel>[] = [
    vitalsPanel((view) => {
      const { hp, renown } = view.system;
      return [
        { value: control(view, "hp.value"), outOf: numeral(hp.max), filled: hp.value / hp.max },
        xpVital(view),
        { label: t("Sheet.Errant.renown"), value: numeral(renown) },
      ];
    }),
    attributeTiles({ stored: true }),
    gearList,
    abilityList,
    fieldsPanel({ tab: "background", controls: (view) => BACKGROUND.map((path) => control(view, path)) }),
  ];
}
