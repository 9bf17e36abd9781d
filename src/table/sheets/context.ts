// What the sheets and the helpers that fill their contexts have in common.
export type SheetDocument = Actor.Implementation | Item.Implementation;

type Tab = foundry.applications.api.ApplicationV2.Tab;

/** What a sheet's templates read. Every part is given the same object. */
export interface SheetContext extends foundry.applications.api.DocumentSheetV2.RenderContext<SheetDocument> {
  /** A tab that is taken out of this is not drawn. */
  tabs: Record<string, Tab>;
  [key: string]: unknown;
}

/** What a helper needs of a sheet. */
export interface Sheet<System = unknown> {
  readonly document: SheetDocument;
  readonly system: System;
  readonly isEditable: boolean;
  /** The ids of the rows that this user has unfolded. */
  readonly unfolded: Set<string>;
  /** An element id that is the same after a redraw, so that focus can return to it. */
  idFor(...keys: string[]): string;
}

export interface ActorSheet<System = unknown> extends Sheet<System> {
  readonly actor: Actor.Implementation;
}

/** Rich text as this user may read it. */
export const enrich = (html: string, document: SheetDocument): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets: document.isOwner,
    relativeTo: document,
    rollData: document.getRollData(),
  });

export const typeLabel = ({ documentName, type }: { documentName: string; type: string }): string =>
  game.i18n.localize(`TYPES.${documentName}.${type}`);
