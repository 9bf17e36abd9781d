// The parts of an Errant's sheet that follow their life: how they began, how they rise, and how they rest.
import { t } from "../../../foundry/i18n.ts";
import { extraLanguages } from "../../../rules/errant/creation.ts";
import { fieldsPanel } from "../../../table/sheets/blocks.ts";
import { control } from "../../../table/sheets/controls.ts";
import type { Panel } from "../../../table/sheets/panels.ts";
import { takeDowntime, takeNightsRest } from "../company/rests.ts";
import { raiseRenown, rollRecognition, wasteMoney } from "../creation/advancement.ts";
import { createErrant } from "../creation/creator.ts";
import type { ErrantModel } from "../models/errant.ts";

const BACKGROUND = ["archetype", "ancestry", "alignment", "profession", "keepsake"];

interface Prompt {
  readonly tab?: string;
  readonly shown?: (errant: ErrantModel) => boolean;
  readonly text?: (errant: ErrantModel) => string;
  /** By the language key of the button. Beside a text, the first one stands out. */
  readonly buttons: Readonly<Record<string, (errant: ErrantModel) => unknown>>;
}

const prompt = ({ tab, shown, text, buttons }: Prompt): Panel<ErrantModel> => ({
  tab,
  template: "sheets/prompts",
  shown: ({ system, editable }) => editable && (shown?.(system) ?? true),
  context: ({ system }) => ({
    text: text?.(system),
    buttons: Object.keys(buttons).map((action, index) => ({ action, label: t(action), primary: text && !index })),
  }),
  actions: Object.fromEntries(Object.entries(buttons).map(([key, run]) => [key, ({ system }): unknown => run(system)])),
});

export const promptPanels = [
  prompt({
    shown: ({ archetype }) => !archetype,
    text: () => t("Creator.blank"),
    buttons: {
      "Creator.roll": ({ parent }) => createErrant({ actor: parent }),
      "Creator.random": ({ parent }) => createErrant({ actor: parent, dialog: false }),
    },
  }),
  prompt({
    shown: ({ hasRiseToTake }) => hasRiseToTake,
    text: ({ raisedTo }) => t("Renown.prompt", { renown: raisedTo + 1 }),
    buttons: { "Renown.raise": raiseRenown },
  }),
];

export const backgroundPanels = [
  fieldsPanel<ErrantModel>({
    tab: "background",
    controls(view) {
      const extra = extraLanguages(view.system.attributes.mind);
      const languages = control(view, "languages", extra ? { label: t("Creator.languages", { extra }) } : {});
      return [...BACKGROUND.map((path) => control(view, path)), languages];
    },
  }),
  prompt({
    tab: "background",
    buttons: {
      "Renown.waste": wasteMoney,
      "Renown.heardOf": rollRecognition,
      "Rest.night": ({ parent }) => takeNightsRest([parent]),
      "Rest.takeDowntime": ({ parent }) => takeDowntime([parent]),
    },
  }),
];
