import type { World } from "../../protocol.ts";
import { activateContentLinks } from "../applications/content-links.ts";
import { closeContextMenu } from "../applications/context-menu.ts";
import { closest, h } from "../applications/dom.ts";
import { ui } from "../applications/index.ts";
import { notificationList } from "../applications/notifications.ts";
import { activateTooltips } from "../applications/tooltips.ts";
import { strict } from "../core/strict.ts";
import { CombatTracker } from "./combat-tracker.ts";
import { CompendiumDirectory } from "./compendia.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory, MacroDirectory, RollTableDirectory } from "./directories.ts";
import { Hotbar } from "./hotbar.ts";
import { activateKeyboard } from "./keyboard.ts";
import { onDrop } from "./panel.ts";
import { Players } from "./players.ts";
import { SceneControls } from "./scene-controls.ts";
import { placeToken, TokenList } from "./tokens.ts";
import { applyLook, topBar } from "./top-bar.ts";

/** For a world that brings no tips of its own. */
const FIRST_STEPS = [
  "As the GM, import an adventure from the welcome card in the chat, or press Create Actor.",
  "Pick a character for a player on that card, under Who plays whom.",
  "Drag it onto this table to give it a token, which can be selected and targeted.",
  "Choose that player under Play as, and open the sheet.",
];

/** It is never collapsed, and shows all its tabs at once. */
const sidebar = strict("ui.sidebar", {
  expand: (): void => undefined,
  changeTab(tab: string, group: string): void {
    const element = group === "primary" ? document.getElementById(tab) : null;
    if (!element) throw new Error(`The sidebar has no tab "${tab}" in the group "${group}".`);
    element.scrollIntoView({ block: "nearest" });
  },
});

function slot(id: string): HTMLElement {
  return h("div", { id });
}

function tipsOf({ tips }: World): HTMLElement {
  return h(
    "section",
    { class: "pg-tips" },
    h("h2", {}, "Things to try"),
    h("ol", {}, ...(tips.length > 0 ? tips : FIRST_STEPS).map((tip) => h("li", {}, tip))),
    h("p", {}, "Each tab is one person at the table. Open a second tab as someone else to see both sides."),
  );
}

export async function mountShell(world: World): Promise<void> {
  applyLook();
  const directories = h(
    "div",
    { class: "pg-directories" },
    ...["actors", "items", "journal", "tables", "macros", "compendium"].map(slot),
  );
  const corner = h("div", { id: "ui-left-column-1" }, slot("players"));
  const side = h("nav", { class: "pg-side", "aria-label": "Sidebar" }, directories, corner);
  const table = h(
    "main",
    { id: "board", class: "pg-table" },
    slot("scene-controls"),
    tipsOf(world),
    slot("tokens"),
    slot("hotbar"),
  );
  onDrop(table, async (data, event) => {
    if (!closest(event, "#hotbar")) await placeToken(data);
  });
  document.body.prepend(
    h("div", { id: "interface" }, topBar(world), side, table, slot("combat"), slot("chat")),
    notificationList,
  );

  activateContentLinks();
  activateKeyboard();
  activateTooltips();
  addEventListener("pointerdown", (event) => closest(event, "#context-menu") ?? closeContextMenu());

  const panels = {
    actors: new ActorDirectory(),
    items: new ItemDirectory(),
    journal: new JournalDirectory(),
    tables: new RollTableDirectory(),
    macros: new MacroDirectory(),
    compendium: new CompendiumDirectory(),
    combat: new CombatTracker(),
    hotbar: new Hotbar(),
    players: new Players(),
    controls: new SceneControls(),
  };
  Object.assign(ui, panels, { sidebar });
  await Promise.all([...Object.values(panels), new TokenList(), ui.chat].map((app) => app.render({ force: true })));
}
