// What dragging gear does: within a sheet, to another character's sheet, and onto a token.
import { t } from "../../foundry/i18n.ts";
import { actorByUuid } from "../actors.ts";
import { attempt, notify } from "../input.ts";
import { giveGear } from "./hand-over.ts";
import { canJoin, gainEdits, rearrange, restack, stackName, stackOf, type Stack } from "./stacks.ts";

/** dnd5e's keys. A Mac's browser takes Control for a right click, and so needs Option. */
const wantsCopy = ({ ctrlKey, altKey }: DragEvent): boolean => ctrlKey || altKey;

/** Whose item is being dragged, if it is anyone's. */
function dragged(data: object): { bearer: Actor.Implementation | null; id: string } {
  const [uuid = "", id = ""] = "uuid" in data && typeof data.uuid === "string" ? data.uuid.split(".Item.") : [];
  return { bearer: actorByUuid(uuid), id };
}

/** Whoever would lose the gear. What is in the sidebar or a compendium is only ever copied. */
const bearerOf = ({ item }: Stack): Actor.Implementation | null => (item.pack ? null : item.actor);

/**
 * Gear from another character moves, and any other is copied. An actor's own joins a stack that it is dropped on.
 * Resolves to false if there is nothing to do but what core does, such as sorting.
 */
export async function dropGear(
  actor: Actor.Implementation,
  stack: Stack,
  event: DragEvent,
  changes: object,
): Promise<boolean> {
  if (actor.pack) return false;
  const { name, count } = stack;
  const giver = bearerOf(stack);
  const arrival = { stack, count, changes };
  if (giver?.uuid === actor.uuid) {
    const id = (event.target as Element).closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
    const under = stackOf(actor.items.get(id ?? ""));
    return under !== null && canJoin(arrival, under) && restack(actor, arrival, under);
  }
  if (giver && !wantsCopy(event)) await giveGear(giver, stack, { receiver: actor, atOnce: true, changes });
  else await rearrange(actor, t("Stack.copied", { name: stackName(name, count) }), gainEdits(actor, arrival));
  return true;
}

/** Someone else may take an item while it is being dragged, and core would throw on looking it up. */
export function refuseDropsOfWhatIsGone(): void {
  Hooks.on("dropActorSheetData", (_actor, _sheet, data) => {
    const { bearer, id } = dragged(data);
    const isGone = Boolean(bearer && /^\w+$/.test(id) && !bearer.items.has(id));
    if (isGone) notify("warn", t("Stack.goneFromDrag"));
    return !isGone;
  });
}

/** A player cannot open the sheet of a character whom they do not own, but can drop gear on the token. */
export function takeDropsOnTokens(): void {
  Hooks.on("dropCanvasData", ({ tokens }, data) => {
    const { bearer, id } = dragged(data);
    const stack = stackOf(bearer?.items.get(id));
    const giver = stack && bearerOf(stack);
    if (!giver) return true;
    const receiver = tokens?.placeables.findLast(
      ({ actor, visible, bounds }) =>
        visible && actor && actor !== giver && stack.bearers.includes(actor.type) && bounds.contains(data.x, data.y),
    )?.actor;
    // It always asks, since a token is easy to miss and the giver cannot undo a gift that has arrived.
    if (receiver) void attempt(() => giveGear(giver, stack, { receiver }));
    return !receiver;
  });
}
