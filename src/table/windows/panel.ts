import { attempt } from "../input.ts";
import { BaseApplication } from "./application.ts";
import { listenToControls } from "./controls.ts";

interface Kind {
  new (): Panel;
  readonly DEFAULT_OPTIONS: { readonly id?: string };
}

/** A window of which there is one, and whose controls each run a command. */
export abstract class Panel extends BaseApplication {
  /** By the control's `data-control` name. Each is given the control's value. */
  protected abstract readonly commands: Readonly<Record<string, (value: string) => unknown>>;

  static #opened(kind: Pick<Kind, "DEFAULT_OPTIONS">): Panel | undefined {
    return foundry.applications.instances.get(kind.DEFAULT_OPTIONS.id ?? "") as Panel | undefined;
  }

  static open(this: Kind): void {
    void (Panel.#opened(this) ?? new this()).render({ force: true });
  }

  /** Redraws the panel if it is open. */
  static refresh(): void {
    void Panel.#opened(this)?.render();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToControls(this.element, "change", ({ name, value }) => void attempt(() => this.commands[name]?.(value)));
  }
}
