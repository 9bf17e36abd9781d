import type { Data } from "../../protocol.ts";
import { unsupported } from "../core/strict.ts";
import type { ApplicationV2 } from "./application.ts";
import { parseHTML } from "./dom.ts";
import { loadTemplates, renderTemplate } from "./handlebars.ts";
import type { RenderOptions } from "./types.ts";

interface Part {
  template: string;
  id?: string;
  classes?: string[];
  templates?: string[];
  /** Selectors within the part. An empty one means the part itself. */
  scrollable?: string[];
}

function onlyRoot(html: string, partId: string): HTMLElement {
  const { children } = parseHTML(html);
  const [root] = children;
  if (children.length === 1 && root) return document.adoptNode(root) as HTMLElement;
  throw new Error(`The part "${partId}" must render one root element, and rendered ${String(children.length)}.`);
}

function focusSelector(part: HTMLElement): string | undefined {
  const focused = part.querySelector(":focus");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  const name = focused?.getAttribute("name");
  return focused && name ? `${focused.localName}[name="${CSS.escape(name)}"]` : undefined;
}

/** Only focus and scrolling survive. Typed text, the caret and open details are lost, as in Foundry. */
function replacePart(prior: HTMLElement, next: HTMLElement, scrollable: string[]): void {
  const within = (part: HTMLElement, selector: string): Element | null =>
    selector ? part.querySelector(selector) : part;
  const focus = focusSelector(prior);
  const scrolls = scrollable.map((selector) => {
    const box = within(prior, selector);
    return { selector, top: box?.scrollTop, left: box?.scrollLeft };
  });
  prior.replaceWith(next);
  if (focus) next.querySelector<HTMLElement>(focus)?.focus();
  for (const { selector, top, left } of scrolls) within(next, selector)?.scrollTo({ top, left });
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    #descriptor(partId: string): Part {
      const part = this.#descriptors[partId];
      if (!part) throw new Error(`${this.constructor.name} has no part "${partId}".`);
      for (const option of ["root", "forms"]) if (option in part) unsupported(`a part's ${option} option`);
      return part;
    }

    protected _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    protected override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((partId) => this.#descriptor(partId));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    /** As in Foundry, every part is handed the same context object. */
    protected _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    protected override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const { template, id, classes = [] } = this.#descriptor(partId);
        const html = await renderTemplate(template, await this._preparePartContext(partId, context, options));
        const root = (rendered[partId] = onlyRoot(html, partId));
        root.dataset.applicationPart = partId;
        root.classList.add(...classes);
        if (id) root.id = `${this.id}-${id}`;
      }
      return rendered;
    }

    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Data): void {
      for (const [partId, element] of Object.entries(result)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        if (prior) replacePart(prior, element, this.#descriptor(partId).scrollable ?? []);
        else content.append(element);
        this._attachPartListeners(partId, element, options);
        this.#parts[partId] = element;
      }
    }

    protected _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {
      // A subclass binds its own.
    }

    protected override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
