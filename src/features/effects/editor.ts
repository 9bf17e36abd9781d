import {
  addition,
  changesData,
  effectChanges,
  isStatus,
  showsOnToken,
  tokenIconData,
  type EffectChange,
  rollKey,
} from "../../foundry/effects.ts";
import { plural, signed, t } from "../../foundry/i18n.ts";
import { span } from "../../rules/numbers.ts";
import { askUser } from "../../table/forms/ask-user.ts";
import type { Form, Options } from "../../table/forms/form.ts";
import { MODIFIER, Refusal } from "../../table/input.ts";
import type { SheetDocument } from "../../table/sheets/context.ts";
import { amountOf, isOptional } from "./modifiers.ts";
import { gameOf, targetsFor } from "./targets.ts";

type Effect = ActiveEffect.Implementation;
type Targets = ReadonlyMap<string, string>;

const ROWS = span({ min: 1, max: 12 });

/** The changes that the dialog can show. It leaves any other as it is. */
const plainChanges = (effect: Effect, targets: Targets): EffectChange[] =>
  effectChanges(effect)
    .filter((change) => targets.has(change.key) && Math.abs(amountOf(change) ?? Infinity) <= MODIFIER.max)
    .slice(0, ROWS.length);

function otherChanges(effect: Effect | undefined, targets: Targets): EffectChange[] {
  if (!effect) return [];
  const plain = plainChanges(effect, targets);
  return effectChanges(effect).filter((change) => !plain.includes(change));
}

function answersFrom(effect: Effect, targets: Targets): Options {
  const rows = plainChanges(effect, targets).flatMap((change, index): [string, string][] => [
    [`target${index + 1}`, change.key],
    [`amount${index + 1}`, signed(amountOf(change) ?? 0)],
  ]);
  return { ...Object.fromEntries(rows), name: effect.name, optional: isOptional(effect), shown: showsOnToken(effect) };
}

/** The rows in use, and then an empty one for the next change. */
function askChanges(form: Form, targets: Targets): EffectChange[] {
  const options = [
    { value: "", label: t("Effects.nothing") },
    ...Array.from(targets, ([value, label]) => ({ value, label })),
  ];
  const used = ROWS.filter((row) => form.raw(`target${row}`));
  const next = ROWS.filter((row) => !used.includes(row)).slice(0, 1);
  return [...used, ...next].flatMap((row, index) => {
    const key = form.choice({ name: `target${row}`, label: t("Effects.target", { number: index + 1 }) }, options, "");
    const amount = { name: `amount${row}`, label: t("Effects.amount", { number: index + 1 }), placeholder: signed(1) };
    return key ? addition(key, form.number(amount, MODIFIER, 1)) : [];
  });
}

/** Writes an effect from lists, so that nobody needs to know a key. With no `effect`, it makes a new one. */
export async function editEffect(parent: SheetDocument, effect?: Effect): Promise<void> {
  const targets = targetsFor(parent);
  const fresh = parent instanceof Item ? parent.name : t("Effects.fresh");
  const title = t("Effects.on", { name: parent.name });
  const answer = await askUser(
    { title, game: gameOf(parent), icon: "fa-solid fa-bolt", classes: ["errantry-effect"] },
    (form) => {
      const name = form.text({ name: "name", label: t("Sheet.name"), placeholder: fresh }) || fresh;
      const changes = askChanges(form, targets);
      const place = changes.some(({ key }) => key.startsWith(rollKey(""))) ? "input" : "none";
      const optional = form.flag({ name: "optional", label: t("Effects.optional"), place }, false);
      const shown =
        !(effect && isStatus(effect)) &&
        form.flag({ name: "shown", label: t("Effects.shown") }, parent instanceof Actor);
      const kept = otherChanges(effect, targets).length;
      return {
        answer: { name, changes, optional, shown },
        warnings: kept ? [plural("Effects.kept", kept)] : [],
        submit: t("Effects.save"),
      };
    },
    effect && answersFrom(effect, targets),
  );
  if (!answer) return;
  const { name, changes, optional, shown } = answer;
  // Someone else may have deleted it while the dialog was open. What was typed then becomes a new effect.
  const stored = parent.effects.get(effect?.id ?? "");
  const data = {
    name,
    flags: { errantry: { optional } },
    ...changesData([...changes, ...otherChanges(effect, targets)]),
    ...((!stored || shown !== showsOnToken(stored)) && tokenIconData(shown, stored)),
  };
  const found: unknown = await fromUuid(parent.uuid);
  if (!found) throw new Refusal(t("Refusal.actorGone", { name: parent.name }));
  const img = parent instanceof Item ? parent.img : "icons/svg/aura.svg";
  await (stored?.update(data) ??
    (parent as Actor.Implementation).createEmbeddedDocuments("ActiveEffect", [{ ...data, img }]));
}
