// What an effect can change in each game, and when an item's effects count.
import { t } from "../../foundry/i18n.ts";
import { assets } from "../../games/assets/index.ts";
import { houseAttributes } from "../../games/assets/models/attributes.ts";
import { NarrativeModel } from "../../games/assets/models/narrative.ts";
import { RelicModel } from "../../games/errant/archetypes/items.ts";
import { errant } from "../../games/errant/index.ts";
import { errantOf } from "../../games/errant/models/errant.ts";
import { ErrantGearModel } from "../../games/errant/models/gear.ts";
import { falchion } from "../../games/falchion/index.ts";
import { FalchionArmourModel } from "../../games/falchion/models/armour.ts";
import { FalchionGearModel } from "../../games/falchion/models/gear.ts";
import { ATTRIBUTES } from "../../rules/errant/check.ts";
import { PRIMARIES, SECONDARIES } from "../../rules/falchion/check.ts";
import type { Feature } from "../../table/feature.ts";
import type { SheetDocument } from "../../table/sheets/panels.ts";

/** A change's key, and what the user calls it. */
type Target = readonly [key: string, label: string];

/** Under the actor's flags, because Foundry applies every change somewhere, and there it does no harm. */
export const rollKey = (tag: string): string => `flags.errantry.rolls.${tag}`;

const stat = (path: string, label: string): Target => [`system.${path}`, label];
const roll = (tag: string, label: string): Target => [rollKey(tag), label];
const hpMax = (): Target => stat("hp.max", t("Models.hpMax"));
const morale = (): Target => stat("morale", t("Models.morale"));
const armour = (): Target => stat("armour", t("Models.Falchion.armour"));

const errantRolls = (): Target[] => [
  ...["check", "save", "opposed", "attack"].map((id) => roll(`errant.${id}`, t(`Effects.Errant.${id}`))),
  ...ATTRIBUTES.map((id) => roll(`errant.${id}`, t("Effects.Errant.attribute", { name: t(`Errant.Attribute.${id}`) }))),
];

/** By actor type. */
const TARGETS: Readonly<Record<string, () => Target[]>> = {
  errant: () => [
    ...ATTRIBUTES.map((id) => stat(`attributes.${id}`, t(`Errant.Attribute.${id}`))),
    stat("resource.bonus", t("Effects.Errant.resource")),
    ...errantRolls(),
  ],
  npc: () => [
    stat("threat", t("Models.Errant.threat")),
    stat("movement", t("Models.Errant.movement")),
    hpMax(),
    morale(),
    ...errantRolls(),
  ],
  runner: () => [
    ...houseAttributes().map(({ id, label }) => stat(`attributes.${id}`, label)),
    stat("essence", t("Models.Assets.essence")),
    roll("assets.test", t("Effects.Assets.test")),
    ...houseAttributes().map(({ id, label }) => roll(`assets.${id}`, t("Effects.Assets.attribute", { name: label }))),
  ],
  drifter: () => [
    ...[...PRIMARIES, ...SECONDARIES].map((id) => stat(`stats.${id}`, t(`Falchion.Stat.${id}`))),
    stat("level", t("Models.Falchion.level")),
    hpMax(),
    armour(),
    ...["check", "attack", "defence", "save"].map((id) => roll(`falchion.${id}`, t(`Effects.Falchion.${id}`))),
  ],
  creature: () => [stat("hd", t("Models.Falchion.hd")), hpMax(), armour(), morale()],
};

const declares = ({ actors, items, parts = [] }: Feature, type: string): boolean =>
  type in { ...actors, ...items } || parts.some((part) => declares(part, type));

const gameOfType = (type: string): string =>
  Object.entries({ errant, assets, falchion }).find(([, feature]) => declares(feature, type))?.[0] ?? "";

const holderOf = (document: SheetDocument): SheetDocument =>
  (document instanceof Item ? document.actor : null) ?? document;

export const gameOf = (document: SheetDocument): string => gameOfType(holderOf(document).type);

/** Labels by key. An item that nobody holds may change anything in its game. */
export function targetsFor(document: SheetDocument): Map<string, string> {
  const holder = holderOf(document);
  const fits = (type: string): boolean =>
    holder instanceof Item ? gameOfType(type) === gameOf(holder) : type === holder.type;
  return new Map(Object.entries(TARGETS).flatMap(([type, targets]) => (fits(type) ? targets() : [])));
}

/** Whether an item is there to be used: not used up, broken, unattuned, taken off or left behind in a dropped pack. */
export function isInUse(item: Item.Implementation): boolean {
  const system: unknown = item.system;
  if (system instanceof ErrantGearModel)
    return system.isUsable && !(system.place === "pack" && errantOf(item.actor)?.packOff);
  if (system instanceof RelicModel) return system.attuned;
  if (system instanceof FalchionArmourModel) return system.worn;
  if (system instanceof FalchionGearModel) return system.quantity > 0;
  return !(system instanceof NarrativeModel) || system.isAtHand;
}
