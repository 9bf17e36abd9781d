import { ApplicationV2 } from "../applications/application.ts";
import { formRow, h, redraw } from "../applications/dom.ts";
import type { GivenOptions } from "../applications/types.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import type { StatusEffect } from "../core/statuses.ts";
import type { Actor, TokenDocument } from "../documents/index.ts";
import type { BarAttribute } from "../documents/scene.ts";
import { BARS } from "./token-marks.ts";

/** A number with a sign is added, and one without replaces the value. */
function barRow(actor: Actor, { type, attribute, value, editable }: BarAttribute): HTMLElement {
  const input = h("input", { class: "pg-field", id: `hud-${attribute}`, value, disabled: !editable });
  input.addEventListener("change", () => {
    const typed = input.value.trim();
    if (/^[+-]?\d+$/.test(typed))
      void actor.modifyTokenAttribute(attribute, Number(typed), /^[+-]/.test(typed), type === "bar");
    else input.value = String(value);
  });
  return formRow(attribute, input);
}

function statusButton(actor: Actor, { id, name, img }: StatusEffect): HTMLElement {
  const state = { id: `hud-${id}`, "data-status-id": id, "aria-pressed": String(actor.statuses.has(id)) };
  const button = h(
    "button",
    { type: "button", class: "pg-button", ...state },
    h("img", { class: "token-effect", src: img, alt: "" }),
    game.i18n.localize(name),
  );
  button.addEventListener("click", () => void actor.toggleStatusEffect(id));
  return button;
}

/** A token's bars and statuses, to change. */
export class TokenHUD extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = { classes: ["token-hud", "pg-sheet"], position: { width: 420 } };

  readonly #token = this.options.token as TokenDocument;

  protected override _renderHTML(): HTMLElement[] {
    const { actor } = this.#token;
    if (!actor) return [];
    actor.apps[this.id] = this;
    return [
      ...BARS.flatMap((name) => this.#token.getBarAttribute(name) ?? []).map((bar) => barRow(actor, bar)),
      h(
        "div",
        { class: "status-effects" },
        ...CONFIG.statusEffects.filter(({ hud }) => hud !== false).map((status) => statusButton(actor, status)),
      ),
    ];
  }

  protected override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    redraw(content, ...children);
  }

  protected override _onClose(): void {
    Reflect.deleteProperty(this.#token.actor?.apps ?? {}, this.id);
  }
}
