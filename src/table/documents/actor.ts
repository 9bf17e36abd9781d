import { offeredTypes } from "../games.ts";
import { migrateOnLoad } from "../migration/on-load.ts";
import type { Data } from "../migration/steps.ts";
import type { ActorModel } from "../models/actor.ts";
import { fieldAt, type DataField } from "../models/fields.ts";

export class ErrantryActor extends Actor {
  static override migrateData(source: Data): Data {
    return super.migrateData(migrateOnLoad("Actor", source));
  }

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const model = CONFIG.Actor.dataModels[data?.type ?? ""] as Partial<typeof ActorModel> | undefined;
    return model?.icon ? { img: model.icon, texture: { src: model.icon } } : super.getDefaultArtwork(data);
  }

  /** The rules take only whole numbers within a stat's limits, so an effect may not push one past them. */
  override applyActiveEffects(...phase: []): void {
    super.applyActiveEffects(...phase);
    const { schema }: { schema?: DataField } = this.system;
    for (const path of Object.keys(foundry.utils.flattenObject(this.overrides))) {
      // Not the override's own value, which is undefined after a Custom change that nothing handles.
      const value: unknown = foundry.utils.getProperty(this, path);
      const field: unknown = path.startsWith("system.") && fieldAt(schema, path.slice("system.".length));
      if (field instanceof foundry.data.fields.NumberField) foundry.utils.setProperty(this, path, field.clean(value));
    }
  }

  /** Foundry would add a token's "+1" to the number that effects have changed, and so store their part for good. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    // A lone number may be drawn as a bar too.
    const hasValue = isBar && typeof foundry.utils.getProperty(this.system, attribute) === "object";
    const path = `system.${attribute}${hasValue ? ".value" : ""}`;
    const [stored, shown] = [this._source, this].map((data): unknown => foundry.utils.getProperty(data, path));
    if (!isDelta || typeof stored !== "number" || stored === shown)
      return super.modifyTokenAttribute(attribute, value, isDelta, hasValue);
    return this.update(foundry.utils.expandObject({ [path]: stored + value }));
  }

  static override createDialog(
    data?: Actor.CreateDialogData,
    operation?: Actor.Database.DialogCreateOptions,
    options?: Actor.CreateDialogOptions,
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, operation, Object.assign(offeredTypes(this.TYPES), options));
  }
}
