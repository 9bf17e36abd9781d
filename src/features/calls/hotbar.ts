import { t } from "../../foundry/i18n.ts";
import { actorByUuid, nameOf } from "../../table/actors.ts";
import { copyOfOptions, type Options } from "../../table/forms/form.ts";
import { attempt, Refusal } from "../../table/input.ts";
import { useOf } from "../../table/rolls/item-use.ts";
import { rollFromClick, type Click } from "../../table/rolls/pipeline.ts";
import { ROLL_DRAG, type RollDrag } from "../../table/sheets/roll-drag.ts";

interface Shortcut {
  readonly actor: Actor.Implementation;
  readonly name: string;
  readonly img: string;
  readonly command: string;
}

function itemByUuid(uuid: string): Item.Implementation | null {
  // A compendium's items cannot be fetched at once, and belong to no character in play.
  const found: unknown = uuid.startsWith("Compendium.") ? null : fromUuidSync(uuid, { strict: false });
  return found instanceof Item ? found : null;
}

/** What a hotbar macro calls: it does what a click on the sheet does. The UUID is an actor's, or one of its items'. */
export function use(uuid: unknown, given: Options = {}): Promise<void> {
  return attempt(() => {
    if (typeof uuid !== "string") throw new Refusal(t("Calls.noUuid"), "uuid");
    const { event, ...options } = copyOfOptions(given);
    const click: Click = { shiftKey: Boolean((event as Partial<Click> | undefined)?.shiftKey) };
    const item = itemByUuid(uuid);
    const actor = item?.actor ?? actorByUuid(uuid);
    if (!actor) throw new Refusal(t("Calls.macroGone"));
    if (!actor.isOwner) throw new Refusal(t("Refusal.notYourActor", { name: nameOf(actor) }));
    if (!item) return rollFromClick(actor, options, click);
    const run = useOf(item);
    if (!run) throw new Refusal(t("Refusal.cannotRoll", { name: item.name }));
    return run(click);
  });
}

/** A macro holds ids and no names, so it outlives any renaming. */
function commandFor(uuid: string, options: Options = {}): string {
  const given = Object.entries(options).map(([name, value]) => `${JSON.stringify(name)}: ${JSON.stringify(value)}, `);
  return `await game.errantry.use(${JSON.stringify(uuid)}, { ${given.join("")}event });`;
}

function shortcutFor(data: Partial<Omit<RollDrag, "type">> & { type?: string }): Shortcut | null {
  const { type, uuid = "", name = "", options } = data;
  const actor = type === ROLL_DRAG && actorByUuid(uuid);
  if (actor) return { actor, name, img: "icons/svg/d20-grey.svg", command: commandFor(uuid, options) };
  const item = type === "Item" && itemByUuid(uuid);
  if (!item || !item.actor || !useOf(item)) return null;
  return { actor: item.actor, name: item.name, img: item.img ?? "", command: commandFor(uuid) };
}

async function assign({ actor, name, img, command }: Shortcut, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal(t("Calls.noScripts"));
  if (!actor.isOwner) throw new Refusal(t("Refusal.notYourActor", { name: nameOf(actor) }));
  const data = { type: "script", name: t("Calls.macro", { roll: name, name: nameOf(actor) }), img, command } as const;
  const macro = game.macros.find((each) => each.isAuthor && each.command === command) ?? (await Macro.create(data));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const shortcut = shortcutFor(data);
    if (shortcut) void attempt(() => assign(shortcut, slot));
    return !shortcut;
  });
}
