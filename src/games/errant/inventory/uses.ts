// What can be done with a piece of gear in one click.
import { t, type TextValues } from "../../../foundry/i18n.ts";
import { xpForLoss } from "../../../rules/errant/advancement.ts";
import { refillCost, useUp } from "../../../rules/errant/inventory.ts";
import { XP } from "../../../rules/errant/renown.ts";
import { QUALITY } from "../../../rules/errant/wear.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Described } from "../../../table/changes/changes.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import type { Move } from "../../../table/changes/record.ts";
import { Refusal } from "../../../table/input.ts";
import { errantOf } from "../models/errant.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import { blockEdits, depleteEdits, qualityEdits, spendCharge, supplyEdits } from "./edits.ts";
import { burnOf } from "./light.ts";
import { packWarnings } from "./load.ts";

interface Use {
  /** The name of a Font Awesome icon. */
  readonly icon: string;
  readonly shown: (gear: ErrantGearModel) => boolean;
  readonly describe: (gear: ErrantGearModel, actor: Actor.Implementation) => Described;
}

const did = (what: string, { parent }: ErrantGearModel, edits: Edit[], values: TextValues = {}): Described => ({
  text: t(`Gear.Did.${what}`, { name: parent.name, ...values }),
  edits,
});

export const litEdit = ({ id }: ErrantGearModel, set: boolean): Edit => ({ item: id, path: "lit", set });

export const expectLit = ({ id }: ErrantGearModel, expect: boolean): Edit => ({ item: id, path: "lit", expect });

const isBurning = (gear: ErrantGearModel): boolean => gear.givesLight && gear.lit && burnOf(gear) > 0;

export function deplete(gear: ErrantGearModel): Described {
  const { value, quantity } = useUp({ ...gear.depletion, quantity: gear.quantity });
  if (quantity < gear.quantity) return did("next", gear, depleteEdits(gear), { left: quantity });
  return did(value ? "deplete" : "useUp", gear, depleteEdits(gear), { left: value });
}

export function burn(light: ErrantGearModel): Described {
  const fuel = light.fuel ?? light;
  const left = fuel.depletion.max ? fuel.depletion.value - 1 : fuel.depletion.value;
  const edits = [
    expectLit(light, true),
    ...depleteEdits(fuel),
    ...(left || fuel === light ? [] : [litEdit(light, false)]),
  ];
  return did(left ? "burn" : "burnOut", light, edits, { left });
}

export function refill(gear: ErrantGearModel, actor: Actor.Implementation): Described {
  const { id, depletion } = gear;
  const supply = refillCost(gear);
  const orRefuse = t("Gear.notDepleted", { name: gear.parent.name });
  const filled: Edit = {
    item: id,
    path: "depletion.value",
    add: depletion.max,
    range: { max: depletion.max },
    orRefuse,
  };
  return did("refill", gear, [...supplyEdits(actor, supply), filled], { supply });
}

/** Lights again what went out when this fuel was spent by `moves`: a torch itself, or the lantern that burnt the oil. */
export function relightEdits(fuel: ErrantGearModel, actor: Actor.Implementation, moves: readonly Move[]): Edit[] {
  const wentOut = ({ id }: ErrantGearModel): boolean => moves.some(({ item, path }) => item === id && path === "lit");
  const lights = fuel.kind === "oil" ? gearOf(actor, "lantern").filter(wentOut) : fuel.givesLight ? [fuel] : [];
  return lights.map((light) => litEdit(light, true));
}

function repair(kit: ErrantGearModel, actor: Actor.Implementation): Described {
  const restored = gearOf(actor).flatMap(({ id, blocks: { value, max }, isDestroyed }): Edit[] =>
    value < max && !isDestroyed
      ? [
          { item: id, path: "blocks.value", expect: { max: max - 1 } },
          { item: id, path: "blocks.value", add: max, range: { max } },
        ]
      : [],
  );
  if (!restored.length) throw new Refusal(t("Gear.nothingToRepair"));
  return did("repair", kit, [...restored, ...depleteEdits(kit)]);
}

/** Takes away one, and leaves the next of its stack in this condition. */
function removeOne({ id: item, quantity }: ErrantGearModel, path: "quality" | "depletion.value", set: number): Edit[] {
  const isSpent: Edit = { item, path, expect: 0 };
  if (quantity <= 1) return [isSpent, { item, path: "quantity", expect: quantity }, { remove: item }];
  return [
    isSpent,
    { item, path: "quantity", expect: { min: 2 } },
    { item, path: "quantity", add: -1 },
    { item, path, set },
  ];
}

export const USES = {
  light: {
    icon: "fire",
    shown: (gear) => gear.givesLight && gear.isUsable && !isBurning(gear),
    describe(gear) {
      const { fuel } = gear;
      if (!fuel) throw new Refusal(t("Gear.noOil", { name: gear.parent.name }));
      const hasBurn: Edit[] = fuel.depletion.max
        ? [{ item: fuel.id, path: "depletion.value", expect: { min: 1 } }]
        : [];
      return did("light", gear, [expectLit(gear, gear.lit), ...hasBurn, litEdit(gear, true)], { left: burnOf(gear) });
    },
  },
  burn: { icon: "fire", shown: isBurning, describe: burn },
  snuff: {
    icon: "wind",
    shown: isBurning,
    // A torch or candle is spent. A lantern has no Burn of its own to lose.
    describe: (gear) =>
      did("snuff", gear, [expectLit(gear, true), ...depleteEdits(gear, gear.depletion.value), litEdit(gear, false)]),
  },
  repair: { icon: "hammer", shown: (gear) => gear.kind === "repairKit" && gear.isUsable, describe: repair },
  deplete: {
    icon: "hourglass-half",
    shown: (gear) => gear.depletion.max > 0 && gear.isUsable && !gear.givesLight,
    describe: deplete,
  },
  refill: { icon: "rotate", shown: (gear) => gear.isDepleted && gear.quantity > 0, describe: refill },
  discard: {
    icon: "ban",
    shown: (gear) => gear.isDepleted,
    describe: (gear) => did("discard", gear, removeOne(gear, "depletion.value", gear.depletion.max)),
  },
  block: {
    icon: "shield-halved",
    shown: (gear) => gear.blocks.max > 0 && !gear.isDestroyed,
    describe: (gear) => did("block", gear, blockEdits(gear), { left: gear.blocks.value - 1 }),
  },
  charge: { icon: "wand-sparkles", shown: (gear) => gear.isMagic && !gear.isDestroyed, describe: spendCharge },
  wear: {
    icon: "gem",
    shown: (gear) => gear.hasQuality && !gear.isDestroyed,
    describe(gear) {
      const isWhole: Edit = { item: gear.id, path: "quality", expect: { min: 1 } };
      return did(gear.quality > 1 ? "wear" : "destroy", gear, [isWhole, ...qualityEdits(gear)], {
        left: gear.quality - 1,
      });
    },
  },
  writeOff: {
    icon: "star",
    shown: (gear) => gear.isDestroyed && gear.quantity > 0 && errantOf(gear.parent.actor) !== null,
    describe(gear) {
      const xp = xpForLoss(gear.price);
      const edits: Edit[] = [{ path: "xp", add: xp, range: XP }, ...removeOne(gear, "quality", QUALITY.average)];
      return did("writeOff", gear, edits, { xp });
    },
  },
} satisfies Record<string, Use>;

export type UseId = keyof typeof USES;

/** The first of these that can be done with the gear now, as a list of one or none. */
export function firstUse(gear: ErrantGearModel, ...uses: UseId[]): UseId[] {
  const first = uses.find((use) => USES[use].shown(gear));
  return first ? [first] : [];
}

const inUse = new Set<string>();

/** Posts the use as a card, from which it can be undone. A second click while it is under way does nothing. */
export async function useGear(gear: ErrantGearModel, { describe }: Use): Promise<void> {
  const { actor, uuid, name } = gear.parent;
  if (!actor || inUse.has(uuid)) return;
  inUse.add(uuid);
  try {
    const changes = [{ actor, ...describe(gear, actor) }];
    await postReport({ game: "errant", title: name, actor, facts: packWarnings(gear), changes });
  } finally {
    inUse.delete(uuid);
  }
}
