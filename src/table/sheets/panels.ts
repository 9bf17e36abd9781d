import { render } from "../../foundry/templates.ts";
import type { ModelClass } from "../models/system.ts";

export type SheetDocument = Actor.Implementation | Item.Implementation;

/** What a panel may know of the sheet that it is on. */
export interface SheetView<System = unknown> {
  readonly document: SheetDocument;
  readonly system: System;
  readonly editable: boolean;
  /** The ids of the rows that this user has unfolded. */
  readonly unfolded: Set<string>;
  /** An element id that is the same after a redraw, so that focus can return to it. */
  readonly id: (...keys: string[]) => string;
  readonly redraw: () => Promise<unknown>;
}

export type Action<System> = (view: SheetView<System>, target: HTMLElement, event: MouseEvent) => unknown;

/** One block of a sheet. A sheet is a list of these, and has a tab for each that they name. */
export interface Panel<System = unknown> {
  /** Named by the key `Sheet.Tab.<tab>`. Without one, the panel stands above the tabs. */
  readonly tab?: string;
  /** Under `templates/`. It gets the context below, `rootId` and `editable`. */
  readonly template: string;
  readonly context: (view: SheetView<System>) => object | Promise<object>;
  readonly shown?: (view: SheetView<System>) => boolean;
  /** By `data-action`. Only a button with `data-browse` works for someone who may look but not edit. */
  readonly actions?: Readonly<Record<string, Action<System>>>;
  /** The item types that it lists. An actor takes no others. */
  readonly itemTypes?: readonly string[];
}

const extensions: { model: ModelClass<unknown>; panels: readonly Panel<never>[] }[] = [];

/** Adds panels to the sheet of every document with this model. `ActorModel` and `ItemModel` reach them all. */
export function extendSheets<System>(model: ModelClass<System>, ...panels: Panel<NoInfer<System>>[]): void {
  extensions.push({ model, panels });
}

/** A sheet's own panels, then those that other features added. */
export function panelsFor({ system }: SheetDocument, own: readonly Panel<never>[]): Panel[] {
  const added = extensions.filter(({ model }) => system instanceof model).flatMap(({ panels }) => panels);
  return [...own, ...added] as Panel[];
}

export function drawPanels(panels: readonly Panel[], view: SheetView): Promise<string[]> {
  const shared = { rootId: view.id(), editable: view.editable };
  return Promise.all(
    panels.map(async ({ template, context }) =>
      render(template.replace(/\.hbs$/, ""), { ...shared, ...(await context(view)) }),
    ),
  );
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
