import type { Data } from "../../protocol.ts";
import { strictInstances } from "../core/strict.ts";
import type { RenderOptions } from "./types.ts";

/**
 * The steps that ApplicationV2 leaves empty for a subclass to fill in. An application that asks for a member that the
 * playground lacks throws.
 */
export class ApplicationLifecycle extends EventTarget {
  protected _canRender(_options: RenderOptions): false | undefined {
    return undefined;
  }

  protected _renderHTML(_context: Data, _options: RenderOptions): unknown {
    throw new Error(`${this.constructor.name} must define _renderHTML.`);
  }

  protected _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must define _replaceHTML.`);
  }

  protected _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  protected _preRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  protected _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  protected _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  protected _postRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  protected _preClose(_options: Data): Promise<void> {
    return Promise.resolve();
  }

  protected _onClose(_options: Data): void {
    // Nothing to release.
  }

  protected _onClickAction(_event: MouseEvent, _target: HTMLElement): void {
    // An action with no handler may belong to an element inside the application.
  }
}

strictInstances("ApplicationV2", ApplicationLifecycle);
