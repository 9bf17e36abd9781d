import type { ActorModel } from "../models/actor.ts";

export class ErrantryActor extends Actor {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const model = CONFIG.Actor.dataModels[data?.type ?? ""] as Partial<typeof ActorModel> | undefined;
    return model?.icon ? { img: model.icon, texture: { src: model.icon } } : super.getDefaultArtwork(data);
  }
}
