import { offeredTypes } from "../games.ts";
import type { ItemModel } from "../models/item.ts";

export class ErrantryItem extends Item {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const model = CONFIG.Item.dataModels[data?.type ?? ""] as Partial<typeof ItemModel> | undefined;
    return model?.icon ? { img: model.icon } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    data?: Item.CreateDialogData,
    operation?: Item.Database.DialogCreateOptions,
    options?: Item.CreateDialogOptions,
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, operation, Object.assign(offeredTypes(this.TYPES), options));
  }
}
