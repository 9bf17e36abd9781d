import { numeral, t } from "../../../foundry/i18n.ts";
import { KIND_OF_ROLE, ROLES } from "../../../rules/errant/retainers.ts";
import { itemsOf } from "../../../table/models/system.ts";
import type { ActorSheet, SheetContext } from "../../../table/sheets/context.ts";
import { field, flagsLast, type SheetField } from "../../../table/sheets/fields.ts";
import { vitals, type Vital } from "../../../table/sheets/figures.ts";
import { itemList, onItem, type ItemList } from "../../../table/sheets/item-list.ts";
import { ownerActions, part, primaryTabs, type RenderOptions, type SheetOptions } from "../../../table/sheets/sheet.ts";
import { ErrantAbilityModel } from "../models/ability.ts";
import { contractFor, moraleOf } from "../models/following.ts";
import { damageDieOf } from "../models/harm.ts";
import { ProficiencyModel } from "../models/powers.ts";
import type { RetainerModel } from "../models/retainer.ts";
import { useKnack } from "../retainers/service.ts";
import { ABILITIES } from "./abilities.ts";
import { combatButtons } from "./combat.ts";
import { ErrantSheet } from "./errant-sheet.ts";
import { drawService } from "./retinue.ts";

const SKILLS: ItemList<unknown, ProficiencyModel> = {
  type: "errantProficiency",
  model: ProficiencyModel,
  words: "proficiencies",
  roll: ({ parent }) => ({ options: { proficiency: parent.id ?? "" }, total: t("Proficiency.expertise") }),
  buttons: () => [{ action: "succeed", icon: "fa-solid fa-check-double", label: "Retainer.Knack.professional.use" }],
};

const POWERS: ItemList<unknown, ErrantAbilityModel> = {
  ...ABILITIES,
  words: "powers",
  buttons: () => [{ action: "useKnack", icon: "fa-solid fa-wand-sparkles", label: "Retainer.Knack.magicUser.use" }],
};

function inputsOf(sheet: ActorSheet<RetainerModel>): SheetField[] {
  const { kind, role } = sheet.system;
  const contract = contractFor(sheet.actor);
  const asksPay = kind !== "henchman" && !contract;
  // Another kind of retainer has other terms and another limit, so it takes a new hiring.
  const roles = ROLES.filter((id) => !contract || KIND_OF_ROLE[id] === contract.kind || id === role);
  return flagsLast([
    field(sheet, "role", { choices: Object.fromEntries(roles.map((id) => [id, t(`Retainer.Role.${id}`)])) }),
    field(sheet, "profession", { label: t("Retainer.trade") }),
    field(sheet, "moraleBonus"),
    ...(asksPay ? [field(sheet, "price"), field(sheet, "byTheDay")] : []),
    ...(role === "specialist" ? [field(sheet, "specialty")] : []),
    ...(role === "explorer" ? [field(sheet, "knowsCountry")] : []),
  ]);
}

function henchmanVitals(sheet: ActorSheet<RetainerModel>): Vital[] {
  const { role, uses, resource, renown } = sheet.system;
  const left = Math.max(0, uses - resource.spent);
  return [
    { label: t(`Retainer.Knack.${role}.name`), value: numeral(left), outOf: numeral(uses), filled: left / uses },
    { value: field(sheet, "xp") },
    { label: t("Sheet.Errant.renown"), value: numeral(renown) },
  ];
}

/** How many proficiencies or powers are still to be chosen. */
function unchosen({ role, renown, parent }: RetainerModel): number {
  if (role === "professional") return renown - itemsOf(parent, ProficiencyModel).length;
  return role === "magicUser" ? renown - itemsOf(parent, ErrantAbilityModel).length : 0;
}

/** An Errant's gear and combat, with their terms of service in place of an archetype and a background. */
export class RetainerSheet extends ErrantSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    actions: ownerActions<RetainerSheet>({
      succeed: (sheet, ...click) =>
        onItem(ProficiencyModel, ({ parent }) => useKnack(sheet.system, parent.name))(sheet, ...click),
      useKnack: (sheet, ...click) =>
        onItem(ErrantAbilityModel, ({ parent }) => useKnack(sheet.system, parent.name))(sheet, ...click),
    }),
  };

  static override PARTS = {
    header: part("errant/header"),
    tabs: part("tabs"),
    gear: part("errant/gear"),
    combat: part("errant/combat"),
    service: part("errant/service"),
    effects: part("effects"),
    notes: part("prose"),
  };

  static override TABS = primaryTabs("gear", "combat", "service", "effects", "notes");

  override get system(): RetainerModel {
    return super.system as RetainerModel;
  }

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    const { actor, system } = this;
    const { role, kind, hp, profession } = system;
    switch (partId) {
      case "header":
        return Object.assign(context, {
          kind: `${profession || t(`Retainer.Role.${role}`)} · ${t(`Retainer.Kind.${kind}`)}`,
          vitals: vitals(
            { value: field(this, "hp.value"), outOf: numeral(hp.max), filled: hp.value / hp.max },
            ...(kind === "henchman" ? henchmanVitals(this) : []),
          ),
          morale: moraleOf(actor),
          blank: false,
        });
      case "combat": {
        const footnote = t(kind === "henchman" ? "Retainer.fights" : "Retainer.willNotFight", {
          die: damageDieOf(actor),
        });
        return Object.assign(context, { actions: { buttons: combatButtons(this), footnote } });
      }
      case "service": {
        const count = unchosen(system);
        return Object.assign(context, {
          service: drawService(this),
          about: t(`Retainer.About.${role}`),
          unchosen: count > 0 && t(`Retainer.Knack.${role}.choose`, { count }),
          inputs: inputsOf(this),
          lists: [
            ...(role === "professional" ? [await itemList(this, SKILLS)] : []),
            await itemList(this, role === "magicUser" ? POWERS : ABILITIES),
          ],
        });
      }
      default:
        return context;
    }
  }

  protected override _takesItem(type: string): boolean {
    return type === SKILLS.type ? this.system.role === "professional" : type !== "errantFeat" && super._takesItem(type);
  }
}
