import { t } from "../../../foundry/i18n.ts";
import { liveChange, wasUndone } from "../../../table/changes/record.ts";
import { undoChange } from "../../../table/changes/undo.ts";
import { attempt } from "../../../table/input.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import type { SheetContext } from "../../../table/sheets/context.ts";
import { field } from "../../../table/sheets/fields.ts";
import { vitals } from "../../../table/sheets/figures.ts";
import { ownerActions, part, primaryTabs, type RenderOptions, type SheetOptions } from "../../../table/sheets/sheet.ts";
import { endCardId, heatChange, type LocationModel } from "../models/location.ts";
import { shownNumber } from "../models/run.ts";
import { isSeen } from "../trackers/meters.ts";
import { alarmActions, drawAlarm } from "./location-alarm.ts";
import { addGuard, drawPlan, planActions } from "./location-plan.ts";
import { drawHouseTiers, drawTiers, drawTrackers, meterActions, meterFields, tierActions } from "./trackers.ts";
import { TRACKERS, valueOf } from "./trackers.ts";

export class LocationSheet extends ErrantryActorSheet<LocationModel> {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["game-assets"],
    position: { height: 720 },
    actions: {
      ...planActions,
      ...meterActions,
      ...tierActions,
      ...alarmActions,
      ...ownerActions<LocationSheet>({
        undoHeat: ({ actor }, target) => undoChange(actor, heatChange(valueOf(target))),
      }),
    },
  };

  static override PARTS = {
    header: part("header"),
    tabs: part("tabs"),
    plan: part("location/plan"),
    trackers: part("trackers"),
    alarm: part("location/alarm"),
    heat: part("location/heat"),
    runs: part("location/runs"),
    effects: part("effects"),
    notes: part("prose"),
  };

  static override TABS = primaryTabs("plan", "alarm", "trackers", "heat", "runs", "effects", "notes");

  protected override _prepareTabs(group: string): SheetContext["tabs"] {
    const tabs = super._prepareTabs(group);
    if (!game.user.isGM) {
      delete tabs.plan;
      delete tabs.alarm;
    }
    if (isSeen(this.system)) return tabs;
    delete tabs.heat;
    delete tabs.runs;
    return tabs;
  }

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    const { system } = this;
    switch (partId) {
      case "header":
        context.vitals = isSeen(system) && vitals({ value: field(this, "heat") });
        break;
      case "plan":
        Object.assign(context, await drawPlan(this));
        break;
      case "trackers":
        Object.assign(context, await drawTrackers(this));
        break;
      case "alarm":
        Object.assign(context, drawAlarm(this));
        break;
      case "heat":
        context.houseTiers = drawHouseTiers(this);
        context.tiers = drawTiers(this);
        context.inputs = [...meterFields(this), ...(system.tiers.length ? [] : [field(this, "houseTiers")])];
        break;
      case "runs":
        context.via = "action";
        context.runs = system.runs.toReversed().map(({ number, heat, state, reopened, skipped }) => {
          const change = heatChange(endCardId(number, reopened));
          return {
            text: t("Alarm.run", { number: shownNumber({ number, skipped }) }),
            effect: `${t("Run.heat", { heat })} · ${state}`,
            undone: wasUndone(this.actor, change),
            undo: this.isEditable && liveChange(this.actor, change) && change.card,
          };
        });
    }
    return context;
  }

  protected override _takesItem(type: string): boolean {
    return type === TRACKERS.type || (type === "assetsObstacle" && game.user.isGM);
  }

  protected override async _onDropActor(_event: DragEvent, guard: Actor.Implementation): Promise<null> {
    if (this.isEditable && game.user.isGM) await attempt(() => addGuard(this.actor, guard));
    return null;
  }
}
