import { plural, t } from "../../../foundry/i18n.ts";
import { templatePath } from "../../../foundry/templates.ts";
import { inPennies } from "../../../rules/errant/money.ts";
import { canTrade } from "../../../rules/errant/trade.ts";
import { nameOf } from "../../../table/actors.ts";
import { Form } from "../../../table/forms/form.ts";
import { attempt, type Refusal } from "../../../table/input.ts";
import { systemOf } from "../../../table/models/system.ts";
import { listenToControls, type ControlEvent } from "../../../table/windows/controls.ts";
import { SearchList, type SearchRow } from "../../../table/windows/search-list.ts";
import { loadFor } from "../inventory/load.ts";
import { fraction, slotsText } from "../inventory/words.ts";
import { ErrantModel } from "../models/errant.ts";
import { describeMarket } from "../models/settlement.ts";
import { stashOf } from "../models/stash.ts";
import { hire } from "../retainers/hire.ts";
import {
  askLine,
  askTerms,
  buy,
  costOf,
  inflationOn,
  isSoldOut,
  loadAfter,
  tooDear,
  type Line,
  type Terms,
} from "./basket.ts";
import { stock, type Ware } from "./wares.ts";

/** A ware in the basket, and what the user has typed and chosen for it. */
interface Picked {
  readonly ware: Ware;
  readonly answers: Record<string, string>;
}

interface Reading {
  readonly form: Form;
  readonly terms: Terms;
  readonly lines: (Line & { readonly key: string; readonly form: Form })[];
  readonly problems: Refusal[];
}

/** The gear list beside a basket. It stays open for more. */
class Shop extends SearchList<Ware> {
  static override DEFAULT_OPTIONS = {
    classes: ["game-errant", "errantry-shop"],
    window: { icon: "fa-solid fa-coins" },
    position: { width: 820, height: 680 },
  } as foundry.applications.api.ApplicationV2.DefaultOptions;

  // Typing in the basket redraws only the till, so that the caret stays put.
  static override PARTS = {
    ...SearchList.PARTS,
    basket: { template: templatePath("shop-basket"), scrollable: [""] },
    till: { template: templatePath("shop-till") },
  };

  readonly #buyer: Actor.Implementation;
  readonly #picks = new Map<string, Picked>();
  readonly #answers: Record<string, string> = {};
  #isPaying = false;

  constructor(buyer: Actor.Implementation, wares: readonly Ware[]) {
    super(wares);
    this.#buyer = buyer;
  }

  override get title(): string {
    return t("Shop.title", { name: nameOf(this.#buyer) });
  }

  get #errant(): ErrantModel {
    return systemOf(this.#buyer, ErrantModel);
  }

  #read(): Reading {
    const form = new Form({}, this.#answers);
    const terms = askTerms(form, this.#buyer);
    const lines = Array.from(this.#picks, ([key, { ware, answers }]) => {
      const own = new Form({}, answers);
      return { ...askLine(own, ware, terms), key, form: own };
    });
    const problems = [...lines.flatMap((line) => line.form.problems), tooDear(this.#errant, lines) ?? []].flat();
    return { form, terms, lines, problems };
  }

  protected override matching(text: string): Ware[] {
    return super.matching(text).filter(({ variant }) => text || !variant);
  }

  protected row({ name, img, gear }: Ware): SearchRow {
    const { kind, quarters, rarity } = gear;
    const terms = askTerms(new Form({}, this.#answers), this.#buyer);
    const price = gear.price * inflationOn(gear, terms);
    const size = kind === "service" || kind === "property" ? t(`Gear.Kind.${kind}`) : slotsText(quarters);
    return {
      name,
      img,
      line: t("Shop.about", { size, rarity }),
      aside: price ? t("Shop.offer", { price }) : t("Shop.ask"),
      mark: canTrade({ tier: terms.tier, rarity }) && !isSoldOut(gear, terms) ? "" : t("Shop.notHere"),
    };
  }

  /** Arms of another quality keep their line, so that one basket can hold both. */
  protected async choose(ware: Ware): Promise<void> {
    const isPlain = ({ answers }: Picked): boolean => (answers.quality ?? "average") === "average";
    const line = this.#read().lines.find(({ key }) => {
      const pick = this.#picks.get(key);
      return pick?.ware === ware && isPlain(pick);
    });
    const answers = line
      ? { ...this.#picks.get(line.key)?.answers, quantity: String(line.count + 1) }
      : { quantity: "1" };
    const key = line?.key ?? `line-${foundry.utils.randomID(8)}`;
    this.#picks.set(key, { ware, answers });
    this.#backToSearch();
    await this.render({ parts: ["basket", "till"] });
    if (this.rendered) this.element.querySelector(`[data-line="${key}"]`)?.scrollIntoView({ block: "nearest" });
  }

  /** What is typed next replaces the last search. */
  #backToSearch(): void {
    const box = this.element.querySelector<HTMLInputElement>("input[role=combobox]");
    box?.focus();
    box?.select();
  }

  protected override context(): object {
    const errant = this.#errant;
    const { form, terms, lines, problems } = this.#read();
    const [cost, purse] = [costOf(lines), inPennies(errant.coins)];
    const [now, after] = [loadFor(errant, false), loadAfter(errant, lines)];
    const change = (from: string | number, to: string | number): string => [...new Set([from, to])].join(" → ");
    return {
      ...super.context(),
      lines: lines.map(({ key, ware, form: { controls } }) => ({ key, name: ware.name, controls })),
      terms: form.controls,
      market: terms.market && describeMarket(terms.market),
      sellsAnimals: this.#buyer.type === "errant" && !this.#buyer.isToken,
      sums: [
        { label: t("Shop.slots"), value: change(fraction(now.slots), fraction(after.slots)) },
        { label: t("Inventory.encumbrance"), value: change(now.encumbrance, after.encumbrance) },
        { label: t("Inventory.speed"), value: change(now.speed, after.speed) },
        { label: t("Shop.purse"), value: plural("Inventory.Coins.pennies", purse) },
      ],
      total: plural("Inventory.Coins.pennies", cost),
      problems: problems.map(({ message }) => message),
      submit: cost || !lines.length ? plural("Shop.buy", cost) : t("Shop.take"),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToControls(this.element, "input", (used) => void attempt(() => this.#onControl(used)));
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.target as Element).matches("[data-line] input")) this.#backToSearch();
    });
  }

  async #onControl({ name, value, element }: ControlEvent): Promise<void> {
    if (name === "buy") return this.#pay();
    if (name === "animals") return void (await hire({ employer: this.#buyer, group: "animals" }));
    const key = element.closest<HTMLElement>("[data-line]")?.dataset.line ?? "";
    if (name === "remove") this.#picks.delete(key);
    else (this.#picks.get(key)?.answers ?? this.#answers)[name] = value;
    if (element.type !== "text") return void (await this.render({ parts: ["results", "basket", "till"] }));
    const line = this.#read().lines.find((each) => each.key === key);
    element.ariaInvalid = String(line?.form.problems.some(({ field }) => field === name) ?? false);
    await this.render({ parts: ["till"] });
  }

  /** The basket empties at once, so that nothing is paid for twice, and fills again if the payment fails. */
  async #pay(): Promise<void> {
    if (this.#isPaying) return;
    const { terms, lines, problems } = this.#read();
    if (problems[0]) throw problems[0];
    const bought = [...this.#picks];
    this.#picks.clear();
    this.#isPaying = true;
    void this.render({ parts: ["basket", "till"] });
    let isPaid = false;
    try {
      isPaid = Boolean(await buy(this.#buyer, lines, terms));
    } finally {
      this.#isPaying = false;
      if (!isPaid) for (const [key, pick] of bought) this.#picks.set(key, pick);
      await this.render({ parts: isPaid ? ["results", "till"] : ["basket", "till"] });
    }
  }
}

/** Sells from the gear list until it is closed. */
export async function shop({ parent: buyer }: ErrantModel): Promise<void> {
  const window = new Shop(buyer, await stock());
  // The Company's stash counts the Supply that has been bought, which sets the prices.
  const hook = Hooks.on("updateActor", (actor) => {
    if (actor === buyer) void window.render({ parts: ["till"] });
    else if (stashOf(actor)) void window.render({ parts: ["results", "till"] });
  });
  await window.run().finally(() => Hooks.off("updateActor", hook));
}
