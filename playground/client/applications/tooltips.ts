import { game } from "../core/game.ts";
import { closest, h } from "./dom.ts";

const DELAY_MS = 500;
const GAP = 6;

function show(tooltip: HTMLElement, target: HTMLElement): void {
  const { tooltip: markup, tooltipText } = target.dataset;
  // As in Foundry, `data-tooltip` is a language key or HTML, and an empty one stands for the `aria-label`.
  if (tooltipText === undefined && markup) tooltip.innerHTML = game.i18n.localize(markup);
  else tooltip.textContent = tooltipText ?? target.ariaLabel;
  if (!target.isConnected || !tooltip.hasChildNodes()) return;
  document.body.append(tooltip);
  const box = target.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const left = Math.max(GAP, Math.min(box.left + (box.width - width) / 2, innerWidth - width - GAP));
  const top = box.bottom + GAP + height > innerHeight ? box.top - GAP - height : box.bottom + GAP;
  Object.assign(tooltip.style, { left: `${left}px`, top: `${top}px` });
}

export function activateTooltips(): void {
  const tooltip = h("aside", { id: "tooltip", role: "tooltip" });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hide = (): void => {
    clearTimeout(timer);
    tooltip.remove();
  };
  for (const type of ["pointerout", "pointerdown", "keydown"]) document.addEventListener(type, hide, true);
  document.addEventListener("pointerover", (event) => {
    hide();
    const target = closest(event, "[data-tooltip], [data-tooltip-text]");
    if (target) timer = setTimeout(show, DELAY_MS, tooltip, target);
  });
}
