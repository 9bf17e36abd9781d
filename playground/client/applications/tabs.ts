import type { Data } from "../../protocol.ts";
import type { TabsConfig } from "./types.ts";

export function describeTabs(group: string, { tabs, labelPrefix }: TabsConfig, current: unknown): Record<string, Data> {
  const described = tabs.map((tab): [string, Data] => {
    const active = tab.id === current;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
    return [tab.id, { ...tab, group, active, cssClass, label }];
  });
  return Object.fromEntries(described);
}

export function showTab(content: HTMLElement, tab: string, group: string): void {
  const inGroup = `[data-group="${group}"]`;
  if (!content.querySelector(`.tabs ${inGroup}[data-tab="${tab}"]`)) {
    throw new Error(`No link inside a ".tabs" element names the tab "${tab}" of the group "${group}".`);
  }
  for (const element of content.querySelectorAll<HTMLElement>(`.tabs ${inGroup}, .tab${inGroup}`)) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
}
