import type { Options } from "../forms/form.ts";

export const ROLL_DRAG = "ErrantryRoll";

/** What a roll button carries to the hotbar. */
export interface RollDrag {
  readonly type: typeof ROLL_DRAG;
  readonly uuid: string;
  readonly name: string;
  readonly options: Options;
}

/** A button in an item's row is left alone, since core drags the whole row as its item. */
const BUTTONS = "[data-roll]:not([data-item-id] *)";

export function makeRollsDraggable(root: HTMLElement): void {
  for (const button of root.querySelectorAll<HTMLElement>(BUTTONS)) button.draggable = true;
}

export function dragRolls(form: HTMLElement, actor: Actor.Implementation): void {
  form.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const button = (target as Partial<Element>).closest?.<HTMLElement>(BUTTONS);
    if (!button) return;
    const name = (button.querySelector("span") ?? button).textContent.trim();
    const options = JSON.parse(button.dataset.roll ?? "{}") as Options;
    const data: RollDrag = { type: ROLL_DRAG, uuid: actor.uuid, name, options };
    dataTransfer?.setData("text/plain", JSON.stringify(data));
  });
}
