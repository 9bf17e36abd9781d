import { t } from "../../../foundry/i18n.ts";
import type { Feature } from "../../../table/feature.ts";
import { forMacros } from "../../../table/input.ts";
import { rollButton } from "../../../table/sheets/controls.ts";
import { extendSheets, type Panel } from "../../../table/sheets/panels.ts";
import { ErrantModel } from "../models/errant.ts";
import { NpcModel } from "../models/npc.ts";
import { AidCard } from "./aid-card.ts";
import { askFate, rollFate, rollHalfDie } from "./fate.ts";
import { OpposedCard, redrawRivals } from "./opposed-card.ts";

/** The rolls that have no attribute tile of their own. */
const otherRolls: Panel = {
  template: "sheets/errant-rolls.hbs",
  shown: ({ editable }) => editable,
  context: (view) => ({
    rolls: ["save", "opposed"].map((action) => {
      const name = t(`Errant.Long.${action}`);
      return { ...rollButton(view, name, { action }), name };
    }),
  }),
  actions: {
    askFate: ({ document }) => askFate(document as Actor.Implementation),
    forceSave: async ({ document }) => (await import("./force-save.ts")).forceSave(document as Actor.Implementation),
  },
};

export const checks: Feature = {
  cards: { errantOpposed: OpposedCard, errantAid: AidCard },
  api: { dieOfFate: forMacros(rollFate), halfDie: forMacros(rollHalfDie) },
  init(): void {
    extendSheets(ErrantModel, otherRolls);
    extendSheets(NpcModel, otherRolls);
  },
  ready: redrawRivals,
};
