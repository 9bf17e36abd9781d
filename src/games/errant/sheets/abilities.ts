// An Errant's Abilities tab: their archetype, their ancestry, and a list for each kind of power.
import { numeral, t } from "../../../foundry/i18n.ts";
import type { Archetype } from "../../../rules/errant/archetypes.ts";
import { MASTERY, proficiencyEffect } from "../../../rules/errant/deviant.ts";
import { span } from "../../../rules/numbers.ts";
import { addToAmount } from "../../../table/amounts.ts";
import type { ActorSheet } from "../../../table/sheets/context.ts";
import { field, type SheetField } from "../../../table/sheets/fields.ts";
import { itemList, onItem, type ItemList, type Listed } from "../../../table/sheets/item-list.ts";
import { ownerActions } from "../../../table/sheets/sheet.ts";
import { figuresOf } from "../archetypes/figures.ts";
import { performBeneficence, performMiracle } from "../archetypes/miracles.ts";
import { minorMagic, useFeat } from "../archetypes/powers.ts";
import { useRelic } from "../archetypes/relics.ts";
import { invokeMaleficence, readGrimoire, retort } from "../archetypes/sorceries.ts";
import { makeWager } from "../archetypes/wager.ts";
import { learnSorcery } from "../magic/learning.ts";
import { isDraft } from "../magic/words.ts";
import { ErrantAbilityModel } from "../models/ability.ts";
import { RESOURCE_LEFT } from "../models/amounts.ts";
import { CovenantModel, covenantOf } from "../models/covenant.ts";
import type { ErrantModel } from "../models/errant.ts";
import { ErrantGearModel, gearOf } from "../models/gear.ts";
import { canBeLearned, grimoireOf, isSolved } from "../models/grimoire.ts";
import { FeatModel, ProficiencyModel, RelicModel, SorceryModel } from "../models/powers.ts";
import { ancestryReady, hasMastery, resourceOf } from "../models/resource.ts";

const MOST_PIPS = 40;

const POWERS: Readonly<
  Record<string, { of: Archetype | "arcane"; use: (actor: Actor.Implementation) => Promise<void> }>
> = {
  wager: { of: "deviant", use: makeWager },
  maleficence: { of: "occult", use: invokeMaleficence },
  miracle: { of: "zealot", use: performMiracle },
  beneficence: { of: "zealot", use: performBeneficence },
  magic: { of: "arcane", use: minorMagic },
};

const powersOf = (owner: string): object[] =>
  Object.entries(POWERS).flatMap(([id, { of }]) => (of === owner ? { id, label: t(`Archetype.Power.${id}`) } : []));

function archetypeOf({ system }: ActorSheet<ErrantModel>): object | null {
  const resource = resourceOf(system.parent);
  if (!resource) return null;
  const { kind, value, max } = resource;
  const name = t(`Archetype.Resource.${kind}`);
  return {
    ...resource,
    name,
    title: t(`Models.Archetype.${system.archetype}`),
    returns: t(`Archetype.Returns.${kind}`),
    pips: span({ min: 1, max: Math.min(max, MOST_PIPS) }).map((pip) => pip <= value),
    steps: kind !== "sorceries" && { down: t("Archetype.down", { name }), up: t("Archetype.up", { name }) },
    figures: figuresOf(system),
    powers: powersOf(system.archetype),
    blessings: Object.values(covenantOf(system.parent)?.blessings ?? {}).filter(Boolean),
  };
}

function ancestryOf(sheet: ActorSheet<ErrantModel>): object | null {
  const { ancestry, parent } = sheet.system;
  if (!ancestry) return null;
  return {
    title: t(`Models.Ancestry.${ancestry}`),
    text: t(`Ancestry.Power.${ancestry}`),
    used: field(sheet, "ancestryUsed"),
    powers: ancestryReady(parent, ancestry) ? powersOf(ancestry) : [],
  };
}

function sorceryNote(sorcery: SorceryModel): string {
  const { prepared, stable, depletion, read } = sorcery;
  const unstable = prepared - stable;
  const notes = [
    isDraft(sorcery) && t("Grimoire.draft"),
    unstable && t("Sorcery.Note.unstable", { unstable }),
    depletion && t("Sorcery.Note.lasts", { depletion }),
    read && t("Sorcery.Note.read"),
    grimoireOf(sorcery)?.parent.name,
  ];
  return notes.filter(Boolean).join(" · ");
}

/** The Grimoires that a caster carries and has not learned. */
function unlearned(errant: ErrantModel): object[] {
  const carried = listsPower(errant, "errantSorcery") ? gearOf(errant.parent).filter(canBeLearned) : [];
  return carried.map((gear) => {
    const [{ name }, { condition }] = [gear.parent, gear.grimoire];
    const text = isSolved(gear) ? t("Grimoire.waitsSolved", { name }) : t("Grimoire.waits", { name, condition });
    return { id: gear.id, text, label: t("Grimoire.learnIt", { name }) };
  });
}

function zealotFields(sheet: ActorSheet<ErrantModel>): SheetField[] {
  const { parent, covenant, pact } = sheet.system;
  return [
    ...(covenant || !covenantOf(parent) ? [field(sheet, "covenant")] : []),
    field(sheet, "pact"),
    ...(pact ? [field(sheet, "pactDoctrine")] : []),
  ];
}

function archetypeFields(sheet: ActorSheet<ErrantModel>): SheetField[] {
  const { archetype } = sheet.system;
  if (!archetype) return [];
  const bonus = field(sheet, "resource.bonus", { label: t(`Archetype.Bonus.${archetype}`) });
  if (archetype === "zealot") return [...zealotFields(sheet), bonus];
  return archetype === "occult" ? [field(sheet, "maleficence"), field(sheet, "maleficenceType"), bonus] : [bonus];
}

const FEATS: ItemList<ErrantModel, FeatModel> = {
  type: "errantFeat",
  model: FeatModel,
  words: "feats",
  buttons: () => [{ action: "useFeat", icon: "fa-solid fa-dice", label: "Feat.use" }],
};

const PROFICIENCIES: ItemList<ErrantModel, ProficiencyModel> = {
  type: "errantProficiency",
  model: ProficiencyModel,
  words: "proficiencies",
  note: ({ points }) => t(points >= MASTERY ? "Proficiency.mastery" : "Proficiency.expertise"),
  fields: ["points"],
  roll: ({ parent, points }) => ({
    options: { proficiency: parent.id ?? "" },
    total: `${t("Errant.dv")} ${numeral(proficiencyEffect({ points }).dv)}`,
  }),
};

const SORCERIES: ItemList<ErrantModel, SorceryModel> = {
  type: "errantSorcery",
  model: SorceryModel,
  words: "sorceries",
  note: sorceryNote,
  fields: ["prepared"],
  roll: ({ id, prepared, stable }) => ({
    options: { sorcery: id },
    total: t(stable ? "Sorcery.Cast.stable" : prepared ? "Sorcery.Cast.unstable" : "Sorcery.Cast.unprepared"),
  }),
  buttons: () => [
    { action: "retort", icon: "fa-solid fa-reply", label: "Sorcery.retort" },
    { action: "readGrimoire", icon: "fa-solid fa-book-open", label: "Sorcery.readIt" },
  ],
};

const RELICS: ItemList<ErrantModel, RelicModel> = {
  type: "errantRelic",
  model: RelicModel,
  words: "relics",
  note: ({ kind, status }) => [kind && t(`Relic.Kind.${kind}`), status].filter(Boolean).join(" · "),
  fields: ["attuned"],
  buttons: ({ attuned }) => (attuned ? [{ action: "useRelic", icon: "fa-solid fa-sun", label: "Relic.use" }] : []),
};

const COVENANTS: ItemList<ErrantModel, CovenantModel> = {
  type: "errantCovenant",
  model: CovenantModel,
  words: "covenants",
  note: ({ eminences }) => eminences,
};

export const ABILITIES: ItemList<unknown, ErrantAbilityModel> = {
  type: "errantAbility",
  model: ErrantAbilityModel,
  words: "abilities",
};

/** A kind of power is listed for its own archetype, and for anyone else who holds one. */
export function listsPower({ archetype, parent }: ErrantModel, type: string): boolean {
  const suits: Readonly<Record<string, boolean>> = {
    errantFeat: archetype === "violent",
    errantProficiency: archetype === "deviant",
    errantSorcery: archetype === "occult" || hasMastery(parent, "lore"),
    errantRelic: archetype === "zealot",
    errantCovenant: archetype === "zealot",
  };
  return type in suits && (suits[type] === true || parent.items.some((item) => item.type === type));
}

export async function drawAbilities(sheet: ActorSheet<ErrantModel>): Promise<object> {
  const listed = async <System extends Listed>(list: ItemList<ErrantModel, System>): Promise<object[]> =>
    listsPower(sheet.system, list.type) ? [await itemList(sheet, list)] : [];
  const lists = [listed(FEATS), listed(PROFICIENCIES), listed(SORCERIES), listed(COVENANTS), listed(RELICS)];
  return {
    archetype: archetypeOf(sheet),
    ancestry: ancestryOf(sheet),
    marked: sheet.system.marked && field(sheet, "marked"),
    powerLists: (await Promise.all(lists)).flat(),
    unlearned: unlearned(sheet.system),
    inputs: archetypeFields(sheet),
    abilities: await itemList(sheet, ABILITIES),
  };
}

export const abilityActions = ownerActions<ActorSheet<ErrantModel>>({
  usePower: ({ actor }, { dataset }) => POWERS[dataset.power ?? ""]?.use(actor),
  stepResource: ({ actor }, { dataset }) => addToAmount(actor, RESOURCE_LEFT, Number(dataset.step)),
  useFeat: onItem(FeatModel, useFeat),
  useRelic: onItem(RelicModel, (relic, actor) => relic.attuned && useRelic(relic, actor)),
  learnSorcery: onItem(ErrantGearModel, (gear) => learnSorcery(gear)),
  retort: onItem(SorceryModel, retort),
  readGrimoire: onItem(SorceryModel, readGrimoire),
});
