import { render } from "../../foundry/templates.ts";
import { listenToControls } from "./controls.ts";
import { keepFocus } from "./focus.ts";

/** A way into a panel that needs no scene: a button above the player list, a token tool and a key binding. */
export interface Launcher {
  readonly id: string;
  /** A language key. */
  readonly title: string;
  readonly icon: string;
  readonly available: () => boolean;
  /** What the button says now, and whether that needs attention. */
  readonly status: () => { readonly text: string; readonly urgent: boolean };
  readonly open: () => void;
}

export const launchers: Launcher[] = [];
const available = (): Launcher[] => launchers.filter((launcher) => launcher.available());

let dock: HTMLElement | undefined;
let drawings = 0;
let shown = "";

export async function redrawDock(): Promise<void> {
  const buttons = available().map(({ id, title, icon, status }) => ({ id, title, icon, ...status() }));
  const drawing = ++drawings;
  const html = await render("dock", { buttons });
  // The first drawing waits for its template, and a later one may overtake it.
  if (!dock || drawing !== drawings) return;
  // Every card asks for a drawing, and few change a button.
  if (html === shown) return;
  const refocus = keepFocus(dock);
  dock.innerHTML = shown = html;
  refocus();
}

function createDock(): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className: "errantry errantry-dock" });
  listenToControls(element, "change", ({ name }) =>
    available()
      .find(({ id }) => id === name)
      ?.open(),
  );
  return element;
}

export function registerDock(): void {
  Hooks.on("renderPlayers", (_app, element) => {
    // Beside the list and not in it, because Foundry fades the list, and a child cannot undo that.
    if (!dock?.isConnected) element.before((dock ??= createDock()));
    void redrawDock();
  });
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools ?? {};
    for (const { id, title, icon, open } of available()) {
      const name = `errantry-${id}`;
      tools[name] = { name, title, icon, order: Object.keys(tools).length, button: true, onChange: open };
    }
  });
  for (const { id, title, available: isAvailable, open } of launchers) {
    const onDown = (): boolean => {
      if (isAvailable()) open();
      return isAvailable();
    };
    game.keybindings.register("errantry", id, { name: title, editable: [], onDown });
  }
}
