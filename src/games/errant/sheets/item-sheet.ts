import { t } from "../../../foundry/i18n.ts";
import { itemsOf } from "../../../table/models/system.ts";
import type { Sheet, SheetContext } from "../../../table/sheets/context.ts";
import { field, type SheetField } from "../../../table/sheets/fields.ts";
import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";
import { part, primaryTabs, type Part, type RenderOptions, type SheetOptions } from "../../../table/sheets/sheet.ts";
import { ErrantGearModel } from "../models/gear.ts";
import { SorceryModel } from "../models/powers.ts";

const GRIMOIRE_HEIGHT = 740;

const isGrimoire = (system: unknown): boolean => system instanceof ErrantGearModel && system.kind === "grimoire";

/** Leaves out the fields that mean nothing for this kind of gear. */
function suits(gear: unknown, { name }: SheetField): boolean {
  if (!(gear instanceof ErrantGearModel)) return true;
  const { kind, hasQuality, givesLight, blocks, depletion } = gear;
  const needs: Readonly<Record<string, boolean>> = {
    depletion: !(hasQuality || kind === "lantern" || kind === "supply" || kind === "grimoire") || depletion.max > 0,
    blocks: kind === "armour" || blocks.max > 0,
    quality: hasQuality,
    make: hasQuality,
    plus: hasQuality,
    chargesSpent: gear.isMagic,
    size: kind === "weapon",
    missile: kind === "weapon",
    lit: givesLight,
    grimoire: kind === "grimoire",
  };
  return needs[name.split(".")[1] ?? ""] ?? true;
}

/** Lets a Sorcery that was added by hand be put in a Grimoire. */
function sorceryInput(sheet: Sheet<ErrantGearModel>): SheetField[] {
  const { parent, grimoire } = sheet.system;
  if (!parent.actor) return [];
  const known = itemsOf(parent.actor, SorceryModel).map(({ id, parent }) => [id, parent.name] as const);
  const unknown = grimoire.sorcery ? { [grimoire.sorcery]: t("Grimoire.unlearned") } : {};
  const choices = { ...unknown, ...Object.fromEntries(known) };
  return [field(sheet, "grimoire.sorcery", { label: t("Grimoire.holds"), choices })];
}

const grimoirePassages = (sheet: Sheet<ErrantGearModel>): SheetField[] => [
  field(sheet, "grimoire.condition", { label: t("Grimoire.condition") }),
  field(sheet, "grimoire.themes", { label: t("Grimoire.themes") }),
  ...([1, 2, 3] as const).map((face) =>
    field(sheet, `grimoire.miscasts.${face}`, { label: t("Grimoire.miscastNumber", { face }) }),
  ),
];

export class ErrantItemSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS: SheetOptions = { classes: ["game-errant"], position: { height: 500 } };

  static override PARTS: Record<string, Part> = { ...super.PARTS, grimoire: part("passages") };

  static override TABS = primaryTabs("description", "grimoire", "effects");

  protected override _initializeApplicationOptions(
    ...[given]: Parameters<ErrantryItemSheet["_initializeApplicationOptions"]>
  ): ReturnType<ErrantryItemSheet["_initializeApplicationOptions"]> {
    const options = super._initializeApplicationOptions(given);
    if (isGrimoire(options.document.system)) options.position.height = GRIMOIRE_HEIGHT;
    return options;
  }

  #isGrimoire(): this is Sheet<ErrantGearModel> {
    return isGrimoire(this.system);
  }

  protected override _prepareInputs(): SheetField[] {
    const inputs = super._prepareInputs().filter((input) => suits(this.system, input));
    return this.#isGrimoire() ? [...inputs, ...sorceryInput(this)] : inputs;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<SheetContext> {
    const context = await super._prepareContext(options);
    if (this.#isGrimoire()) context.passages = grimoirePassages(this);
    else delete context.tabs.grimoire;
    return context;
  }
}
