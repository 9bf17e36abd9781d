import { redrawDock } from "../../../table/dock.ts";

export const PANEL_ID = "errantry-run";

/** Redraws the dock, and the run panel if it is open. The panel's own code is loaded only when it first opens. */
export function refreshRun(): void {
  void foundry.applications.instances.get(PANEL_ID)?.render();
  void redrawDock();
}
