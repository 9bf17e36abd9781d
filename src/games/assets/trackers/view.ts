import { t } from "../../../foundry/i18n.ts";
import { span } from "../../../rules/numbers.ts";
import { actorByUuid, nameOf } from "../../../table/actors.ts";
import { Refusal } from "../../../table/input.ts";
import { effectsOf, isSeen, metersOf, type Meter } from "./meters.ts";
import { askMove, moveBy } from "./moves.ts";

const MOST_CELLS = 20;

function cellsOf({ value, cap, tiers }: Meter): object[] {
  const length = cap || Math.max(0, ...tiers.map(({ at }) => at));
  const shown = Math.min(length, MOST_CELLS);
  const cellOf = (amount: number): number => Math.floor((amount * shown) / length);
  const marked = new Set(tiers.map(({ at }) => cellOf(at)));
  return span({ min: 1, max: shown }).map((cell) => ({ filled: cell <= cellOf(value), tier: marked.has(cell) }));
}

/** What the partial `errantry.meter` draws, for each of the actor's trackers that this user may see. */
export function meterRows(actor: Actor.Implementation, editable: boolean, named = false): object[] {
  return metersOf(actor)
    .filter(isSeen)
    .map((meter) => ({
      key: `${actor.uuid} ${meter.id}`,
      id: `${actor.uuid}-${meter.id}`.replaceAll(".", "-"),
      name: named ? `${nameOf(actor)} · ${meter.name}` : meter.name,
      hidden: meter.hidden,
      reading: meter.cap ? t("Tracker.outOf", { value: meter.value, cap: meter.cap }) : String(meter.value),
      cells: cellsOf(meter),
      effects: effectsOf(meter),
      editable,
    }));
}

/** Runs a button of that partial, on a sheet or in the run panel. */
export function useMeter(value: string): Promise<unknown> {
  const [uuid = "", id = "", verb] = value.split(" ");
  const actor = actorByUuid(uuid);
  if (!actor) throw new Refusal(t("Refusal.stale"));
  return verb === "ask" ? askMove([actor], { tracker: `${uuid}.${id}` }) : moveBy(actor, id, Number(verb));
}
