import { offeredTypes } from "../games.ts";
import { migrateOnLoad } from "../migration/on-load.ts";
import type { Data } from "../migration/steps.ts";
import { holdToMaxima } from "../models/system.ts";
import { defaultPicture, refittedPicture } from "./pictures.ts";

export class ErrantryItem extends Item {
  static override migrateData(source: Data): Data {
    return super.migrateData(migrateOnLoad("Item", source));
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = defaultPicture("Item", data);
    return img ? { img } : super.getDefaultArtwork(data);
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Item["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const img = refittedPicture("Item", this._source, changes);
    if (img) changes.img = img;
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
