import { isPlainObject } from "../../objects.ts";
import type { Data } from "../../protocol.ts";
import { CONFIG, type Enricher } from "../core/config.ts";
import { strict } from "../core/strict.ts";
import { CONTENT_LINKS } from "./content-links.ts";
import { h, parseHTML } from "./dom.ts";

/** Wraps the output of an enricher that has an `onRender`, and calls that whenever it enters the page. */
class HTMLEnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}
customElements.define("enriched-content", HTMLEnrichedContentElement);

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? [node] : textNodes(node)));
}

function wrap(element: HTMLElement, { id, onRender }: Enricher): HTMLElement {
  if (!onRender) return element;
  if (!id) throw new Error("An enricher with onRender needs an id.");
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id);
  wrapper.append(element);
  return wrapper;
}

async function applyEnricher(root: Node, config: Enricher, options: Data): Promise<void> {
  for (const text of textNodes(root)) {
    // Last match first, so that splitting the node leaves the earlier offsets true.
    for (const match of [...text.data.matchAll(config.pattern)].reverse()) {
      const element = await config.enricher(match, options);
      if (!element) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      const parent = matched.parentElement;
      const alone = config.replaceParent && parent?.textContent === match[0];
      (alone ? parent : matched).replaceWith(wrap(element, config));
    }
  }
}

async function enrichHTML(content: string | null | undefined, options: Data = {}): Promise<string> {
  const root = parseHTML(content ?? "");
  if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const config of [CONTENT_LINKS, ...CONFIG.TextEditor.enrichers]) await applyEnricher(root, config, options);
  const holder = h("template");
  holder.content.append(root);
  return holder.innerHTML;
}

function getDragEventData(event: DragEvent): Data {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return isPlainObject(data) ? data : {};
  } catch {
    // Anything can be dropped on a page, and only a document's drag data is JSON.
    return {};
  }
}

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- Systems extend it, as they do Foundry's.
class TextEditor {
  static enrichHTML = enrichHTML;
  static getDragEventData = getDragEventData;

  static get implementation(): typeof TextEditor {
    return CONFIG.ux.TextEditor as typeof TextEditor;
  }
}

const StrictTextEditor = strict("TextEditor", TextEditor);
CONFIG.ux.TextEditor = StrictTextEditor;

export { StrictTextEditor as TextEditor };
