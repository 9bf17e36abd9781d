import { DialogV2 } from "./dialog.ts";
import { formRow, h } from "./dom.ts";

interface PickerOptions {
  current?: string | null;
  callback?: (path: string, picker: FilePicker) => unknown;
}

/** The playground has no files to browse, so it asks for a path. */
export class FilePicker {
  callback: NonNullable<PickerOptions["callback"]> | null;
  readonly #current: PickerOptions["current"];

  constructor({ current, callback }: PickerOptions = {}) {
    this.#current = current;
    this.callback = callback ?? null;
  }

  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  /** Resolves once the window is open, as in Foundry. The choice goes to the callback. */
  browse(): Promise<this> {
    const field = h("input", { class: "pg-field", name: "path", value: this.#current, autofocus: true });
    return new Promise((resolve) => {
      const content = h("div", {}, formRow("Path", field));
      void DialogV2.input({ window: { title: "Choose a file" }, content, render: () => resolve(this) }).then(
        (answer) => answer && this.callback?.(String(answer.path), this),
      );
    });
  }
}
