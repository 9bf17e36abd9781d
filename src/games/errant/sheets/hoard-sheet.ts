import { t } from "../../../foundry/i18n.ts";
import { inPennies } from "../../../rules/errant/money.ts";
import { nameOf } from "../../../table/actors.ts";
import type { ListedChange } from "../../../table/changes/record.ts";
import { stackName } from "../../../table/gear/stacks.ts";
import { attempt } from "../../../table/input.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import type { SheetContext } from "../../../table/sheets/context.ts";
import { field } from "../../../table/sheets/fields.ts";
import { vitals } from "../../../table/sheets/figures.ts";
import { itemList, onItem, type ItemList } from "../../../table/sheets/item-list.ts";
import { ownerActions, part, primaryTabs, type RenderOptions, type SheetOptions } from "../../../table/sheets/sheet.ts";
import { COINS } from "../models/errant.ts";
import { ErrantGearModel, GEAR_TYPE } from "../models/gear.ts";
import type { HoardModel } from "../models/hoard.ts";
import { coinsText } from "../treasure/coins.ts";
import { aboutLoot, canSplit, conceal, contentsOf, leftText, reveal } from "../treasure/hoard.ts";
import { split, splitOf, takeCoins, takeGear } from "../treasure/hoard.ts";
import { GEAR_LIST } from "./gear.ts";

const LOOT: ItemList<HoardModel, ErrantGearModel> = { ...GEAR_LIST, fields: ["quantity", "price"], buttons: () => [] };

/** The GM stocks it. A player, who owns it once it is revealed, gets only a list to take from. */
export class HoardSheet extends ErrantryActorSheet<HoardModel> {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["game-errant", "e-hoard"],
    position: { width: 660, height: 560 },
    actions: {
      take: this.#take,
      ...ownerActions<HoardSheet>({
        reveal: ({ system }) => reveal(system),
        conceal: ({ system }) => conceal(system),
        split: ({ system }) => split(system),
      }),
    },
  };

  static override PARTS = { header: part("header"), tabs: part("tabs"), gear: part("hoard"), notes: part("prose") };

  static override TABS = primaryTabs("gear", "notes");

  override get isEditable(): boolean {
    return game.user.isGM && super.isEditable;
  }

  protected override _prepareTabs(group: string): SheetContext["tabs"] {
    const tabs = super._prepareTabs(group);
    if (!game.user.isGM) delete tabs.notes;
    return tabs;
  }

  /** They would show how the GM made it up. */
  protected override _listMoves(actor: Actor.Implementation): ListedChange[] {
    return game.user.isGM ? super._listMoves(actor) : [];
  }

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header" && this.isEditable)
      context.vitals = vitals(...COINS.map((coin) => ({ value: field(this, `coins.${coin}`) })));
    if (partId === "gear") Object.assign(context, this.isEditable ? await this.#stock() : this.#loot());
    return context;
  }

  async #stock(): Promise<object> {
    const { system } = this;
    const shared = system.isRevealed && canSplit(system) ? splitOf(system) : null;
    const shares = shared?.parts.map(({ actor, coins }) => `${nameOf(actor)}: ${coinsText(coins)}`);
    return {
      isRevealed: system.isRevealed,
      shares: shared && [...(shares ?? []), leftText(shared.left)],
      list: await itemList(this, LOOT),
    };
  }

  #loot(): object {
    const { system, actor } = this;
    const coins = { id: "", name: coinsText(system.coins), label: t("Hoard.takeCoins") };
    const gear = contentsOf(system).map((each) => {
      const { name, img } = each.parent;
      const label = t("Hoard.takeThis", { name });
      return { id: each.id, img, name: stackName(name, each.quantity), note: aboutLoot(each), label };
    });
    return { loot: inPennies(system.coins) ? [coins, ...gear] : gear, mayTake: actor.isOwner };
  }

  static #take(this: HoardSheet, event: PointerEvent, target: HTMLElement): Promise<void> {
    const take = onItem(ErrantGearModel, (gear) => takeGear(this.system, gear));
    return attempt(() => (target.closest("[data-item-id]") ? take(this, target, event) : takeCoins(this.system)));
  }

  protected override _takesItem(type: string): boolean {
    return type === GEAR_TYPE;
  }
}
