/** Everything that differs between Foundry v13 and v14. The types are v13's, so v14's names are typed here. */

export const isV14 = (): boolean => game.release.generation >= 14;

/** Before 14.361, v14 hides a private roll from the player who made it (foundryvtt#14258). */
export const hidesOwnPrivateRolls = (): boolean => game.release.generation === 14 && game.release.build < 361;

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

const V13_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

/** The visibility that the user has picked in the chat bar. v14's "in character" is public for a roll. */
export function pickedVisibility(): Visibility {
  const picked = game.settings.get("core", (isV14() ? "messageMode" : "rollMode") as "rollMode");
  return VISIBILITIES.find((mode) => picked === (isV14() ? mode : V13_MODES[mode])) ?? "public";
}

interface V14ChatMessage {
  applyMode(data: ChatMessage.CreateData, mode: Visibility): ChatMessage.CreateData;
}

/** Applied to the data itself, because v13's creation option skips a message with no rolls. */
export function withVisibility(data: ChatMessage.CreateData, mode: Visibility): ChatMessage.CreateData {
  return isV14()
    ? (ChatMessage as typeof ChatMessage & V14ChatMessage).applyMode(data, mode)
    : ChatMessage.applyRollMode(data, V13_MODES[mode]);
}

interface V14Data {
  operators: { ForcedDeletion: { create(): unknown }; ForcedReplacement: { create(value: unknown): object } };
}

/** The part of an update that replaces a key's value whole, where a plain update would merge into it. */
export const replacing = (key: string, value: unknown): object =>
  isV14()
    ? { [key]: (foundry.data as typeof foundry.data & V14Data).operators.ForcedReplacement.create(value) }
    : { [`==${key}`]: value };

/** The part of an update that deletes a key. */
export const deleting = (key: string): object =>
  isV14()
    ? { [key]: (foundry.data as typeof foundry.data & V14Data).operators.ForcedDeletion.create() }
    : { [`-=${key}`]: null };

export interface MenuEntry {
  /** A language key. */
  readonly label: string;
  /** Font Awesome classes. */
  readonly icon: string;
  readonly visible: (target: HTMLElement) => boolean;
  readonly run: (target: HTMLElement) => void;
}

export function contextMenuEntry({ label, icon, visible, run }: MenuEntry): object {
  const shared = { icon: `<i class="${icon}"></i>`, group: "errantry" };
  return isV14()
    ? { ...shared, label, visible, onClick: (_event: Event, target: HTMLElement): void => run(target) }
    : { ...shared, name: label, condition: visible, callback: run };
}
