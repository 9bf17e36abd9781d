import { plural, signed, t } from "../../foundry/i18n.ts";
import { templatePath } from "../../foundry/templates.ts";
import type { Outcome, OutcomeEffect } from "../../rules/outcomes.ts";
import { searchOver } from "../../rules/search.ts";
import { gameIsOn, gameSwitches } from "../../table/games.ts";
import { Refusal } from "../../table/input.ts";
import { effectTypeOf } from "../../table/outcomes/effects.ts";
import { allOutcomes, amendLibrary, library, type Listed } from "../../table/outcomes/library.ts";
import { optionsFrom } from "../../table/windows/controls.ts";
import { confirmDeletion } from "../../table/windows/dialogs.ts";
import { Panel } from "../../table/windows/panel.ts";
import { editOutcome, ICON } from "./dialogs.ts";
import { FORMAT, readOutcomesFile } from "./read.ts";

const LARGEST_KB = 1000;
/** Nobody reads further, and more would slow the typing. */
const MOST_ROWS = 100;

function formatEffect(gameId: string, effect: OutcomeEffect): string {
  const { type, amount, what, onFoe } = effect;
  const known = effectTypeOf(gameId, effect);
  const named = typeof known?.what === "function" && known.what().find(({ value }) => value === what)?.label;
  const figure = amount && ((known?.amount?.min ?? 1) < 0 ? signed(amount) : amount);
  const [kind, object] = [t(`Outcomes.Effect.${type}`), named || what];
  // "Lose gear" has said already that any gear will do.
  return [kind, object && object !== "gear" && `(${object})`, figure, onFoe && t("Outcomes.foe")]
    .filter(Boolean)
    .join(" ");
}

function rowOf(outcome: Listed): { name: string; keywords: string } & Record<string, unknown> {
  const { id, game: gameId, label, grades, tags, effects, source, isEdited, isOn } = outcome;
  const about = [
    grades.map((grade) => t(`Stakes.Step.${grade}`)).join(", "),
    tags.join(", "),
    ...effects.map((effect) => formatEffect(gameId, effect)),
    t(`Outcomes.Source.${isEdited ? "edited" : source}`),
    !isOn && t("Outcomes.off"),
  ];
  const keywords = about.filter(Boolean).join(" · ");
  return { id, name: label, keywords, isOn, isEdited, isOwn: source === "world" };
}

/** Without the blanks that the setting fills in. */
const forFile = ({ id, game: gameId, label, grades, tags, effects }: Outcome): object => ({
  id,
  game: gameId,
  label,
  grades,
  tags,
  effects: effects.map((effect) => Object.fromEntries(Object.entries(effect).filter(([, value]) => value))),
});

const byId = (id: string): Listed | undefined => allOutcomes().find((outcome) => outcome.id === id);

function exportOutcomes(): void {
  const { own, off } = library.value;
  const json = JSON.stringify({ format: FORMAT, outcomes: own.map(forFile), off }, null, 2);
  foundry.utils.saveDataToFile(`${json}\n`, "application/json", `${FORMAT}.json`);
}

/** Adds to the world's own. One with a known id takes that one's place. */
async function importOutcomes(file: File): Promise<number> {
  if (file.size > LARGEST_KB * 1000) throw new Refusal(t("House.Fault.big", { max: LARGEST_KB }));
  const { outcomes, off } = readOutcomesFile(await foundry.utils.readTextFromFile(file));
  await amendLibrary({ put: outcomes, on: Object.fromEntries(off.map((id) => [id, false])) });
  return outcomes.length;
}

/** The world's outcomes, a game at a time. Each change is saved as it is made. */
export class OutcomesEditor extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "errantry-outcomes",
    classes: ["errantry-outcomes"],
    window: { title: "ERRANTRY.Outcomes.title", icon: ICON, resizable: true },
    position: { width: 620, height: 640 },
  };

  // Typing redraws only the list, so that the caret stays put.
  static override PARTS = {
    search: { template: templatePath("outcomes-search") },
    list: { template: templatePath("outcomes-list"), scrollable: ["ul"] },
  };

  #game = [...gameSwitches.keys()].find(gameIsOn) ?? "errant";
  #search = "";
  #news = { text: "", isFault: false };

  protected readonly commands = {
    game: (id: string) => ((this.#game = id), this.render()),
    switch: (id: string) => amendLibrary({ on: { [id]: !byId(id)?.isOn } }),
    add: () => editOutcome(this.#game),
    edit: (id: string) => editOutcome(this.#game, byId(id)),
    reset: (id: string) => amendLibrary({ remove: [id] }),
    remove: async (id: string) =>
      (await confirmDeletion("ERRANTRY.Outcomes.remove", byId(id)?.label ?? "")) && amendLibrary({ remove: [id] }),
    export: exportOutcomes,
    file: () => this.#import(this.element.querySelector<HTMLInputElement>("[type=file]")?.files?.[0]),
  };

  async #import(file?: File): Promise<void> {
    if (!file) return;
    try {
      this.#news = {
        text: plural("Outcomes.imported", await importOutcomes(file), { file: file.name }),
        isFault: false,
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#news = { text: t("House.notImported", { file: file.name, fault: error.message }), isFault: true };
    }
    await this.render();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const input = target as HTMLInputElement;
      if (input.name !== "search") return;
      this.#search = input.value;
      void this.render({ parts: ["list"] });
    });
  }

  protected context(): object {
    const isOwn = ({ source, isEdited }: Listed): number => Number(source === "world" || isEdited);
    const outcomes = allOutcomes().filter((outcome) => outcome.game === this.#game);
    const rows = outcomes.sort((one, other) => isOwn(other) - isOwn(one)).map(rowOf);
    const found = this.#search.trim() ? searchOver(rows)(this.#search) : rows;
    const options = optionsFrom([...gameSwitches.keys()], (id) => t(`Calls.Game.${id}`));
    return {
      games: { kind: "scale", name: "game", label: t("Calls.game"), value: this.#game, options },
      search: this.#search,
      rows: found.slice(0, MOST_ROWS),
      count:
        found.length > MOST_ROWS
          ? t("Search.first", { shown: MOST_ROWS, found: found.length })
          : plural("Search.found", found.length),
      news: this.#news,
    };
  }
}
