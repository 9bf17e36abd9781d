import { h, icon } from "../applications/dom.ts";
import type { GivenOptions } from "../applications/types.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { deprecated } from "../core/strict.ts";
import { Panel } from "./panel.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order: number;
  visible?: boolean;
  toggle?: boolean;
  active?: boolean;
  onChange?: (event: Event, active: boolean) => void;
}

interface Control {
  name: string;
  visible?: boolean;
  tools: Record<string, Tool>;
}

function renderTool(tool: Tool): HTMLElement {
  if ("onClick" in tool) deprecated("A scene control tool's onClick");
  const button = h(
    "button",
    {
      type: "button",
      class: "pg-button",
      "data-tool": tool.name,
      "aria-pressed": tool.toggle && String(!!tool.active),
    },
    icon(tool.icon),
    game.i18n.localize(tool.title),
  );
  button.addEventListener("click", (event) => {
    if (tool.toggle) button.ariaPressed = String((tool.active = !tool.active));
    tool.onChange?.(event, tool.toggle ? Boolean(tool.active) : true);
  });
  return button;
}

/** Shows the tools that a system adds, as one row of buttons. */
export class SceneControls extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "scene-controls" };

  protected override _renderHTML(): HTMLElement[] {
    const controls: Record<string, Control> = { tokens: { name: "tokens", tools: {} } };
    Hooks.callAll("getSceneControlButtons", controls);
    return Object.values(controls)
      .filter((control) => control.visible !== false)
      .flatMap((control) => Object.values(control.tools).sort((a, b) => a.order - b.order))
      .filter((tool) => tool.visible !== false)
      .map(renderTool);
  }
}
