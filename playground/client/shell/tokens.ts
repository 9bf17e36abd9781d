import { h, iconButton } from "../applications/dom.ts";
import type { GivenOptions } from "../applications/types.ts";
import { canvas } from "../documents/index.ts";
import { changesTo, Panel } from "./panel.ts";

type Token = (typeof canvas.tokens.placeables)[number];

function tokenAt(element: HTMLElement): Token | undefined {
  const id = element.closest<HTMLElement>("[data-token-id]")?.dataset.tokenId;
  return canvas.tokens.placeables.find((token) => token.id === id);
}

function renderToken(token: Token): HTMLElement {
  const toggle = (action: string, label: string, classes: string, pressed: boolean): HTMLElement =>
    iconButton(`${label} ${token.name}`, classes, {
      id: `${action}-${token.id}`,
      "data-action": action,
      "aria-pressed": String(pressed),
    });
  return h(
    "li",
    { class: "pg-entry", "data-token-id": token.id },
    h(
      "button",
      { type: "button", class: "pg-entry-name", "data-action": "sheet", disabled: !token.actor?.visible },
      h("img", { src: token.actor?.img, alt: "" }),
      token.name,
    ),
    token.isOwner && toggle("control", "Select", "fa-solid fa-expand", token.controlled),
    toggle("target", "Target", "fa-solid fa-bullseye", token.isTargeted),
  );
}

/** Stands in for the canvas. As there, Shift adds to the selection or the targets. */
export class TokenList extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "tokens",
    actions: {
      sheet: (_event, target) => tokenAt(target)?.actor?.sheet?.render({ force: true }),
      control(event, target): void {
        const token = tokenAt(target);
        if (token?.controlled) token.release();
        else token?.control({ releaseOthers: !event.shiftKey });
      },
      target(event, target): void {
        const token = tokenAt(target);
        token?.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
      },
    },
  };

  protected override _renderHTML(): HTMLElement[] {
    const rows = canvas.tokens.placeables.map(renderToken);
    if (rows.length === 0) return [];
    return [h("h2", { class: "pg-heading" }, "Tokens"), h("ul", { class: "pg-list" }, ...rows)];
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.redrawOn("controlToken", "targetToken", ...changesTo("Token"), ...changesTo("Actor"));
  }
}
