// An actor's Trackers tab, and the editor of a tracker or of a location's heat.
import { t } from "../../../foundry/i18n.ts";
import { TRACKER } from "../../../rules/assets/trackers.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { sameName } from "../../../table/input.ts";
import type { ActorSheet, Sheet } from "../../../table/sheets/context.ts";
import { field, type SheetField } from "../../../table/sheets/fields.ts";
import { itemList, type ItemList } from "../../../table/sheets/item-list.ts";
import { ownerActions } from "../../../table/sheets/sheet.ts";
import { attributeName, houseAttributes } from "../models/house-lists.ts";
import type { LocationModel } from "../models/location.ts";
import { TIER_DICE, type MeterTier } from "../models/meter.ts";
import { TrackerModel } from "../models/tracker.ts";
import { formatTier, houseTiers, isSeen, meterOf, metersOf } from "../trackers/meters.ts";
import { meterRows, useMeter } from "../trackers/view.ts";

type MeterSheet = Sheet<TrackerModel | LocationModel>;

export const valueOf = (target: HTMLElement): string => target.getAttribute("value") ?? "";

export const TRACKERS: ItemList<unknown, TrackerModel> = {
  type: "assetsTracker",
  model: TrackerModel,
  words: "trackers",
  filter: isSeen,
};

/** The meters, and the items behind them. */
export const drawTrackers = async (sheet: ActorSheet): Promise<object> => ({
  via: "action",
  meters: meterRows(sheet.actor, sheet.isEditable),
  trackers: await itemList(sheet, TRACKERS),
});

export const meterActions = ownerActions({ meter: (_sheet, target) => useMeter(valueOf(target)) });

function askTier(given: Partial<MeterTier>): Promise<MeterTier | null> {
  const ids = new Set(["", ...houseAttributes().map(({ id }) => id), given.attribute ?? ""]);
  const attributes = Array.from(ids, (id) => ({ value: id, label: id ? attributeName(id) : t("Tracker.everyPool") }));
  return askUser(
    { title: t("Tracker.tier"), game: "assets" },
    (form) => ({
      answer: {
        at: form.number({ name: "at", label: t("Tracker.at"), placeholder: "1" }, { ...TRACKER, min: 1 }, 1),
        text: form.text({ name: "text", label: t("Tracker.effect") }),
        dice: form.number({ name: "dice", label: t("Tracker.dice"), placeholder: "0" }, TIER_DICE, 0),
        attribute: form.choice({ name: "attribute", label: t("Tracker.appliesTo") }, attributes, ""),
      },
      submit: t("Tracker.saveTier"),
    }),
    given,
  );
}

/** The tiers are written whole, so each edit waits for the one before it. */
const tierEdits = new foundry.utils.Semaphore(1);

/** Finds the old tier by its contents, since the list may have changed while the dialog was open. */
const replaceTier = (sheet: MeterSheet, old?: MeterTier, fresh?: MeterTier): Promise<unknown> =>
  tierEdits.add(() => {
    const tiers: MeterTier[] = [...sheet.system.tiers];
    const index = tiers.findIndex((tier) => JSON.stringify(tier) === JSON.stringify(old));
    tiers.splice(Math.max(0, index), index < 0 ? 0 : 1, ...(fresh ? [fresh] : []));
    return sheet.document.update({ system: { tiers: tiers.sort((one, other) => one.at - other.at) } });
  });

/** A link to a hidden tracker is the GM's to see and to change. */
function spilloverFields(sheet: MeterSheet): SheetField[] {
  const { document, system } = sheet;
  const actor = document instanceof Actor ? document : document.actor;
  const others = metersOf(actor).filter((meter) => meter.id !== meterOf(system).id);
  if (others.some((meter) => !isSeen(meter) && sameName(meter.name, system.spillover))) return [];
  const choices = actor ? Object.fromEntries(others.filter(isSeen).map(({ name }) => [name, name])) : undefined;
  return [field(sheet, "spillover", { choices })];
}

const tierRow = (tier: MeterTier): object => ({ at: tier.at, text: formatTier(tier) });

export const drawTiers = ({ system }: MeterSheet): object[] => system.tiers.map(tierRow);

export const drawHouseTiers = ({ system }: MeterSheet): object[] => houseTiers(system).map(tierRow);

export const meterFields = (sheet: MeterSheet): SheetField[] => [
  field(sheet, "cap"),
  ...spilloverFields(sheet),
  field(sheet, "full.text"),
  field(sheet, "full.dice"),
  ...(game.user.isGM ? [field(sheet, "hidden")] : []),
];

export const tierActions = ownerActions<MeterSheet>({
  async editTier(sheet, target) {
    const { tiers } = sheet.system;
    const old = valueOf(target) ? tiers[Number(valueOf(target))] : undefined;
    const fresh = await askTier(old ?? { at: (tiers.at(-1)?.at ?? 0) + 1 });
    if (fresh) await replaceTier(sheet, old, fresh);
  },
  deleteTier: (sheet, target) => replaceTier(sheet, sheet.system.tiers[Number(valueOf(target))]),
});
