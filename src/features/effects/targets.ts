// What an effect can change in each game.
import { rollKey } from "../../foundry/effects.ts";
import { t } from "../../foundry/i18n.ts";
import { houseAttributes } from "../../games/assets/models/house-lists.ts";
import { ATTRIBUTES } from "../../rules/errant/check.ts";
import { PRIMARIES, SECONDARIES } from "../../rules/falchion/check.ts";
import { gameOfType } from "../../table/games.ts";
import type { SheetDocument } from "../../table/sheets/context.ts";

/** A change's key, and what the user calls it. */
type Target = readonly [key: string, label: string];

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
  errantRetainer: () => [
    ...ATTRIBUTES.map((id) => stat(`attributes.${id}`, t(`Errant.Attribute.${id}`))),
    stat("moraleBonus", t("Models.morale")),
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
  opposition: () => [roll("assets.test", t("Effects.Assets.test"))],
  drifter: () => [
    ...[...PRIMARIES, ...SECONDARIES].map((id) => stat(`stats.${id}`, t(`Falchion.Stat.${id}`))),
    stat("level", t("Models.Falchion.level")),
    hpMax(),
    armour(),
    ...["check", "attack", "defence", "save"].map((id) => roll(`falchion.${id}`, t(`Effects.Falchion.${id}`))),
  ],
  creature: () => [stat("hd", t("Models.Falchion.hd")), hpMax(), armour(), morale()],
};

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
