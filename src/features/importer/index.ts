import { t } from "../../foundry/i18n.ts";
import type { Feature } from "../../table/feature.ts";
import { kindsOnOffer } from "./draft.ts";
import { Importer } from "./window.ts";

const CLASS = "errantry-paste";

/** It sits among core's own buttons, and so keeps core's look. */
function addButton(directory: HTMLElement): void {
  if (!game.user.isGM || !kindsOnOffer().length || directory.querySelector(`.${CLASS}`)) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: CLASS });
  const icon = Object.assign(document.createElement("i"), { className: "fa-solid fa-paste", ariaHidden: "true" });
  button.append(icon, ` ${t("Importer.title")}`);
  button.addEventListener("click", () => Importer.open());
  directory.querySelector(".header-actions")?.append(button);
}

export const importer: Feature = {
  init(): void {
    Hooks.on("renderActorDirectory", (_app, element) => addButton(element));
  },
};
