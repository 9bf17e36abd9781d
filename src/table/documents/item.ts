import { offeredTypes } from "../games.ts";
import { migrateOnLoad } from "../migration/on-load.ts";
import type { Data } from "../migration/steps.ts";
import type { ItemModel } from "../models/item.ts";
import { holdToMaxima } from "../models/system.ts";

export class ErrantryItem extends Item {
  static override migrateData(source: Data): Data {
    return super.migrateData(migrateOnLoad("Item", source));
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const model = CONFIG.Item.dataModels[data?.type ?? ""] as Partial<typeof ItemModel> | undefined;
    return model?.icon ? { img: model.icon } : super.getDefaultArtwork(data);
  }

  override prepareData(): void {
    super.prepareData();
    holdToMaxima(this);
  }

  static override createDialog(
    data?: Item.CreateDialogData,
    operation?: Item.Database.DialogCreateOptions,
    options?: Item.CreateDialogOptions,
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, operation, Object.assign(offeredTypes(this.TYPES), options));
  }
}
