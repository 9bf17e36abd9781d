import { game } from "../core/game.ts";
import { strict } from "../core/strict.ts";
import { escapeHTML } from "../core/utils.ts";
import { cleanHTML, h } from "./dom.ts";

const LIFETIME_MS = 5000;

interface NotifyOptions {
  localize?: boolean;
  format?: Record<string, unknown>;
  permanent?: boolean;
  progress?: boolean;
}

export interface Notification {
  element: HTMLElement;
  remove(): void;
  update(change: NotifyOptions & { pct?: number; message?: string }): void;
}

export const notificationList = h("ol", { id: "notifications", "aria-live": "polite" });

/** As in Foundry, a notice is cleaned HTML, so a system must escape what users typed. */
function contentOf(message: string, { localize, format }: NotifyOptions): DocumentFragment {
  const values = Object.entries(format ?? {}).map(([key, value]) => [key, escapeHTML(value)] as const);
  const plain = localize ? game.i18n.localize(message) : message;
  return cleanHTML(format ? game.i18n.format(message, Object.fromEntries(values)) : plain);
}

function notify(message: string | Error, type = "info", options: NotifyOptions = {}): Notification {
  if (message instanceof Error) console.warn(message);
  const text = h("span", {}, contentOf(message instanceof Error ? message.message : message, options));
  const bar = h("progress", { value: 0 });
  const element = h("li", { class: `notification ${type}` }, text, options.progress && bar);
  const remove = element.remove.bind(element);
  notificationList.append(element);
  if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME_MS);
  return strict<Notification>("Notification", {
    element,
    remove,
    update(change): void {
      if (change.message) text.replaceChildren(contentOf(change.message, change));
      bar.value = change.pct ?? bar.value;
      if (bar.value >= 1) remove();
    },
  });
}

function notifier(type: string): (message: string | Error, options?: NotifyOptions) => Notification {
  return (message, options) => notify(message, type, options);
}

export const notifications = strict("ui.notifications", {
  notify,
  info: notifier("info"),
  success: notifier("success"),
  warn: notifier("warning"),
  error: notifier("error"),
  clear(): void {
    notificationList.replaceChildren();
  },
});
