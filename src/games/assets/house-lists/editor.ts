import { t } from "../../../foundry/i18n.ts";
import { templatePath } from "../../../foundry/templates.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal } from "../../../table/input.ts";
import { BaseApplication } from "../../../table/windows/application.ts";
import { listenToControls, type ControlEvent } from "../../../table/windows/controls.ts";
import {
  HOUSE_DEFAULTS,
  houseList,
  houseLists,
  removedEntries,
  type HouseEntry,
  type HouseLists,
  type RemovedEntry,
} from "../models/house-lists.ts";
import { cellName, FORMAT, LIST_NAMES, LISTS, readLists, readListsFile, type ListName, type Row } from "./read.ts";

const ID = "errantry-house-lists";
const LARGEST_KB = 200;
const MOST_REMOVED = 60;

const savedLists = (): HouseLists => Object.fromEntries(LIST_NAMES.map((name) => [name, houseList(name)])) as never;

const asRows = (lists: Partial<HouseLists>): Partial<Record<ListName, Row[]>> => structuredClone(lists) as never;

const differ = (one: object, other: object): boolean => {
  const keys = ["id", "label", "effect", "amount", "cost", "text", "at", "dice"];
  return JSON.stringify(one, keys) !== JSON.stringify(other, keys);
};

interface Saving {
  /** Only the lists that were changed, so that another GM's changes to the others stand. */
  readonly changed: Partial<HouseLists>;
  /** As the editor found them. */
  readonly opened: HouseLists;
  /** The entries that were removed, by the names that they had in the draft. */
  readonly dropped: readonly RemovedEntry[];
}

type Entries = readonly HouseEntry[];

/** The edited list, with what another GM has since added, and changed or removed among the entries left alone here. */
function withOthersEdits(edited: Entries, opened: Entries, saved: Entries): HouseEntry[] {
  const find = (entries: Entries, { id }: HouseEntry): HouseEntry | undefined => entries.find((each) => each.id === id);
  const merged = edited.flatMap((entry) =>
    differ(entry, find(opened, entry) ?? {}) ? entry : (find(saved, entry) ?? []),
  );
  for (const [index, entry] of saved.entries())
    if (!find(opened, entry) && !find(edited, entry)) merged.splice(index, 0, entry);
  return merged;
}

export const saveLists = gmJob("saveHouseLists", ({ changed, opened, dropped }: Saving) => {
  const saved = savedLists();
  const merged = LIST_NAMES.flatMap((name) =>
    changed[name] ? [[name, withOthersEdits(changed[name], opened[name], saved[name])] as const] : [],
  );
  // Two sound edits may make a list that is too long, or that has a name twice.
  const lists = { ...saved, ...readLists(Object.fromEntries(merged), saved) };
  const entriesOf = (all: HouseLists): RemovedEntry[] =>
    LIST_NAMES.flatMap((list) => all[list].map(({ id, label }) => ({ list, id, label })));
  const candidates = [...entriesOf(lists), ...dropped, ...entriesOf(saved), ...removedEntries()];
  const removed = candidates
    .filter((entry) => candidates.find(({ list, id }) => list === entry.list && id === entry.id) === entry)
    .slice(entriesOf(lists).length)
    .slice(0, MOST_REMOVED);
  const own = LIST_NAMES.filter((name) => differ(lists[name], HOUSE_DEFAULTS[name]()));
  const stored = Object.fromEntries(own.map((name) => [name, lists[name]]));
  return houseLists.set({ ...stored, ...(removed.length > 0 && { removed }) });
});

/** Edits a draft of all the lists. Nothing reaches the world until it is saved. */
export class HouseEditor extends BaseApplication {
  static override DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    classes: ["errantry-house", "game-assets"],
    window: { title: "ERRANTRY.House.title", icon: "fa-solid fa-list" },
    position: { width: 660 },
    form: { handler: HouseEditor.#onSubmit },
  };

  static override PARTS = { lists: { template: templatePath("house-lists") } };

  readonly #opened = savedLists();
  readonly #draft = asRows(this.#opened) as Record<ListName, Row[]>;
  /** The latest first, as are those that are saved. */
  readonly #removed: RemovedEntry[] = [];
  #list: ListName = "attributes";
  #fault: Refusal | null = null;
  #news = "";

  protected context(): object {
    const list = this.#list;
    const { min, max, columns } = LISTS[list];
    const draft = this.#draft[list];
    const rows = draft.map((row, index) => ({
      number: index + 1,
      cells: columns.map(({ key, choices, range }) => ({
        key,
        id: `${list}-${index}-${key}`,
        label: cellName(list, index, key),
        value: row[key],
        numeric: Boolean(range),
        invalid: this.#fault?.field === `${list}-${index}-${key}`,
        options: choices?.map((id) => ({ id, label: t(`House.Effect.${id}`), selected: id === row[key] })),
      })),
    }));
    return {
      tabs: LIST_NAMES.map((id) => ({ id, label: t(`House.List.${id}`), current: id === list })),
      about: t(`House.About.${list}`),
      headings: columns.map(({ key, range }) => ({ label: t(`House.Field.${key}`), numeric: Boolean(range) })),
      rows,
      full: draft.length >= max,
      least: draft.length <= min,
      fault: this.#fault?.message,
      news: this.#news,
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToControls(this.element, "input", (used) => {
      const { row, key } = used.element.dataset;
      const edited = this.#draft[this.#list][Number(row)];
      if (edited && key) edited[key] = used.value;
      else void this.#run(() => this.#command(used));
    });
  }

  /** Does something and redraws. A refusal is shown in the window, at the input that caused it. */
  async #run(action: () => string | undefined | Promise<string | undefined>): Promise<void> {
    [this.#fault, this.#news] = [null, ""];
    let focus: string | undefined;
    try {
      focus = await action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#fault = error;
      this.#list = LIST_NAMES.find((name) => error.field.startsWith(name)) ?? this.#list;
      focus = error.field;
    }
    if (!this.rendered) return;
    await this.render();
    if (focus) this.element.querySelector<HTMLElement>(`#${ID}-${focus}`)?.focus();
  }

  /** Resolves to the control that should then have the focus, if that is not the one that was used. */
  async #command({ name, value, element }: ControlEvent): Promise<string | undefined> {
    const list = this.#list;
    const rows = this.#draft[list];
    const index = Number(value);
    if (name === "tab") this.#list = value as ListName;
    else if (name === "reset") Object.assign(this.#draft, asRows({ [list]: HOUSE_DEFAULTS[list]() }));
    else if (name === "export") this.#export();
    else if (name === "file") await this.#import((element as HTMLInputElement).files?.[0]);
    else if (name === "up") {
      rows.splice(index - 1, 0, ...rows.splice(index, 1));
      return index > 1 ? `up-${index - 1}` : `${list}-0-label`;
    } else if (name === "remove") {
      const [{ id, label } = {}] = rows.splice(index, 1);
      if (typeof id === "string" && typeof label === "string" && label.trim())
        this.#removed.unshift({ list, id, label });
      return "add";
    } else if (name === "add") {
      rows.push(Object.fromEntries(LISTS[list].columns.map(({ key, initial }) => [key, initial])));
      return `${list}-${rows.length - 1}-label`;
    }
    return undefined;
  }

  #read(): HouseLists {
    return readLists(this.#draft, savedLists(), [...this.#removed, ...removedEntries()]) as HouseLists;
  }

  #export(): void {
    const json = JSON.stringify({ format: FORMAT, ...this.#read() }, null, 2);
    foundry.utils.saveDataToFile(`${json}\n`, "application/json", `${ID}.json`);
  }

  async #import(file?: File): Promise<void> {
    if (!file) return;
    try {
      if (file.size > LARGEST_KB * 1000) throw new Refusal(t("House.Fault.big", { max: LARGEST_KB }));
      Object.assign(
        this.#draft,
        asRows(readListsFile(await foundry.utils.readTextFromFile(file), savedLists(), removedEntries())),
      );
      this.#news = t("House.imported", { file: file.name });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(t("House.notImported", { file: file.name, fault: error.message }));
    }
  }

  async #save(): Promise<undefined> {
    const edited = this.#read();
    const changed = LIST_NAMES.filter((name) => differ(edited[name], this.#opened[name]));
    const lists = Object.fromEntries(changed.map((name) => [name, edited[name]]));
    if (changed.length) await saveLists({ changed: lists, opened: this.#opened, dropped: this.#removed });
    await this.close();
  }

  static #onSubmit(this: HouseEditor): Promise<void> {
    return this.#run(() => this.#save());
  }
}
