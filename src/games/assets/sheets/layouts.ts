import { schemaPanel } from "../../../table/sheets/blocks.ts";
import { layout, type RowButton } from "../../../table/sheets/panels.ts";
import { extendedPanel } from "../extended/panel.ts";
import { houseAttributes } from "../models/house-lists.ts";
import { LocationModel } from "../models/location.ts";
import { NarrativeModel } from "../models/narrative.ts";
import { RunnerModel } from "../models/runner.ts";
import { AssetsSkillModel } from "../models/skill.ts";
import { TrackerModel } from "../models/tracker.ts";
import { useNarrative } from "../rolls/narrative.ts";
import { tierPanels, trackerPanels } from "../trackers/panels.ts";
import { locationPanels } from "./location-sheet.ts";
import { runnerPanels } from "./runner-sheet.ts";

const itemPanels = [
  schemaPanel(() => ({
    attribute: { choices: Object.fromEntries(houseAttributes().map(({ id, label }) => [id, label])) },
  })),
];

const useButton: RowButton<NarrativeModel> = {
  id: "use",
  icon: "fa-solid fa-play",
  label: "Narrative.use",
  run: (item, event) => item.parent.actor && useNarrative(item, item.parent.actor, event),
};

export const layouts = [
  layout(RunnerModel, { panels: [...runnerPanels, ...trackerPanels, extendedPanel] }),
  layout(LocationModel, { panels: locationPanels }),
  layout(AssetsSkillModel, { panels: itemPanels }),
  layout<NarrativeModel>(NarrativeModel, { panels: itemPanels, rowButtons: [useButton] }),
  layout(TrackerModel, { panels: tierPanels() }),
];
