import { effectChanges, rollKey, type EffectChange } from "../../foundry/effects.ts";
import { signed, t } from "../../foundry/i18n.ts";
import { openWindow } from "../../foundry/windows.ts";
import { Refusal } from "../../table/input.ts";
import { ErrantryActorSheet } from "../../table/sheets/actor-sheet.ts";
import type { Sheet, SheetDocument } from "../../table/sheets/context.ts";
import { ErrantryItemSheet } from "../../table/sheets/item-sheet.ts";
import { ownerActions, type Action } from "../../table/sheets/sheet.ts";
import { confirmDeletion } from "../../table/windows/dialogs.ts";
import { editEffect } from "./editor.ts";
import { isInUse } from "./in-use.ts";
import { amountOf, isOptional, keyOf } from "./modifiers.ts";
import { targetsFor } from "./targets.ts";

type Effect = ActiveEffect.Implementation;

/** An actor's own, and then those that its items pass on. */
const effectsOn = (document: SheetDocument): Effect[] => [
  ...(document instanceof Actor ? document.allApplicableEffects() : document.effects),
];

function format(change: EffectChange, targets: ReadonlyMap<string, string>): string {
  const [amount, name] = [amountOf(change), targets.get(change.key) ?? change.key];
  if (amount !== null) return t("Effects.adds", { name, amount: signed(amount) });
  return t(change.key.startsWith(rollKey("")) ? "Effects.unread" : "Effects.other", {
    name,
    value: String(change.value),
  });
}

function drawRow(effect: Effect, document: SheetDocument, targets: ReadonlyMap<string, string>): object {
  const { id, name, img, parent, disabled, isSuppressed } = effect;
  const own = parent === document;
  const notes = [
    !own && t("Effects.from", { name: parent?.name ?? "" }),
    isSuppressed && t(parent instanceof Item && !isInUse(parent) ? "Effects.idle" : "Effects.expired"),
    isOptional(effect) && t("Effects.whenTicked"),
    effect.flags.errantry?.once && t("Effects.once"),
  ];
  return {
    name,
    img,
    id: own && id,
    key: keyOf(effect),
    on: !disabled,
    active: effect.active,
    changes: effectChanges(effect).flatMap((change) => (change.key ? format(change, targets) : [])),
    note: notes.filter(Boolean).join(" · "),
  };
}

function onEffect(act: (effect: Effect) => unknown): Action<Sheet> {
  return ({ document }, target) => {
    const key = target.closest<HTMLElement>("[data-effect]")?.dataset.effect;
    const effect = effectsOn(document).find((each) => keyOf(each) === key);
    if (!effect) throw new Refusal(t("Effects.gone"));
    return act(effect);
  };
}

async function remove(effect: Effect): Promise<void> {
  const confirmed = await confirmDeletion("ERRANTRY.Effects.deleteTitle", effect.name);
  // Someone else may have deleted it while the question was open.
  if (confirmed) await (effect.parent as SheetDocument).effects.get(effect.id ?? "")?.delete();
}

const actions = ownerActions<Sheet>({
  createEffect: ({ document }) => editEffect(document),
  editEffect: onEffect((effect) => editEffect(effect.parent as SheetDocument, effect)),
  toggleEffect: onEffect((effect) => effect.update({ disabled: !effect.disabled })),
  configureEffect: onEffect(({ sheet }) => openWindow(sheet as foundry.applications.api.ApplicationV2.Any)),
  deleteEffect: onEffect(remove),
});

/** Fills the Effects tab that each sheet declares, by the means that a module has. */
export function fillEffectsTabs(): void {
  for (const { DEFAULT_OPTIONS: options } of [ErrantryActorSheet, ErrantryItemSheet])
    options.actions = { ...options.actions, ...actions };
  Hooks.on("errantry.prepareSheet", ({ document }, context) => {
    const targets = targetsFor(document);
    if (!document.effects.size && !targets.size) delete context.tabs.effects;
    if (!context.tabs.effects) return;
    context.effects = {
      rows: effectsOn(document).map((effect) => drawRow(effect, document, targets)),
      empty: t(document instanceof Item ? "Effects.noneOnItem" : "Effects.none"),
    };
  });
}
