import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { vitalsPanel } from "../../../table/sheets/blocks.ts";
import { control } from "../../../table/sheets/controls.ts";
import type { Panel } from "../../../table/sheets/panels.ts";
import type { LocationModel } from "../models/location.ts";

export class LocationSheet extends ErrantryActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-assets"], position: { height: 500 } };

  static override panels: Panel<LocationModel>[] = [vitalsPanel((view) => [{ value: control(view, "heat") }])];
}
