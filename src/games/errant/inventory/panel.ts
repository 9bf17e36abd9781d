import type { Panel, SheetView } from "../../../table/sheets/panels.ts";
import type { ErrantModel } from "../models/errant.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import { drawInventory, gearList } from "./draw.ts";
import { shop } from "./shop.ts";

const opened = ({ system, unfolded }: SheetView<ErrantModel>): ErrantGearModel | undefined =>
  gearOf(system.parent).find(({ id }) => unfolded.has(id));

export const inventoryPanel: Panel<ErrantModel> = {
  ...gearList,
  template: "sheets/inventory",
  context: (view) => drawInventory(view, opened(view)),
  actions: {
    ...gearList.actions,
    setPack: ({ system }, { dataset }) => system.parent.update({ system: { packOff: dataset.off === "true" } }),
    async openTile(view, { dataset: { tile = "" }, ownerDocument }) {
      const before = opened(view)?.id ?? "";
      view.unfolded.delete(before);
      if (tile !== before) view.unfolded.add(tile);
      await view.redraw();
      ownerDocument.getElementById(view.id(tile, tile === before ? "tile" : "close"))?.focus({ preventScroll: true });
    },
    shop: ({ system }) => shop(system),
  },
};
