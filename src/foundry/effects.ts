/** Active Effects, which Foundry v13 and v14 store differently. */
import { isV14 } from "./version.ts";

/** One change as it is stored: v13 gives it a `mode`, and v14 a `type`. */
export interface EffectChange {
  readonly key: string;
  readonly value: unknown;
  readonly mode?: number;
  readonly type?: string;
}

const V13_ADD = 2;
const V14_ICON = { never: 0, whileTemporary: 1, always: 2 };

/** v13 draws a lasting effect on a token only if it has a status, so this one stands for "draw me". */
const SHOWN = "errantry-shown";

const changesPath = (): string => (isV14() ? "system.changes" : "changes");

export const effectChanges = (effect: ActiveEffect.Implementation): readonly EffectChange[] =>
  (foundry.utils.getProperty(effect._source, changesPath()) as EffectChange[] | undefined) ?? [];

/** 1 if a change adds its value, −1 if it subtracts it, and otherwise 0. Reading `mode` in v14 logs a warning. */
export const signOf = (change: EffectChange): number =>
  isV14() ? Number(change.type === "add") - Number(change.type === "subtract") : Number(change.mode === V13_ADD);

export const addition = (key: string, value: number): EffectChange =>
  isV14() ? { key, type: "add", value } : { key, mode: V13_ADD, value: String(value) };

export const changesData = (changes: readonly EffectChange[]): object =>
  foundry.utils.expandObject({ [changesPath()]: changes });

/** Under the actor's flags, because Foundry applies every change somewhere, and there it does no harm. */
export const rollKey = (tag: string): string => `flags.errantry.rolls.${tag}`;

/** An effect that gives one of `CONFIG.statusEffects`, as a token's HUD would. Null if there is no such status. */
export function statusData(id: string): { name: string; statuses: string[] } | null {
  const status = CONFIG.statusEffects.find((each) => each.id === id);
  if (!status) return null;
  const shown = { img: status.img, ...(isV14() && { showIcon: V14_ICON.always }) };
  return { ...shown, name: game.i18n.localize(status.name), statuses: [id] };
}

const showIconOf = (data: object): unknown => foundry.utils.getProperty(data, "showIcon");

/** One that is a status is drawn anyway, and Foundry would no longer know it with a second. */
export const isStatus = (effect: ActiveEffect.Implementation): boolean =>
  effect.statuses.size > 0 && !effect.statuses.has(SHOWN);

export const showsOnToken = (effect: ActiveEffect.Implementation): boolean =>
  isV14() ? !isStatus(effect) && showIconOf(effect) === V14_ICON.always : effect.statuses.has(SHOWN);

/** Whether v14 holds an effect whose icon was turned on in v13, and so is marked only by the status. */
const hasV13Icon = (effect: ActiveEffect.Implementation): boolean =>
  isV14() && effect.statuses.has(SHOWN) && showIconOf(effect._source) === V14_ICON.whileTemporary;

/** What to write to `effect`, or to a new one, to draw its icon on the token or not. */
export function tokenIconData(
  shown: boolean,
  effect?: ActiveEffect.Implementation,
): { statuses: string[]; showIcon?: number } {
  const statuses = [...(effect?.statuses ?? [])].filter((status) => status !== SHOWN);
  if (!isV14()) return { statuses: shown ? [...statuses, SHOWN] : statuses };
  // `keepV13Icon` would take "while temporary" for the work of Foundry's sheet.
  const hidden = effect && hasV13Icon(effect) ? V14_ICON.never : V14_ICON.whileTemporary;
  return { statuses, showIcon: shown ? V14_ICON.always : hidden };
}

export function drawV13Icon(effect: ActiveEffect.Implementation): void {
  if (hasV13Icon(effect)) Object.assign(effect, { showIcon: V14_ICON.always });
}

/** v14's effect sheet drops the status, so the same update stores the icon in v14's way. */
export function keepV13Icon(effect: ActiveEffect.Implementation, changes: ActiveEffect.UpdateData): void {
  const isChosen = (showIconOf(changes) ?? V14_ICON.whileTemporary) !== V14_ICON.whileTemporary;
  if (hasV13Icon(effect) && "statuses" in changes && !isChosen) Object.assign(changes, { showIcon: V14_ICON.always });
}

export function configureEffects(): void {
  if (isV14()) return;
  // An item's effect then stays on the item, as it always does in v14, and is not copied to its owner.
  CONFIG.ActiveEffect.legacyTransferral = false;
  // Foundry's effect sheet drops a status that is not listed here.
  CONFIG.statusEffects.push({ id: SHOWN, name: "ERRANTRY.Effects.shownStatus", img: "icons/svg/aura.svg", hud: false });
}
