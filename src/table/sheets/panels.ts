import { render } from "../../foundry/templates.ts";
import type { ModelClass } from "../models/system.ts";

export type SheetDocument = Actor.Implementation | Item.Implementation;

/** What a panel may know of the sheet that it is on. */
export interface SheetView<System = unknown> {
  readonly document: SheetDocument;
  readonly system: System;
  readonly editable: boolean;
  readonly layouts: readonly Layout[];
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
  /** Under `templates/`, with no extension. It gets the context below, `rootId` and `editable`. */
  readonly template: string;
  readonly context: (view: SheetView<System>) => object | Promise<object>;
  readonly shown?: (view: SheetView<System>) => boolean;
  /** By `data-action`. Only a button with `data-browse` works for someone who may look but not edit. */
  readonly actions?: Readonly<Record<string, Action<System>>>;
  /** The item types that it lists. An actor takes no others. */
  readonly itemTypes?: readonly string[];
}

export interface RowButton<System> {
  readonly id: string;
  /** Font Awesome classes. */
  readonly icon: string;
  /** A language key, which is given the item's `{name}`. */
  readonly label: string;
  readonly shown?: (system: System) => boolean;
  /** Whether it works for someone who may look but not edit. */
  readonly browse?: boolean;
  readonly run: (system: System, event: MouseEvent) => unknown;
}

interface Parts<System> {
  /** What the header calls such a document, where there is more to say than its type. */
  readonly kind?: (system: System) => string;
  /** For the sheet of each document with the model. */
  readonly panels?: readonly Panel<System>[];
  /** For the row of each item with the model, on its actor's sheet. */
  readonly rowButtons?: readonly RowButton<System>[];
}

export interface Layout extends Parts<never> {
  readonly model: ModelClass<unknown>;
}

/** What sheets show of one model. `ActorModel` and `ItemModel` stand for all that extend them. */
export const layout = <System>(model: ModelClass<System>, parts: Parts<NoInfer<System>>): Layout => ({
  model,
  ...parts,
});

export const layoutsOf = ({ layouts }: SheetView, system: unknown): Parts<unknown>[] =>
  layouts.filter(({ model }) => system instanceof model) as Parts<unknown>[];

export function drawPanels(panels: readonly Panel[], view: SheetView): Promise<string[]> {
  const shared = { rootId: view.id(), editable: view.editable };
  return Promise.all(
    panels.map(async ({ template, context }) => render(template, { ...shared, ...(await context(view)) })),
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

export const actorOf = ({ document }: SheetView): Actor.Implementation => document as Actor.Implementation;
