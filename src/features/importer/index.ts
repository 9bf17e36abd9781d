import type { Feature } from "../../table/feature.ts";
import { addDirectoryButton } from "../../table/windows/directory-button.ts";
import { kindsOnOffer } from "./draft.ts";
import { Importer } from "./window.ts";

const BUTTON = { name: "paste", icon: "fa-paste", label: "Importer.title", press: (): void => Importer.open() };

export const importer: Feature = {
  init(): void {
    Hooks.on("renderActorDirectory", (_app, element) => {
      if (game.user.isGM && kindsOnOffer().length) addDirectoryButton(element, BUTTON);
    });
  },
};
