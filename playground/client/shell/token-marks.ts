/** What Foundry draws on a token: its bars, its status icons, its light and whether it sees. */
import { h, icon } from "../applications/dom.ts";
import { CONST } from "../core/config.ts";
import { showsIcon } from "../documents/active-effect.ts";
import type { Actor, TokenDocument } from "../documents/index.ts";

export const BARS = ["bar1", "bar2"] as const;

export function statusIcons(actor: Actor | null): HTMLElement {
  const shown = actor?.appliedEffects.filter((effect) => effect.img && showsIcon(effect)) ?? [];
  const icons = shown.map(({ img, name }) =>
    h("img", { class: "token-effect", src: img, alt: name, "data-tooltip-text": name }),
  );
  return h("span", { class: "token-effects" }, ...icons);
}

/** A row of the list counts as a token under the pointer. */
export function bars(token: TokenDocument): HTMLElement[] {
  const { NONE, HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  if (token.displayBars === NONE || !(token.isOwner || [HOVER, ALWAYS].includes(token.displayBars))) return [];
  return BARS.flatMap((name) => {
    const bar = token.getBarAttribute(name);
    return bar?.type === "bar"
      ? [h("progress", { class: name, value: bar.value, max: bar.max, "aria-label": bar.attribute })]
      : [];
  });
}

function mark(name: string, label: string, classes: string): HTMLElement {
  return h("span", { class: name, role: "img", "aria-label": label, "data-tooltip-text": label }, icon(classes));
}

/** A new scene has token vision on, so a player whose token lacks sight is shown no map. */
export function sightMark({ sight, actor, isOwner }: TokenDocument): HTMLElement | false {
  const blind = isOwner && Boolean(actor?.hasPlayerOwner) && !sight.enabled;
  return blind && mark("token-blind", "No vision: its player would see no map", "fa-solid fa-eye-slash");
}

export function lightMark({ light: { bright, dim } }: TokenDocument): HTMLElement | false {
  const label = `Light: bright ${String(bright)}, dim ${String(dim)}`;
  return bright + dim > 0 && mark("token-light", label, "fa-solid fa-fire");
}
