import type { Data, DocumentName } from "../../protocol.ts";
import { CONFIG, CONST } from "../core/config.ts";
import { game } from "../core/game.ts";
import { expandObject, getProperty, mergeObject } from "../core/utils.ts";
import type { Document } from "../documents/index.ts";
import { ApplicationV2 } from "./application.ts";
import { FilePicker } from "./file-picker.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { ApplicationOptions, GivenOptions, RenderOptions } from "./types.ts";

export function typeLabel(documentName: DocumentName, type?: unknown): string {
  return CONFIG[documentName].documentClass.defaultName({ type: type as string | undefined });
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    editPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    actions: { editImage: this.#onEditImage },
    form: { handler: this.#onSubmit },
  };

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    return `${typeLabel(this.document.documentName, this.document._source.type)}: ${this.document.name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as number);
  }

  get isEditable(): boolean {
    if (this.document.inCompendium) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission as number);
  }

  protected override _initializeApplicationOptions(options: GivenOptions): ApplicationOptions {
    const uniqueId = `${this.constructor.name}-${(options.document as Document).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  protected override _canRender(): undefined {
    if (!this.isVisible) throw new Error(`You may not view this ${this.document.documentName}.`);
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      rootId: this.id,
    };
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  protected override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Buttons are form controls too, so a read-only sheet loses them all, tab buttons included. */
  protected _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  protected _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  protected _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, extra?: Data): Data {
    const changes = mergeObject(this._processFormData(event, form, formData), extra);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  protected async _processSubmitData(_event: Event, _form: HTMLFormElement, data: Data, options?: Data): Promise<void> {
    await this.document.update(data, options);
  }

  static async #onSubmit(
    this: DocumentSheetV2,
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
    { updateData, ...options }: Data = {},
  ): Promise<void> {
    if (!this.isEditable) return;
    const data = this._prepareSubmitData(event, form, formData, updateData as Data | undefined);
    await this._processSubmitData(event, form, data, options);
  }

  /** The form carries the choice, as in Foundry. */
  static async #onEditImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
    const path = target.dataset.edit;
    if (!(target instanceof HTMLImageElement) || !path) throw new Error("editImage needs an <img> with data-edit.");
    const callback = (chosen: string): void => {
      target.setAttribute("src", chosen);
      if (this.options.form.submitOnChange) this.form?.dispatchEvent(new SubmitEvent("submit", { cancelable: true }));
    };
    await new FilePicker({ current: getProperty(this.document._source, path) as string, callback }).browse();
  }
}
