import type { World } from "../../protocol.ts";
import { closeContextMenu } from "../applications/context-menu.ts";
import { closest, h } from "../applications/dom.ts";
import { ui } from "../applications/index.ts";
import { notificationList } from "../applications/notifications.ts";
import { activateTooltips } from "../applications/tooltips.ts";
import { ActorDirectory, ItemDirectory } from "./directories.ts";
import { activateKeyboard } from "./keyboard.ts";
import { Players } from "./players.ts";
import { SceneControls } from "./scene-controls.ts";
import { TokenList } from "./tokens.ts";
import { applyLook, topBar } from "./top-bar.ts";

function slot(id: string): HTMLElement {
  return h("div", { id });
}

function tipsOf({ tips }: World): HTMLElement {
  return h(
    "section",
    { class: "pg-tips" },
    h("h2", {}, "Things to try"),
    h("ol", {}, ...tips.map((tip) => h("li", {}, tip))),
    h("p", {}, "Each tab is one person at the table. Open a second tab as someone else to see both sides."),
  );
}

export async function mountShell(world: World): Promise<void> {
  applyLook();
  const directories = h("div", { class: "pg-directories" }, slot("actors"), slot("items"));
  const side = h("div", { class: "pg-side" }, directories, slot("players"));
  const table = h("main", { class: "pg-table" }, slot("scene-controls"), tipsOf(world), slot("tokens"));
  document.body.prepend(h("div", { id: "interface" }, topBar(world), side, table, slot("chat")), notificationList);

  activateKeyboard();
  activateTooltips();
  addEventListener("pointerdown", (event) => closest(event, "#context-menu") ?? closeContextMenu());

  const panels = {
    actors: new ActorDirectory(),
    items: new ItemDirectory(),
    players: new Players(),
    controls: new SceneControls(),
  };
  Object.assign(ui, panels);
  await Promise.all([...Object.values(panels), new TokenList(), ui.chat].map((app) => app.render({ force: true })));
}
