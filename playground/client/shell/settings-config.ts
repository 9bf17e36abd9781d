import { ApplicationV2 } from "../applications/application.ts";
import { formRow, h, icon, select } from "../applications/dom.ts";
import type { FormDataExtended } from "../applications/form-data.ts";
import type { GivenOptions } from "../applications/types.ts";
import { game } from "../core/game.ts";
import type { SettingConfig } from "../core/settings.ts";

type Choices = Record<string, string> | string[];

interface Limits {
  choices?: Choices | (() => Choices);
  min?: number;
  max?: number;
  step?: number;
}

function localize(text: string | undefined): string {
  return game.i18n.localize(text ?? "");
}

function editableSettings(): [string, SettingConfig][] {
  const mayEditWorld = game.user.can("SETTINGS_MODIFY");
  return [...game.settings.settings].filter(([, { config, scope }]) => config && (scope !== "world" || mayEditWorld));
}

function controlFor(name: string, setting: SettingConfig): HTMLElement {
  const value = game.settings.get(setting.namespace, setting.key);
  if (typeof value === "boolean") return h("input", { type: "checkbox", name, checked: value });
  // A setting's limits come from its field, when its type is one.
  const field = typeof setting.type === "object" ? setting.type : {};
  const { choices, min, max, step } = { ...field, ...setting, ...setting.range } as Limits;
  const numeric = typeof value === "number";
  if (!choices) {
    return h("input", {
      class: "pg-field",
      type: numeric ? "number" : "text",
      name,
      value: String(value),
      min,
      max,
      step,
    });
  }
  const listed = typeof choices === "function" ? choices() : choices;
  const pairs = Array.isArray(listed) ? listed.map((choice) => [choice, choice]) : Object.entries(listed);
  const options = pairs.map(([key, label]): [string, string] => [String(key), localize(String(label))]);
  return select({ name, "data-dtype": numeric && "Number" }, options, String(value));
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  let reload = false;
  for (const [name, { namespace, key, requiresReload }] of editableSettings()) {
    if (object[name] === game.settings.get(namespace, key)) continue;
    await game.settings.set(namespace, key, object[name]);
    reload ||= Boolean(requiresReload);
  }
  if (reload) location.reload();
}

export class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "settings-config",
    tag: "form",
    window: { title: "Settings", icon: "fa-solid fa-gear" },
    position: { width: 520 },
    form: { handler: save, closeOnSubmit: true },
  };

  protected override _renderHTML(): HTMLElement {
    const menus = [...game.settings.menus.values()]
      .filter((menu) => !menu.restricted || game.user.can("SETTINGS_MODIFY"))
      .map((menu) => {
        const button = h("button", { type: "button", class: "pg-button" }, icon(menu.icon ?? ""), localize(menu.label));
        button.addEventListener("click", () => void new (menu.type as typeof ApplicationV2)().render({ force: true }));
        return formRow(localize(menu.name), button, localize(menu.hint));
      });
    const rows = editableSettings().map(([name, setting]) =>
      formRow(localize(setting.name), controlFor(name, setting), localize(setting.hint)),
    );
    return h("div", { class: "pg-form" }, ...menus, ...rows, h("button", { class: "pg-button" }, "Save Changes"));
  }

  protected override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }
}
