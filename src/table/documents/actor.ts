import { offeredTypes } from "../games.ts";
import type { ActorModel } from "../models/actor.ts";

export class ErrantryActor extends Actor {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const model = CONFIG.Actor.dataModels[data?.type ?? ""] as Partial<typeof ActorModel> | undefined;
    return model?.icon ? { img: model.icon, texture: { src: model.icon } } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    data?: Actor.CreateDialogData,
    operation?: Actor.Database.DialogCreateOptions,
    options?: Actor.CreateDialogOptions,
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, operation, { ...offeredTypes("actors", this.TYPES), ...options } as never);
  }
}
