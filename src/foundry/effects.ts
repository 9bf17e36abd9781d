/** Active Effects, which Foundry v13 and v14 store differently. */
import { isV14 } from "./version.ts";

/** One change as it is stored: v13 gives it a `mode`, and v14 a `type`. */
export interface Change {
  readonly key: string;
  readonly value: unknown;
  readonly mode?: number;
  readonly type?: string;
}

const V13_ADD = 2;
const V14_ICON = { whileTemporary: 1, always: 2 };

/** v13 draws a lasting effect on a token only if it has a status, so this one stands for "draw me". */
const SHOWN = "errantry-shown";

const changesPath = (): string => (isV14() ? "system.changes" : "changes");

export const changesOf = (effect: ActiveEffect.Implementation): readonly Change[] =>
  (foundry.utils.getProperty(effect._source, changesPath()) as Change[] | undefined) ?? [];

/** 1 if a change adds its value, −1 if it subtracts it, and otherwise 0. Reading `mode` in v14 logs a warning. */
export const signOf = (change: Change): number =>
  isV14() ? Number(change.type === "add") - Number(change.type === "subtract") : Number(change.mode === V13_ADD);

export const addition = (key: string, value: number): Change =>
  isV14() ? { key, type: "add", value } : { key, mode: V13_ADD, value: String(value) };

export const changesData = (changes: readonly Change[]): object =>
  foundry.utils.expandObject({ [changesPath()]: changes });

export const showsOnToken = (effect: ActiveEffect.Implementation): boolean => effect.statuses.has(SHOWN);

/** One that is a status is drawn anyway, and Foundry would no longer know it with a second. */
export const isStatus = (effect: ActiveEffect.Implementation): boolean =>
  effect.statuses.size > 0 && !showsOnToken(effect);

export function tokenIconData(shown: boolean, statuses: Iterable<string> = []): object {
  return {
    statuses: [...statuses].filter((status) => status !== SHOWN).concat(shown ? [SHOWN] : []),
    ...(isV14() && { showIcon: shown ? V14_ICON.always : V14_ICON.whileTemporary }),
  };
}

/** An item's effect then stays on the item, as it always does in v14, and is not copied to its owner. */
export function keepEffectsOnItems(): void {
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}
