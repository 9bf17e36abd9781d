import { t } from "../../../foundry/i18n.ts";
import { TRACKER } from "../../../rules/assets/trackers.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { fieldsPanel } from "../../../table/sheets/blocks.ts";
import { control } from "../../../table/sheets/controls.ts";
import { itemList } from "../../../table/sheets/item-list.ts";
import { actorOf, type Panel, type SheetView } from "../../../table/sheets/panels.ts";
import { houseAttributes } from "../models/house-lists.ts";
import type { LocationModel } from "../models/location.ts";
import { TIER_DICE, type MeterTier } from "../models/meter.ts";
import { TrackerModel } from "../models/tracker.ts";
import { formatTier, isSeen, meterOf, metersOf } from "./meters.ts";
import { meterRows, moveRows, useMeter } from "./view.ts";

type MeterView = SheetView<TrackerModel | LocationModel>;
const valueOf = (target: HTMLElement): string => target.getAttribute("value") ?? "";

const meters: Panel = {
  tab: "trackers",
  template: "sheets/trackers",
  context: (view) => ({ via: "action", meters: meterRows(actorOf(view), view.editable) }),
  actions: { meter: (_view, target) => useMeter(valueOf(target)) },
};

/** An actor's Trackers tab: the meters, the items behind them, and the latest moves. */
export const trackerPanels: Panel[] = [
  meters,
  itemList({ tab: "trackers", type: "assetsTracker", model: TrackerModel, words: "trackers", filter: isSeen }),
  { ...meters, context: (view) => ({ via: "action", moves: moveRows(actorOf(view), view.editable) }) },
];

function askTier(given: Partial<MeterTier>): Promise<MeterTier | null> {
  const attributes = [
    { value: "", label: t("Tracker.everyPool") },
    ...houseAttributes().map(({ id, label }) => ({ value: id, label })),
  ];
  const known = attributes.some(({ value }) => value === given.attribute) ? given : { ...given, attribute: "" };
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
    known,
  );
}

/** Finds the old tier by its contents, since the list may have changed while the dialog was open. */
function replaceTier({ document }: MeterView, old?: MeterTier, fresh?: MeterTier): Promise<unknown> {
  const tiers: MeterTier[] = [...(document.system as unknown as TrackerModel).tiers];
  const index = tiers.findIndex((tier) => JSON.stringify(tier) === JSON.stringify(old));
  tiers.splice(Math.max(0, index), index < 0 ? 0 : 1, ...(fresh ? [fresh] : []));
  return document.update({ system: { tiers: tiers.sort((one, other) => one.at - other.at) } });
}

function spilloverChoices({ document, system }: MeterView): Record<string, string> | undefined {
  const actor = document instanceof Actor ? document : document.actor;
  const others = metersOf(actor).filter((meter) => meter.id !== meterOf(system).id && isSeen(meter));
  return actor ? Object.fromEntries(others.map(({ name }) => [name, name])) : undefined;
}

/** The editor of a tracker, or of a location's heat. */
export function tierPanels(tab?: string): Panel<TrackerModel | LocationModel>[] {
  const shown = ({ system }: MeterView): boolean => isSeen(system);
  const tiers: Panel<TrackerModel | LocationModel> = {
    tab,
    shown,
    template: "sheets/tiers",
    context: ({ system }) => ({ tiers: system.tiers.map((tier) => ({ at: tier.at, text: formatTier(tier) })) }),
    actions: {
      async editTier(view, target) {
        const { tiers } = view.system;
        const old = valueOf(target) ? tiers[Number(valueOf(target))] : undefined;
        const fresh = await askTier(old ?? { at: (tiers.at(-1)?.at ?? 0) + 1 });
        if (fresh) await replaceTier(view, old, fresh);
      },
      deleteTier: (view, target, { detail }) =>
        detail < 2 && replaceTier(view, view.system.tiers[Number(valueOf(target))]),
    },
  };
  const controls = (view: MeterView): ReturnType<typeof control>[] => [
    control(view, "cap"),
    control(view, "spillover", { choices: spilloverChoices(view) }),
    ...(game.user.isGM ? [control(view, "hidden")] : []),
    control(view, "full.text"),
    control(view, "full.dice"),
  ];
  return [tiers, { ...fieldsPanel({ tab, controls }), shown }];
}
