import type { Data } from "../../protocol.ts";
import { instances } from "../applications/application.ts";
import { ContextMenu, menuEntry } from "../applications/context-menu.ts";
import { h, iconButton } from "../applications/dom.ts";
import type { GivenOptions } from "../applications/types.ts";
import { game } from "../core/game.ts";
import { Actor, canvas } from "../documents/index.ts";
import { changesTo, Panel } from "./panel.ts";
import { TokenHUD } from "./token-hud.ts";
import { bars, lightMark, sightMark, statusIcons } from "./token-marks.ts";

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
      h("span", {}, token.name, ...bars(token.document)),
    ),
    statusIcons(token.actor),
    lightMark(token.document),
    sightMark(token.document),
    token.isOwner && toggle("control", "Select", "fa-solid fa-expand", token.controlled),
    toggle("target", "Target", "fa-solid fa-bullseye", token.isTargeted),
    token.isOwner &&
      (game.user.isGM || game.combat !== null) &&
      toggle("combat", "In combat:", "fa-solid fa-shield-halved", token.document.inCombat),
    token.isOwner && iconButton(`Bars and statuses of ${token.name}`, "fa-solid fa-ellipsis", { "data-action": "hud" }),
  );
}

/** An actor dropped on the table becomes a token. One from a compendium is imported first. */
export async function placeToken(data: Data): Promise<void> {
  if (data.type !== "Actor" || !game.user.can("TOKEN_CREATE")) return;
  const dropped = await Actor.fromDropData(data);
  const actor =
    dropped instanceof Actor && dropped.inCompendium
      ? await Actor.create(game.actors.fromCompendium(dropped))
      : dropped;
  if (actor instanceof Actor)
    await canvas.scene?.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);
}

/** Stands in for the canvas. As there, Shift adds to the selection or the targets. */
export class TokenList extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "tokens",
    actions: {
      sheet: (_event, target) => tokenAt(target)?.actor?.sheet?.render({ force: true }),
      combat: (_event, target) => tokenAt(target)?.document.toggleCombatant(),
      hud(_event, target): void {
        const token = tokenAt(target)?.document;
        if (!token) return;
        const id = `token-hud-${token.id}`;
        void (instances.get(id) ?? new TokenHUD({ id, token, window: { title: token.name } })).render({ force: true });
      },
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
    const remove = menuEntry("Delete Token", "fa-solid fa-trash", game.user.isGM, (row) =>
      tokenAt(row)?.document.delete(),
    );
    new ContextMenu(this.element, "[data-token-id]", [remove], { jQuery: false });
    this.redrawOn(
      "controlToken",
      "targetToken",
      ...changesTo("Scene", "Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant"),
    );
  }
}
