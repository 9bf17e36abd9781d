import { t } from "../../../foundry/i18n.ts";
import { rollButton } from "../../../table/sheets/controls.ts";
import { actorOf, type Panel } from "../../../table/sheets/panels.ts";
import { askFate } from "./fate.ts";
import { forceSave } from "./force-save.ts";

/** The rolls that have no attribute tile of their own. */
export const otherRolls: Panel = {
  template: "sheets/errant-rolls",
  shown: ({ editable }) => editable,
  context: (view) => ({
    rolls: ["save", "opposed"].map((action) => {
      const name = t(`Errant.Long.${action}`);
      return { ...rollButton(view, name, { action }), name };
    }),
  }),
  actions: {
    askFate: (view) => askFate(actorOf(view)),
    forceSave: (view) => forceSave(actorOf(view)),
  },
};
