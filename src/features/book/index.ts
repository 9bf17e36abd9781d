import type { Feature } from "../../table/feature.ts";
import { gameIsOn } from "../../table/games.ts";
import { forMacros } from "../../table/input.ts";
import { addDirectoryButton } from "../../table/windows/directory-button.ts";
import { importBook } from "./import.ts";
import { watchForUnfinished } from "./unfinished.ts";
import { BookImporter } from "./window.ts";

const BUTTON = { name: "book", icon: "fa-book", label: "Book.title", press: (): void => BookImporter.open() };

export const book: Feature = {
  api: { importBook: forMacros(importBook) },
  init(): void {
    Hooks.on("renderJournalDirectory", (_app, element) => {
      if (game.user.isGM && gameIsOn("errant")) addDirectoryButton(element, BUTTON);
    });
  },
  ready: watchForUnfinished,
};
