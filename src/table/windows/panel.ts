import { focusedPage } from "../../foundry/windows.ts";
import { attempt } from "../input.ts";
import { BaseApplication } from "./application.ts";
import { listenToControls } from "./controls.ts";
import { focusWindow, keepFocus } from "./focus.ts";

interface Kind {
  new (): Panel;
  readonly DEFAULT_OPTIONS: { readonly id?: string };
}

/** Foundry lists a window only once it is drawn, and what it shows may change while its template loads. */
const opening = new Map<object, Panel>();

/** A window of which there is one, and whose controls each run a command. */
export abstract class Panel extends BaseApplication {
  /** By the control's `data-control` name. Each is given the control's value. */
  protected abstract readonly commands: Readonly<Record<string, (value: string) => unknown>>;

  static #opened(kind: Pick<Kind, "DEFAULT_OPTIONS">): Panel | undefined {
    const listed = foundry.applications.instances.get(kind.DEFAULT_OPTIONS.id ?? "") as Panel | undefined;
    return listed ?? opening.get(kind);
  }

  static open(this: Kind): void {
    const panel = Panel.#opened(this) ?? new this();
    opening.set(this, panel);
    const opener = focusedPage().querySelector("button:focus-visible");
    const drawn = panel.render({ force: true }).finally(() => opening.delete(this));
    if (opener) panel.#borrowFocus(opener, drawn);
  }

  /** One who opens a panel by a key would otherwise have to Tab across the page to it, and back. */
  #borrowFocus(opener: Element, drawn: Promise<unknown>): void {
    this.addEventListener("close", keepFocus(opener), { once: true });
    void drawn.then(() => this.rendered && focusWindow(this.element));
  }

  /** Redraws the panel if it is open. Foundry queues this behind a drawing that is under way. */
  static refresh(): void {
    void Panel.#opened(this)?.render();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToControls(this.element, "change", ({ name, value }) => void attempt(() => this.commands[name]?.(value)));
  }
}
