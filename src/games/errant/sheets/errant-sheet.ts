import { numeral, t } from "../../../foundry/i18n.ts";
import { extraLanguages } from "../../../rules/errant/creation.ts";
import { PLACES, type Place } from "../../../rules/errant/inventory.ts";
import { RENOWN, xpForRenown } from "../../../rules/errant/renown.ts";
import { attempt } from "../../../table/input.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import type { ActorSheet, SheetContext } from "../../../table/sheets/context.ts";
import { amountField, field, type SheetField } from "../../../table/sheets/fields.ts";
import { vitals, type Vital } from "../../../table/sheets/figures.ts";
import {
  ownerActions,
  part,
  primaryTabs,
  type Part,
  type RenderOptions,
  type SheetOptions,
} from "../../../table/sheets/sheet.ts";
import { takeNightsRest } from "../company/rests.ts";
import { raiseRenown, rollRecognition, wasteMoney } from "../creation/advancement.ts";
import { chooseAll, offerOf, openChoices } from "../creation/learning.ts";
import { DowntimePanel } from "../downtime/panel.ts";
import { giveCoins, placeGear } from "../inventory/moves.ts";
import { RESOURCE_LEFT } from "../models/amounts.ts";
import { companyOf } from "../models/company.ts";
import type { ErrantModel } from "../models/errant.ts";
import { ErrantGearModel } from "../models/gear.ts";
import { PROJECT_TYPE } from "../models/project.ts";
import { resourceOf } from "../models/resource.ts";
import { shop } from "../treasure/shop.ts";
import { ABILITIES, abilityActions, drawAbilities, listsPower } from "./abilities.ts";
import { drawCombat, drawPeril, perilActions, WOUNDS } from "./combat.ts";
import { drawInventory, GEAR_LIST, gearActions, openedGear } from "./gear.ts";
import { drawProjects, projectActions } from "./projects.ts";
import { drawRetinue, serviceActions } from "./retinue.ts";
import { drawRolls, rollActions } from "./rolls.ts";

const BACKGROUND = ["archetype", "ancestry", "alignment", "profession", "keepsake"] as const;

function xpVital(sheet: ActorSheet<ErrantModel>): Vital {
  const { xp, renown } = sheet.system;
  const value = field(sheet, "xp");
  if (renown === RENOWN.max) return { value, filled: 1 };
  const [reached, next] = [xpForRenown(renown), xpForRenown(renown + 1)];
  return { value, outOf: numeral(next), filled: (xp - reached) / (next - reached) };
}

function resourceVitals(sheet: ActorSheet<ErrantModel>): Vital[] {
  const resource = resourceOf(sheet.actor);
  if (!resource) return [];
  const { kind, value, max } = resource;
  const left = amountField(sheet, RESOURCE_LEFT) ?? numeral(value);
  return [{ label: t(`Archetype.Resource.${kind}`), value: left, outOf: numeral(max), filled: value / max }];
}

/** Such as "Tough Violent". */
const kindOf = ({ ancestry, archetype }: ErrantModel): string =>
  t("Creator.summary", {
    ancestry: ancestry && t(`Models.Ancestry.${ancestry}`),
    archetype: archetype && t(`Models.Archetype.${archetype}`),
  }).trim();

export class ErrantSheet extends ErrantryActorSheet<ErrantModel> {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["game-errant", "e-errant"],
    position: { width: 720, height: 800 },
    actions: {
      openTile: this.#openTile,
      ...rollActions,
      ...gearActions,
      ...perilActions,
      ...abilityActions,
      ...serviceActions,
      ...projectActions,
      ...ownerActions<ErrantSheet>({
        raiseRenown: ({ system }) => raiseRenown(system),
        chooseForRenown: ({ actor }) => chooseAll(actor),
        setPack: ({ system }, { dataset }) => system.parent.update({ system: { packOff: dataset.off === "true" } }),
        shop: ({ system }) => shop(system),
        giveCoins: ({ system }) => giveCoins(system),
        wasteMoney: ({ system }) => wasteMoney(system),
        rollRecognition: ({ system }) => rollRecognition(system),
        restNight: ({ actor }) => takeNightsRest([actor]),
        openDowntime: ({ actor }) => DowntimePanel.showFor(companyOf(actor)),
      }),
    },
  };

  static override PARTS: Record<string, Part> = {
    header: part("errant/header"),
    tabs: part("tabs"),
    gear: part("errant/gear"),
    combat: part("errant/combat"),
    abilities: part("errant/abilities"),
    retainers: part("errant/retainers"),
    projects: part("errant/projects"),
    background: part("errant/background"),
    effects: part("effects"),
    notes: part("prose"),
  };

  static override TABS = primaryTabs(
    "gear",
    "combat",
    "abilities",
    "retainers",
    "projects",
    "background",
    "effects",
    "notes",
  );

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    switch (partId) {
      case "header":
        return Object.assign(context, this.#header(), { kind: kindOf(this.system) || context.kind });
      case "gear":
        return Object.assign(context, { inventory: await drawInventory(this) });
      case "combat":
        return Object.assign(context, await drawCombat(this));
      case "abilities":
        return Object.assign(context, await drawAbilities(this));
      case "retainers":
        return Object.assign(context, { retinue: drawRetinue(this) });
      case "projects":
        return Object.assign(context, { projects: await drawProjects(this) });
      case "background":
        return Object.assign(context, { inputs: this.#background() });
      default:
        return context;
    }
  }

  #header(): object {
    const { hp, renown, hasRiseToTake, raisedTo } = this.system;
    const choices = openChoices(this.system).length;
    return {
      vitals: vitals(
        { value: field(this, "hp.value"), outOf: numeral(hp.max), filled: hp.value / hp.max },
        ...resourceVitals(this),
        xpVital(this),
        { label: t("Sheet.Errant.renown"), value: numeral(renown) },
      ),
      ...drawRolls(this, (attribute) => field(this, `attributes.${attribute}`)),
      peril: drawPeril(this.system),
      rise: hasRiseToTake && t("Renown.prompt", { renown: raisedTo + 1 }),
      choice: choices > 0 && offerOf(this.system, choices),
    };
  }

  #background(): SheetField[] {
    const extra = extraLanguages(this.system.attributes.mind);
    const languages = field(this, "languages", extra ? { label: t("Creator.languages", { extra }) } : {});
    return [...BACKGROUND.map((path) => field(this, path)), languages];
  }

  protected override _takesItem(type: string): boolean {
    if (type === PROJECT_TYPE) return true;
    return [GEAR_LIST, WOUNDS, ABILITIES].some((list) => list.type === type) || listsPower(this.system, type);
  }

  /** Gear goes into the place that it is dropped on. */
  protected override _changesOnDrop({ target }: DragEvent): { place?: Place } {
    const id = (target as Element).closest<HTMLElement>("[data-place]")?.dataset.place;
    const place = PLACES.find((each) => each === id);
    return place ? { place } : {};
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { place } = this._changesOnDrop(event);
    const gear = item.actor?.uuid === this.actor.uuid && item.system instanceof ErrantGearModel && item.system;
    if (!gear || !place || gear.place === place) return super._onDropItem(event, item);
    await attempt(() => placeGear(this.actor, gear, place));
    return null;
  }

  /** One tile is open at a time. The keyboard follows it to its details, and back. */
  static async #openTile(
    this: ErrantSheet,
    event: PointerEvent,
    { dataset: { tile = "" } }: HTMLElement,
  ): Promise<void> {
    const before = openedGear(this)?.id ?? "";
    this.unfolded.delete(before);
    if (tile !== before) this.unfolded.add(tile);
    await this.render();
    const next = `#${this.idFor(tile, tile === before ? "tile" : "close")}`;
    if (!event.detail && this.rendered) this.element.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }
}
