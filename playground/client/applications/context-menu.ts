import { game } from "../core/game.ts";
import { generation } from "../core/generation.ts";
import { deprecated, unsupported } from "../core/strict.ts";
import { closest, h, icon, parseHTML } from "./dom.ts";

type Condition = boolean | ((target: HTMLElement) => unknown);

/** v13 reads `name`, `condition` and `callback`. v14 reads `label`, `visible` and `onClick`. */
export interface MenuEntry {
  icon?: string;
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: Event, target: HTMLElement) => unknown;
}

/** One of the playground's own entries, in this generation's shape. */
export function menuEntry(
  label: string,
  classes: string,
  visible: Condition,
  act: (target: HTMLElement) => unknown,
): MenuEntry {
  const markup = icon(classes).outerHTML;
  return generation === 13
    ? { icon: markup, name: label, condition: visible, callback: act }
    : { icon: markup, label, visible, onClick: (_event, target) => act(target) };
}

function checkShape(entry: MenuEntry): void {
  for (const key of generation === 13 ? ["label", "visible", "onClick"] : ["name", "condition", "callback"]) {
    if (!(key in entry)) continue;
    if (generation === 14) deprecated(`A context menu entry's "${key}"`);
    throw new Error(`A context menu entry has no "${key}" in Foundry v13.`);
  }
}

function renderEntry(entry: MenuEntry, target: HTMLElement): HTMLElement {
  const picture = entry.icon ?? "";
  const item = h(
    "li",
    { class: "context-item", role: "menuitem", tabindex: 0 },
    generation === 13 || picture.includes("<") ? parseHTML(picture) : icon(picture),
    h("span", {}, game.i18n.localize(entry.label ?? entry.name ?? "")),
  );
  item.addEventListener("click", (event) => {
    closeContextMenu();
    if (generation === 13) entry.callback?.(target);
    else entry.onClick?.(event, target);
  });
  item.addEventListener("keydown", (event) => {
    if (event.key === "Enter") item.click();
  });
  return item;
}

/** Returns whether a menu was open. */
export function closeContextMenu(): boolean {
  const menu = document.getElementById("context-menu");
  menu?.remove();
  return menu !== null;
}

export class ContextMenu {
  menuItems: MenuEntry[];

  constructor(
    container: HTMLElement,
    selector: string,
    menuItems: MenuEntry[],
    { jQuery = generation === 13, eventName = "contextmenu" } = {},
  ) {
    if (jQuery) unsupported("a ContextMenu without `jQuery: false`");
    menuItems.forEach(checkShape);
    this.menuItems = menuItems;
    container.addEventListener(eventName, (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      event.stopPropagation();
      this.#open(target, event as MouseEvent);
    });
  }

  static get implementation(): typeof ContextMenu {
    return ContextMenu;
  }

  #open(target: HTMLElement, { clientX, clientY }: MouseEvent): void {
    closeContextMenu();
    const items = this.menuItems
      .filter((entry) => {
        const condition = entry.visible ?? entry.condition ?? true;
        return typeof condition === "function" ? condition(target) : condition;
      })
      .map((entry) => renderEntry(entry, target));
    if (items.length === 0) return;
    const menu = h("nav", { id: "context-menu" }, h("menu", { class: "context-items", role: "menu" }, ...items));
    document.body.append(menu);
    menu.style.left = `${String(Math.min(clientX, innerWidth - menu.offsetWidth - 4))}px`;
    menu.style.top = `${String(Math.min(clientY, innerHeight - menu.offsetHeight - 4))}px`;
    items[0]?.focus();
  }
}
