import { numeral, t } from "../../../foundry/i18n.ts";
import type { Archetype } from "../../../rules/errant/archetypes.ts";
import { MASTERY, proficiencyEffect } from "../../../rules/errant/deviant.ts";
import { clamp, span } from "../../../rules/numbers.ts";
import { fieldsPanel } from "../../../table/sheets/blocks.ts";
import { control, type Control } from "../../../table/sheets/controls.ts";
import { itemList, type ItemList } from "../../../table/sheets/item-list.ts";
import type { Panel, SheetView } from "../../../table/sheets/panels.ts";
import type { ErrantModel } from "../models/errant.ts";
import { FeatModel, ProficiencyModel, RelicModel, SorceryModel } from "../models/powers.ts";
import { ancestryReady, hasMastery, resourceOf } from "../models/resource.ts";
import { figuresOf } from "./figures.ts";
import { performBeneficence, performMiracle } from "./miracles.ts";
import { minorMagic } from "./powers.ts";
import { invokeMaleficence } from "./sorceries.ts";
import { makeWager } from "./wager.ts";

type View = SheetView<ErrantModel>;

const tab = "abilities";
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

function archetypeOf({ system }: View): object | null {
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
  };
}

function ancestryOf(view: View): object | null {
  const { ancestry, parent } = view.system;
  if (!ancestry) return null;
  return {
    title: t(`Models.Ancestry.${ancestry}`),
    text: t(`Ancestry.Power.${ancestry}`),
    used: control(view, "ancestryUsed"),
    powers: ancestryReady(parent, ancestry) ? powersOf(ancestry) : [],
  };
}

const summary: Panel<ErrantModel> = {
  tab,
  template: "sheets/archetype",
  context: (view) => ({
    archetype: archetypeOf(view),
    ancestry: ancestryOf(view),
    marked: view.system.marked && control(view, "marked"),
  }),
  actions: {
    usePower: ({ system }, { dataset }) => POWERS[dataset.power ?? ""]?.use(system.parent),
    stepResource({ system }, { dataset }) {
      const { value = 0, max = 0 } = resourceOf(system.parent) ?? {};
      return system.parent.update({
        system: { resource: { spent: max - clamp(value + Number(dataset.step), { min: 0, max }) } },
      });
    },
  },
};

/** A list shows for its own archetype, and for anyone else who holds such an item. */
function listFor<System extends { parent: Item.Implementation; description: string }>(
  suits: (errant: ErrantModel) => boolean,
  list: Omit<ItemList<ErrantModel, System>, "tab">,
): Panel<ErrantModel> {
  const shown = ({ system }: View): boolean =>
    suits(system) || system.parent.items.some(({ type }) => type === list.type);
  return { ...itemList({ ...list, tab }), shown };
}

function sorceryNote({ prepared, stable, depletion, read }: SorceryModel): string {
  const unstable = prepared - stable;
  const notes = [
    unstable && t("Sorcery.Note.unstable", { unstable }),
    depletion && t("Sorcery.Note.lasts", { depletion }),
    read && t("Sorcery.Note.read"),
  ];
  return notes.filter(Boolean).join(" · ");
}

function ownControls(view: View): Control[] {
  const { archetype } = view.system;
  const paths = archetype === "zealot" ? ["covenant", "pact"] : archetype === "occult" ? ["maleficence"] : [];
  const bonus = control(view, "resource.bonus", { label: t(`Archetype.Bonus.${archetype}`) });
  return [...paths.map((path) => control(view, path)), bonus];
}

export const archetypePanels: readonly Panel<ErrantModel>[] = [
  summary,
  listFor(({ archetype }) => archetype === "violent", { type: "errantFeat", model: FeatModel, words: "feats" }),
  listFor(({ archetype }) => archetype === "deviant", {
    type: "errantProficiency",
    model: ProficiencyModel,
    words: "proficiencies",
    note: ({ points }) => t(points >= MASTERY ? "Proficiency.mastery" : "Proficiency.expertise"),
    fields: ["points"],
    roll: ({ parent, points }) => ({
      options: { proficiency: parent.id ?? "" },
      total: `${t("Errant.dv")} ${numeral(proficiencyEffect({ points }).dv)}`,
    }),
  }),
  listFor(({ archetype, parent }) => archetype === "occult" || hasMastery(parent, "lore"), {
    type: "errantSorcery",
    model: SorceryModel,
    words: "sorceries",
    note: sorceryNote,
    fields: ["prepared"],
    roll: ({ id, prepared, stable }) => ({
      options: { sorcery: id },
      total: t(stable ? "Sorcery.Cast.stable" : prepared ? "Sorcery.Cast.unstable" : "Sorcery.Cast.unprepared"),
    }),
  }),
  listFor(({ archetype }) => archetype === "zealot", {
    type: "errantRelic",
    model: RelicModel,
    words: "relics",
    note: ({ kind, status }) => [kind && t(`Relic.Kind.${kind}`), status].filter(Boolean).join(" · "),
    fields: ["attuned"],
  }),
  { ...fieldsPanel({ tab, controls: ownControls }), shown: ({ system }) => system.archetype !== "" },
];
