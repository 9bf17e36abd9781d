import { t } from "../../../foundry/i18n.ts";
import { liveChange, undoChange, wasUndone } from "../../../table/changes/changes.ts";
import { vitalsPanel } from "../../../table/sheets/blocks.ts";
import type { Panel } from "../../../table/sheets/panels.ts";
import { endCardId, type LocationModel } from "../models/location.ts";
import { isSeen } from "../trackers/meters.ts";
import { tierPanels, trackerPanels } from "../trackers/panels.ts";

const heatChange = (number: number): { card: string; key: string } => ({ card: endCardId(number), key: "0" });

const history: Panel<LocationModel> = {
  tab: "runs",
  template: "sheets/runs",
  shown: ({ system }) => isSeen(system),
  context: ({ system, editable }) => ({
    via: "action",
    runs: system.runs.toReversed().map(({ number, heat, state }) => ({
      text: t("Alarm.run", { number }),
      effect: `${t("Run.heat", { heat })} · ${state}`,
      undone: wasUndone(system.parent, heatChange(number)),
      undo: editable && liveChange(system.parent, heatChange(number)) && String(number),
    })),
  }),
  actions: {
    undoHeat: ({ system }, target) => undoChange(system.parent, heatChange(Number(target.getAttribute("value")))),
  },
};

// Heat is moved on the Trackers tab, where its cap and its spillover apply.
export const locationPanels: Panel<LocationModel>[] = [
  vitalsPanel(({ system }) => (isSeen(system) ? [{ label: t("Models.Assets.heat"), value: String(system.heat) }] : [])),
  ...trackerPanels,
  ...tierPanels("heat"),
  history,
];
