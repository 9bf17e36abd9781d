import { game } from "../core/game.ts";
import { closest, h, icon, iconButton } from "./dom.ts";
import type { HeaderControl, Position, WindowOptions } from "./types.ts";

/** Windows stay below the playground's top bar. */
const TOP_EDGE = 52;

export interface WindowFrame {
  header: HTMLElement;
  icon: HTMLElement;
  title: HTMLElement;
  close: HTMLElement;
  content: HTMLElement;
  resize: HTMLElement | undefined;
}

export function buildFrame(element: HTMLElement, options: WindowOptions, controls: HeaderControl[]): WindowFrame {
  const control = (label: string, classes: string, action: string): HTMLElement =>
    iconButton(label, classes, { class: "header-control pg-icon-button", "data-action": action });
  const parts = {
    icon: icon("window-icon"),
    title: h("h1", { class: "window-title" }),
    close: control("Close Window", "fa-solid fa-xmark", "close"),
    content: document.createElement(options.contentTag),
    resize: options.resizable ? h("div", { class: "window-resize-handle" }) : undefined,
  };
  const buttons = controls.map((entry) => control(game.i18n.localize(entry.label), entry.icon, entry.action));
  const header = h("header", { class: "window-header" }, parts.icon, parts.title, ...buttons, parts.close);
  parts.content.classList.add("window-content", ...options.contentClasses);
  element.append(header, parts.content, parts.resize ?? "");
  return { header, ...parts };
}

function onDrag(handle: HTMLElement, element: HTMLElement, move: (start: DOMRect, x: number, y: number) => void): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || closest(down, "button")) return;
    const start = element.getBoundingClientRect();
    const follow = (event: PointerEvent): void => {
      move(start, event.clientX - down.clientX, event.clientY - down.clientY);
    };
    const stop = (): void => {
      handle.removeEventListener("pointermove", follow);
    };
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", follow);
    handle.addEventListener("lostpointercapture", stop, { once: true });
  });
}

export function makeMovable(element: HTMLElement, frame: WindowFrame, place: (position: Position) => unknown): void {
  onDrag(frame.header, element, (start, x, y) => place({ left: start.left + x, top: start.top + y }));
  if (!frame.resize) return;
  onDrag(frame.resize, element, (start, x, y) =>
    place({ width: Math.max(start.width + x, 0), height: Math.max(start.height + y, TOP_EDGE) }),
  );
}

/** Sizes a window, centres it unless told where it goes, and keeps it on the screen. Returns where it ended up. */
export function placeWindow(element: HTMLElement, position: Position): Position {
  for (const side of ["width", "height"] as const) {
    const length = position[side];
    element.style[side] = typeof length === "number" ? `${length}px` : "";
  }
  const spareX = innerWidth - element.offsetWidth;
  const spareY = innerHeight - element.offsetHeight;
  const left = Math.round(Math.max(0, Math.min(position.left ?? spareX / 2, spareX)));
  const top = Math.round(Math.max(TOP_EDGE, Math.min(position.top ?? spareY / 2, spareY)));
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}
