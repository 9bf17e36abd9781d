import { h, icon } from "../applications/dom.ts";
import type { GivenOptions } from "../applications/types.ts";
import { game } from "../core/game.ts";
import { changesTo, Panel } from "./panel.ts";

export class Players extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "players", tag: "aside" };

  protected override _renderHTML(): HTMLElement[] {
    const rows = game.users.map((user) =>
      h(
        "li",
        { class: user.active ? "player active" : "player", "data-user-id": user.id },
        icon(`${user.active ? "fa-solid" : "fa-regular"} fa-circle`),
        h("span", { class: "player-name" }, user.name),
        user.active ? null : h("small", {}, "away"),
      ),
    );
    return [h("div", { id: "players-active" }, h("ol", { class: "players-list pg-list" }, ...rows))];
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.redrawOn("userConnected", ...changesTo("User"));
  }
}
