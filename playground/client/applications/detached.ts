// What v14 adds to ApplicationV2, so that an application can have a browser window of its own.
import type { ApplicationV2 } from "./application.ts";
import { h } from "./dom.ts";
import type { RenderOptions } from "./types.ts";

const parents = new WeakMap<object, ApplicationV2>();

/** The page that an application opens in. */
export const pageOf = (app: object): Document => parents.get(app)?.element.ownerDocument ?? document;

export const detaching = {
  get parent(): ApplicationV2 | null {
    return parents.get(this) ?? null;
  },

  /** The child opens in this application's window, and closes with it. */
  renderChild(this: ApplicationV2, child: ApplicationV2, options: RenderOptions = {}): Promise<ApplicationV2> {
    parents.set(child, this);
    this.addEventListener("close", () => parents.get(child) === this && void child.close(), { once: true });
    child.addEventListener("close", () => parents.delete(child), { once: true });
    return child.render({ force: true, ...options });
  },

  detachWindow(this: ApplicationV2): Promise<ApplicationV2> {
    const popup = open("", "", `popup,width=${String(innerWidth)},height=${String(innerHeight)}`);
    if (!popup) throw new Error("The browser refused to open a window.");
    const styles = Array.from(document.querySelectorAll("style, link[rel=stylesheet]"), (each) => each.cloneNode(true));
    popup.document.head.append(h("base", { href: document.baseURI }), ...styles);
    popup.document.body.className = document.body.className;
    popup.document.body.append(this.element);
    parents.delete(this);
    this.addEventListener("close", () => popup.close(), { once: true });
    return Promise.resolve(this);
  },
};
