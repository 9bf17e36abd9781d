import { templatePath } from "../../foundry/templates.ts";

export const SHEET_PARTS = {
  header: { template: templatePath("sheets/header") },
  tabs: { template: templatePath("sheets/tabs") },
  panels: { template: templatePath("sheets/panels"), scrollable: [""] },
  prose: { template: templatePath("sheets/prose") },
};

export const SHEET_OPTIONS = {
  classes: ["errantry", "e-sheet"],
  window: { resizable: true },
  // Fields save themselves one at a time. Core's handler would write them all, over other users' changes.
  form: { handler: (): Promise<void> => Promise.resolve() },
};
