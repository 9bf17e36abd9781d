import { t } from "../../foundry/i18n.ts";
import { tidyText } from "../../rules/numbers.ts";
import { gameOfType } from "../games.ts";
import { SearchList, type SearchRow } from "../windows/search-list.ts";
import type { Listing } from "./catalogue.ts";

/** "Write your own", under the name that was typed. */
interface Unwritten {
  readonly id: "";
  readonly name: string;
}

export interface Picking {
  readonly type: Item.SubType | Actor.SubType;
  readonly title: string;
  readonly intro?: string;
  readonly listings: readonly Listing[];
  /** The name of what is written with nothing typed, such as "New skill". */
  readonly fresh: string;
  /** Says so if the character already has it. */
  readonly mark: (listing: Listing) => string;
  /** Each resolves to whether it was added. If not, or if it refuses, the picker stays open with what was typed. */
  readonly add: (listing: Listing) => Promise<boolean>;
  readonly write: (name: string) => Promise<boolean>;
}

class ItemPicker extends SearchList<Listing | Unwritten> {
  readonly #picking: Picking;
  #isAdding = false;
  hasAdded = false;

  constructor(picking: Picking) {
    const classes = ["errantry-picker", `game-${gameOfType(picking.type)}`];
    super(picking.listings, { classes, window: { icon: "fa-solid fa-plus" } });
    this.#picking = picking;
  }

  override get title(): string {
    return this.#picking.title;
  }

  protected override context(): object {
    return { ...super.context(), intro: this.#picking.intro };
  }

  protected override lastEntries(text: string): Unwritten[] {
    return [{ id: "", name: tidyText(text) }];
  }

  protected row(entry: Listing | Unwritten): SearchRow {
    if ("source" in entry) return { ...entry, aside: entry.source, mark: this.#picking.mark(entry) };
    const line = entry.name ? t("Picker.named", { name: entry.name }) : t("Picker.unnamed");
    return { name: t("Picker.write"), icon: "fa-solid fa-pen", line, pinned: true };
  }

  /** One choice counts, however often Enter is pressed while it is being stored. */
  protected async choose(entry: Listing | Unwritten): Promise<void> {
    if (this.#isAdding || this.hasAdded) return;
    const { add, write, fresh } = this.#picking;
    this.#isAdding = true;
    try {
      this.hasAdded = await ("source" in entry ? add(entry) : write(entry.name || fresh));
    } finally {
      this.#isAdding = false;
    }
    if (this.hasAdded) await this.close({ animate: false });
  }
}

/** Resolves when the picker closes, to whether something was added. */
export async function pickItem(picking: Picking): Promise<boolean> {
  const picker = new ItemPicker(picking);
  await picker.run();
  return picker.hasAdded;
}
