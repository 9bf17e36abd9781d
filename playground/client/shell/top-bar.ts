import type { World } from "../../protocol.ts";
import { h, iconButton, select } from "../applications/dom.ts";
import { game } from "../core/game.ts";
import { generation } from "../core/generation.ts";
import { askForNewWorld } from "./new-world.ts";
import { SettingsConfig } from "./settings-config.ts";

function addressWith(parameter: string, value: string): URL {
  const url = new URL(location.href);
  url.searchParams.set(parameter, value);
  return url;
}

function setTheme(dark: boolean): void {
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

/** The address holds the look, so that a reload or a change of user keeps it. */
export function applyLook(): void {
  const parameters = new URLSearchParams(location.search);
  const theme = parameters.get("theme");
  setTheme(theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  document.body.classList.toggle("hostile", parameters.get("hostile") === "1");
}

function switcher(label: string, parameter: string, choices: [string, string][], chosen?: string): HTMLElement {
  const picker = select({ id: `pg-${parameter}` }, choices, chosen);
  picker.addEventListener("change", () => {
    location.assign(addressWith(parameter, picker.value));
  });
  return h("label", {}, label, picker);
}

export function topBar({ manifest, seats, userId, keptInFile }: World): HTMLElement {
  const theme = iconButton("Switch between light and dark", "fa-solid fa-circle-half-stroke");
  theme.addEventListener("click", () => {
    history.replaceState(null, "", addressWith("theme", document.body.matches(".theme-dark") ? "light" : "dark"));
    applyLook();
  });
  const settingsWindow = new SettingsConfig();
  const settings = iconButton("Settings", "fa-solid fa-gear");
  settings.addEventListener("click", () => void settingsWindow.render({ force: true }));
  const newWorld = h("button", { type: "button", class: "pg-button" }, "New world");
  newWorld.addEventListener("click", () => void askForNewWorld(keptInFile));
  const users = seats.map(({ handle, name }): [string, string] => [handle, name]);
  const generations = ["13", "14"].map((number): [string, string] => [number, `v${number}`]);
  return h(
    "header",
    { class: "pg-bar" },
    h("h1", {}, `${manifest.title} playground`),
    h("p", {}, "This is not Foundry VTT. It is a small stand-in that runs the real system."),
    switcher("Play as", "user", users, seats.find(({ id }) => id === userId)?.handle),
    switcher("API shape", "generation", generations, String(generation)),
    game.user.isGM && newWorld,
    theme,
    settings,
  );
}
