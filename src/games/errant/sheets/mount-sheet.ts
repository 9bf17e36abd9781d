import { numeral, t } from "../../../foundry/i18n.ts";
import { GROUNDS, type MountKind } from "../../../rules/errant/mounts.ts";
import { movementDice } from "../../../rules/errant/movement.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import type { SheetContext } from "../../../table/sheets/context.ts";
import { field, flagsLast, type FieldPath, type SheetField } from "../../../table/sheets/fields.ts";
import { hpVital, vitals } from "../../../table/sheets/figures.ts";
import { itemList } from "../../../table/sheets/item-list.ts";
import { ownerActions, part, primaryTabs, type RenderOptions, type SheetOptions } from "../../../table/sheets/sheet.ts";
import { rollMovement } from "../combat/movement-card.ts";
import { fraction } from "../inventory/words.ts";
import { hasDied } from "../models/company.ts";
import { isPerson, moraleOf } from "../models/following.ts";
import { mountOf, type MountModel } from "../models/mount.ts";
import { carriageOf, companionsOf, seatOf, takesRiders, teamOf, vehicleOf, weightOf } from "../retainers/riding.ts";
import { GEAR_LIST, gearActions } from "./gear.ts";
import { drawService, serviceActions } from "./retinue.ts";

const FIGURES: Readonly<Record<MountKind, readonly FieldPath<MountModel>[]>> = {
  animal: ["slots", "speed", "moraleBonus", "rideable", "draught"],
  vehicle: ["slotFactor", "drag", "team"],
  boat: ["passengers"],
};

/** Why it carries less than it might, or "". */
function troubleOf(mount: MountModel): string {
  const { kind, slots, tack, slotFactor, passengers, hitchedTo, isLost } = mount;
  const vehicle = vehicleOf(mount);
  if (isLost) return t(`Mount.Lost.${kind}`);
  if (!{ animal: slots, vehicle: slotFactor, boat: passengers }[kind]) return t("Mount.noFigure");
  if (kind === "vehicle" && !teamOf(mount).length) return t("Mount.noTeam");
  if (kind === "animal" && !vehicle && game.actors.has(hitchedTo)) return t("Mount.notHitched");
  if (kind === "animal" && !vehicle && tack === "none") return t("Mount.noTack");
  return carriageOf(mount).isOverloaded ? t("Mount.tooHeavy") : "";
}

/** An animal, a vehicle or a boat: what it carries, and who rides it. */
export class MountSheet extends ErrantryActorSheet<MountModel> {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["game-errant"],
    position: { height: 640 },
    actions: {
      ...gearActions,
      ...serviceActions,
      ...ownerActions<MountSheet>({
        rollMovement: ({ actor, system }) => rollMovement(actor, movementDice(carriageOf(system).speed)),
        seat: ({ actor }, { dataset: { rider = "", rides } }) =>
          actor.update({ system: { riders: { [rider]: rides === "true" } } }),
        hitch: ({ actor }, { dataset: { animal = "", pulls } }) =>
          game.actors.get(animal)?.update({ system: { hitchedTo: pulls === "true" ? actor.id : "" } }),
      }),
    },
  };

  static override PARTS = {
    header: part("mount/header"),
    tabs: part("tabs"),
    load: part("mount/load"),
    figures: part("errant/service"),
    notes: part("prose"),
  };

  static override TABS = primaryTabs("load", "figures", "notes");

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    switch (partId) {
      case "header":
        return Object.assign(context, this.#header());
      case "load":
        return Object.assign(context, this.#load(), { gear: await itemList(this, GEAR_LIST) });
      case "figures":
        return Object.assign(context, { service: drawService(this), about: t("Mount.zero"), inputs: this.#figures() });
      default:
        return context;
    }
  }

  #header(): object {
    const { system } = this;
    const { load, capacity, speed } = carriageOf(system);
    const isBoat = system.kind === "boat";
    const label = t(isBoat ? "Mount.people" : "Mount.slots");
    return {
      kind: t(`Mount.Kind.${system.kind}`),
      vitals: vitals(
        { label, value: fraction(load), outOf: numeral(capacity), filled: load / capacity },
        ...(isBoat ? [] : [{ label: t("Inventory.speed"), value: numeral(speed) }]),
        ...(system.kind === "animal" ? [{ value: field(this, "exhaustion") }] : []),
        ...(system.hp.max ? [hpVital(this)] : []),
      ),
      canMove: !isBoat,
      morale: moraleOf(this.actor),
      trouble: troubleOf(system),
    };
  }

  #load(): object {
    const { system, actor, isEditable } = this;
    const companions = companionsOf(actor);
    const mounts = companions.flatMap((each) => mountOf(each) ?? []);
    const vehicles = mounts.filter(({ kind }) => kind === "vehicle").map(({ parent }) => [parent.id, parent.name]);
    const choices = Object.fromEntries([["", t("Sheet.none")], ...vehicles]) as Record<string, string>;
    const hitch = vehicles.length || system.hitchedTo ? [field(this, "hitchedTo", { choices })] : [];
    const people = takesRiders(system) ? companions.filter(isPerson) : [];
    const team = teamOf(system);
    return {
      inputs: system.kind === "animal" ? [field(this, "tack"), ...hitch] : [],
      riders: people
        .filter((person) => !hasDied(person) || seatOf(person) === system)
        .map((person) => {
          const seat = seatOf(person);
          const isElsewhere = seat && seat !== system;
          const weight = system.kind === "boat" ? "" : t("Mount.weighs", { slots: fraction(weightOf(person)) });
          const aside = person.testUserPermission(game.user, "OBSERVER") ? weight : "";
          const shown = { id: person.id, key: this.idFor("rider", person.id ?? ""), name: person.name };
          const elsewhere = isElsewhere && t("Mount.on", { name: seat.parent.name });
          return { ...shown, on: seat === system, aside: elsewhere || aside, fixed: !isEditable || isElsewhere };
        }),
      team: (system.kind === "vehicle" ? mounts : [])
        .filter(({ kind, slots, isLost }) => kind === "animal" && slots && !isLost)
        .map((animal) => {
          const { id, name, isOwner } = animal.parent;
          const on = team.includes(animal);
          const fixed = !isEditable || !isOwner || (!on && team.length >= system.team);
          return { id, key: this.idFor("team", id ?? ""), name, on, fixed };
        }),
    };
  }

  #figures(): SheetField[] {
    const { kind } = this.system;
    const grounds = kind === "boat" ? [] : GROUNDS.map((id) => `grounds.${id}` as const);
    const paths = ["kind", ...FIGURES[kind], "hp.max", "price", "rarity", ...grounds] as const;
    return flagsLast(paths.map((path) => field(this, path)));
  }

  protected override _takesItem(type: string): boolean {
    return type === GEAR_LIST.type;
  }
}
