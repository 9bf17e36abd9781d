import { clamp } from "../../rules/numbers.ts";
import { addToAmount, amountAt } from "../amounts.ts";
import { offeredTypes } from "../games.ts";
import { attempt } from "../input.ts";
import { migrateOnLoad } from "../migration/on-load.ts";
import type { Data } from "../migration/steps.ts";
import { fieldAt, type DataField } from "../models/fields.ts";
import { holdToMaxima } from "../models/system.ts";
import { defaultPicture, refittedPicture } from "./pictures.ts";

export class ErrantryActor extends Actor {
  static override migrateData(source: Data): Data {
    return super.migrateData(migrateOnLoad("Actor", source));
  }

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = defaultPicture("Actor", data);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Actor["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const img = refittedPicture("Actor", this._source, changes);
    if (!img) return;
    changes.img = img;
    const path = "prototypeToken.texture.src";
    const token: unknown = foundry.utils.getProperty(changes, path) ?? this.prototypeToken.texture.src;
    if (!this.isToken && token === this._source.img) foundry.utils.setProperty(changes, path, img);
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

  override prepareData(): void {
    super.prepareData();
    holdToMaxima(this);
  }

  /** A token's "+1" is a step, as on a sheet. Foundry would write a sum, with the part that effects have added. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    // A lone number may be drawn as a bar too.
    const hasValue = isBar && typeof foundry.utils.getProperty(this.system, attribute) === "object";
    const path = hasValue ? `${attribute}.value` : attribute;
    const amount = amountAt(this, path);
    if (!amount) return super.modifyTokenAttribute(attribute, value, isDelta, hasValue);
    if (!isDelta) return super.modifyTokenAttribute(attribute, clamp(value, amount.range), false, hasValue);
    const by = Math.round(value);
    const updates = { [`system.${path}`]: clamp(amount.value + by, amount.range) };
    if (Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates))
      await attempt(() => addToAmount(this, path, by));
    return this;
  }

  static override createDialog(
    data?: Actor.CreateDialogData,
    operation?: Actor.Database.DialogCreateOptions,
    options?: Actor.CreateDialogOptions,
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, operation, Object.assign(offeredTypes(this.TYPES), options));
  }
}
