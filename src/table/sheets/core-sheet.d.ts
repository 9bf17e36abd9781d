import type { DeepPartial } from "fvtt-types/utils";
import type { SheetContext, SheetDocument } from "./context.ts";

export type RenderOptions = DeepPartial<foundry.applications.api.DocumentSheetV2.RenderOptions>;
export type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;

export interface SheetOptions {
  classes?: string[];
  position?: { width?: number; height?: number };
  window?: { resizable?: boolean };
  form?: { submitOnChange?: boolean };
  actions?: object;
}

/**
 * `HandlebarsApplicationMixin(ActorSheetV2)` or `(ItemSheetV2)`, written out. The compiler never finishes checking a
 * mixin on top of the community's own type for it.
 */
export declare class CoreSheet extends foundry.applications.api.DocumentSheetV2<SheetDocument, SheetContext> {
  static DEFAULT_OPTIONS: SheetOptions;
  static PARTS: Record<string, Part>;
  protected _configureRenderParts(options: RenderOptions): Record<string, Part>;
  protected _prepareContext(options: RenderOptions): Promise<SheetContext>;
  protected _preparePartContext(partId: string, context: SheetContext, options: RenderOptions): Promise<SheetContext>;
  protected _renderHTML(context: SheetContext, options: RenderOptions): Promise<Record<string, HTMLElement>>;
  protected _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void;
  protected _onFirstRender(context: SheetContext, options: RenderOptions): Promise<void>;
  protected _onRender(context: SheetContext, options: RenderOptions): Promise<void>;
  protected _postRender(context: SheetContext, options: RenderOptions): Promise<void>;
  /** Only an actor's sheet has these. */
  protected _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<Actor.Implementation | null>;
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<Item.Implementation | null>;
}
