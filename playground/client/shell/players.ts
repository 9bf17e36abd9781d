import { ContextMenu, menuEntry } from "../applications/context-menu.ts";
import { h, icon } from "../applications/dom.ts";
import type { GivenOptions } from "../applications/types.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { changesTo, Panel } from "./panel.ts";
import { configureUser } from "./user-dialogs.ts";

export class Players extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "players", tag: "aside", classes: ["faded-ui"] };

  protected override _renderHTML(): HTMLElement[] {
    const rows = game.users.map((user) =>
      h(
        "li",
        { class: user.active ? "player active" : "player", "data-user-id": user.id, tabindex: 0 },
        icon(`${user.active ? "fa-solid" : "fa-regular"} fa-circle`),
        h("span", { class: "player-name" }, user.name, user.character && ` [${user.character.name}]`),
        user.active ? null : h("small", {}, "away"),
      ),
    );
    return [h("div", { id: "players-active" }, h("ol", { class: "players-list pg-list" }, ...rows))];
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.redrawOn("userConnected", ...changesTo("User"), "deleteActor");
    Hooks.on("updateActor", (_actor: unknown, changed: object) => void ("name" in changed && this.render()));
    const mayConfigure = ({ dataset }: HTMLElement): boolean => game.user.isGM || dataset.userId === game.userId;
    const configure = menuEntry("User Configuration", "fa-solid fa-user", mayConfigure, ({ dataset }) => {
      const user = game.users.get(dataset.userId);
      return user && configureUser(user);
    });
    new ContextMenu(this.element, "[data-user-id]", [configure], { jQuery: false });
  }
}
