// The places that have tables of their own, and which of them each Company is in.
import { t } from "../../../foundry/i18n.ts";
import type { TurnKind } from "../../../rules/errant/event-die.ts";
import type { CardControl } from "../../../table/cards/view.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal, requireGm, sameName } from "../../../table/input.ts";
import { eachField, keyedField, lineField } from "../../../table/models/fields.ts";
import type { Group, Keyed, Line } from "../../../table/models/fields.ts";
import { SettingModel } from "../../../table/setting-model.ts";
import { ModelSetting } from "../../../table/settings.ts";
import type { Option } from "../../../table/windows/controls.ts";
import { confirmDeletion } from "../../../table/windows/dialogs.ts";
import { whereabouts } from "../models/company.ts";

/** Each is a roll table's UUID, or "". With no table for the night, the day's serves. */
const TABLES = ["encounters", "night", "effects"] as const;
type Part = "name" | (typeof TABLES)[number];

/** A stretch of wilderness, a dungeon or a town. */
export type Region = Readonly<Record<"id" | Part, string>>;

type Schema = { byId: Keyed<Group<Record<Part, Line>>> };

class RegionsModel extends SettingModel<Schema> {
  static override key = "regions";

  static override defineSchema(): Schema {
    return { byId: keyedField(eachField(["name", ...TABLES], () => lineField())) };
  }
}

/** One with no name has been removed. */
export const regions = new ModelSetting(RegionsModel);

const shipped = (id: string): string => `Compendium.errantry.errant-tables.RollTable.${id.padEnd(16, "0")}`;

const samples = (): Record<string, Omit<Region, "id">> => ({
  gallowfen: {
    name: t("Region.gallowfen"),
    encounters: shipped("fenDay"),
    night: shipped("fenNight"),
    effects: shipped("fenEffects"),
  },
  belfry: { name: t("Region.belfry"), encounters: shipped("belfry"), night: "", effects: shipped("belfryEffects") },
});

export const allRegions = (): Region[] =>
  Object.entries({ ...samples(), ...regions.value.byId })
    .flatMap(([id, region]) => (region.name ? { id, ...region } : []))
    .sort((one, other) => one.name.localeCompare(other.name));

export interface Whereabouts {
  readonly companyId: string;
  readonly kind: TurnKind;
}

export const regionAt = ({ companyId, kind }: Whereabouts): Region | undefined =>
  allRegions().find(({ id }) => id === whereabouts.of(companyId).regionIds[kind]);

export const enterRegion = gmJob("enterRegion", ({ companyId, kind, id }: Whereabouts & { id: string }) =>
  whereabouts.amend(companyId, { regionIds: { ...whereabouts.of(companyId).regionIds, [kind]: id } }),
);

export const storeRegion = gmJob("storeRegion", ({ id, ...region }: Region) =>
  regions.set({ byId: { ...regions.value.byId, [id]: region } }),
);

export const regionOptions = (): Option[] => [
  { value: "", label: t("Region.none") },
  ...allRegions().map(({ id, name }) => ({ value: id, label: name })),
];

export const regionSelect = ({ companyId, kind }: Whereabouts): CardControl => ({
  kind: "select",
  name: "region",
  label: t(`Region.Kind.${kind}`),
  value: regionAt({ companyId, kind })?.id ?? "",
  options: regionOptions(),
  run: (id) => enterRegion({ companyId, kind, id }),
});

/** The world's, and then each compendium's. */
function tableOptions(): Option[] {
  const byName = (options: Option[]): Option[] => options.sort((one, other) => one.label.localeCompare(other.label));
  const packed = game.packs
    .filter(({ documentName }) => documentName === "RollTable")
    .flatMap(({ index, title }) =>
      byName(index.map(({ uuid, name = "" }) => ({ value: uuid, label: name, aside: title }))),
    );
  return [...byName(game.tables.map(({ uuid, name }) => ({ value: uuid, label: name }))), ...packed];
}

function askRegion(form: Form, id: string, was?: Region): Region {
  const name = form.text({ name: "name", label: t("Region.name") });
  if (!name) form.problems.push(new Refusal(t("Region.needsName"), "name"));
  else if (allRegions().some((other) => other.id !== id && sameName(other.name, name)))
    form.problems.push(new Refusal(t("Region.nameTaken", { name }), "name"));
  const known = tableOptions();
  const [encounters = "", night = "", effects = ""] = TABLES.map((table) => {
    const none = { value: "", label: t(table === "night" ? "Region.asByDay" : "Region.noTable") };
    const kept = known.find(({ value }) => value === was?.[table])?.value ?? "";
    return form.choice({ name: table, label: t(`Region.Table.${table}`) }, [none, ...known], kept);
  });
  return { id, name, encounters, night, effects };
}

/** Our rolls write nothing, so that an Undo has nothing to put back. */
const warningsFor = (region: Region): string[] =>
  game.tables
    .filter(({ uuid, replacement }) => !replacement && TABLES.some((table) => region[table] === uuid))
    .map(({ name }) => t("Region.neverRunsDown", { name }));

/** Changes a region, or with none makes one. Resolves to its id, or to null if the dialog is closed. */
export async function editRegion(was?: Region, options: Options = {}): Promise<string | null> {
  requireGm();
  const id = was?.id ?? foundry.utils.randomID();
  const frame = { title: was?.name ?? t("Region.new"), game: "errant", icon: "fa-solid fa-map", focus: "name" };
  const region = await askOrRead(frame, { name: was?.name, ...options }, (form) => {
    const answer = askRegion(form, id, was);
    return { answer, submit: t("Region.save"), warnings: warningsFor(answer) };
  });
  if (region) await storeRegion(region);
  return region && id;
}

export async function removeRegion(region: Region): Promise<void> {
  if (await confirmDeletion("ERRANTRY.Region.remove", region.name)) await storeRegion({ ...region, name: "" });
}
