import type { Data } from "../../protocol.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { redraw } from "../applications/dom.ts";
import { TextEditor } from "../applications/text-editor.ts";
import type { GivenOptions } from "../applications/types.ts";
import { Hooks } from "../core/hooks.ts";

/** A frameless part of the shell. It takes the place of the element that has its id. */
export class Panel extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = { tag: "section", window: { frame: false, positioned: false } };

  protected override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    redraw(content, ...children);
  }

  /** One write of many documents draws once. */
  protected redrawOn(...hooks: string[]): void {
    let due = false;
    const redrawSoon = (): void => {
      if (due) return;
      due = true;
      queueMicrotask(() => {
        due = false;
        void this.render();
      });
    };
    for (const hook of hooks) Hooks.on(hook, redrawSoon);
  }
}

export function changesTo(...documentNames: string[]): string[] {
  return documentNames.flatMap((name) => ["create", "update", "delete"].map((action) => action + name));
}

export function onDrop(element: HTMLElement, take: (data: Data, event: DragEvent) => Promise<void>): void {
  element.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    void take(TextEditor.implementation.getDragEventData(event), event);
  });
}
