import { changesOf, type Change } from "../../foundry/effects.ts";
import { signed, t } from "../../foundry/i18n.ts";
import { Refusal } from "../../table/input.ts";
import { ActorModel } from "../../table/models/actor.ts";
import { ItemModel } from "../../table/models/item.ts";
import { confirmDeletion } from "../../table/sheets/confirm.ts";
import { layout, type Action, type Panel, type SheetDocument, type SheetView } from "../../table/sheets/panels.ts";
import { editEffect } from "./editor.ts";
import { isInUse } from "./in-use.ts";
import { amountOf, isOptional, keyOf, rollKey } from "./modifiers.ts";
import { targetsFor } from "./targets.ts";

type Effect = ActiveEffect.Implementation;

/** An actor's own, and then those that its items pass on. */
const effectsOn = (document: SheetDocument): Effect[] => [
  ...(document instanceof Actor ? document.allApplicableEffects() : document.effects),
];

function format(change: Change, targets: ReadonlyMap<string, string>): string {
  const [amount, name] = [amountOf(change), targets.get(change.key) ?? change.key];
  if (amount !== null) return t("Effects.adds", { name, amount: signed(amount) });
  return t(change.key.startsWith(rollKey("")) ? "Effects.unread" : "Effects.other", {
    name,
    value: String(change.value),
  });
}

function drawRow(effect: Effect, view: SheetView, targets: ReadonlyMap<string, string>): object {
  const { id, name, img, parent, disabled, isSuppressed } = effect;
  const own = parent === view.document;
  const notes = [
    !own && t("Effects.from", { name: parent?.name ?? "" }),
    isSuppressed && t(parent instanceof Item && !isInUse(parent) ? "Effects.idle" : "Effects.expired"),
    isOptional(effect) && t("Effects.whenTicked"),
  ];
  return {
    name,
    img,
    id: own && id,
    key: keyOf(effect),
    on: !disabled,
    active: effect.active,
    changes: changesOf(effect).flatMap((change) => (change.key ? format(change, targets) : [])),
    note: notes.filter(Boolean).join(" · "),
  };
}

function onEffect(act: (effect: Effect, target: HTMLElement) => unknown): Action<unknown> {
  return ({ document }, target) => {
    const key = target.closest<HTMLElement>("[data-effect]")?.dataset.effect;
    const effect = effectsOn(document).find((each) => keyOf(each) === key);
    if (!effect) throw new Refusal(t("Effects.gone"));
    return act(effect, target);
  };
}

async function remove(effect: Effect, button: HTMLElement): Promise<void> {
  const confirmed = await confirmDeletion("ERRANTRY.Effects.deleteTitle", effect.name, button);
  // Someone else may have deleted it while the question was open.
  if (confirmed) await (effect.parent as SheetDocument).effects.get(effect.id ?? "")?.delete();
}

const effectsPanel: Panel = {
  tab: "effects",
  template: "sheets/effects",
  shown: ({ document }) => document.effects.size > 0 || targetsFor(document).size > 0,
  context(view) {
    const targets = targetsFor(view.document);
    return {
      rows: effectsOn(view.document).map((effect) => drawRow(effect, view, targets)),
      empty: t(view.document instanceof Item ? "Effects.noneOnItem" : "Effects.none"),
    };
  },
  actions: {
    createEffect: ({ document }) => editEffect(document),
    editEffect: onEffect((effect) => editEffect(effect.parent as SheetDocument, effect)),
    toggleEffect: onEffect((effect) => effect.update({ disabled: !effect.disabled })),
    configureEffect: onEffect(({ sheet }) => (sheet as foundry.applications.api.ApplicationV2).render({ force: true })),
    deleteEffect: onEffect(remove),
  },
};

export const layouts = [layout(ActorModel, { panels: [effectsPanel] }), layout(ItemModel, { panels: [effectsPanel] })];
