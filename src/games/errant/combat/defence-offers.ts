// The buttons by which an Errant meets an attack: one click picks Blocks, rolls the dice and takes the damage.
import { t } from "../../../foundry/i18n.ts";
import { DIE_LADDER } from "../../../rules/errant/ladder.ts";
import { span } from "../../../rules/numbers.ts";
import { nameOf } from "../../../table/actors.ts";
import { button, type CardControl, type CardView } from "../../../table/cards/view.ts";
import { readNumber } from "../../../table/input.ts";
import { lazy } from "../../../table/lazy.ts";
import { resourceLeft, usableRelic } from "../archetypes/resource.ts";
import type { AttackCard } from "./attack-card.ts";
import type { Defence } from "./defend.ts";
import { armourOf } from "./injury.ts";
import { spellDice } from "./weapons.ts";

const defend = lazy(() => import("./defend.ts"), "defend");

/** A row with a button for each amount that would make the dice smaller, showing what they would be. */
function ladder(
  attack: AttackCard,
  name: string,
  label: string,
  left: number,
  spend: (count: number) => unknown,
): CardControl {
  const useful = span({ min: 1, max: Math.min(left, DIE_LADDER.length - 1) }).filter(
    (count) => count === 1 || attack.stepped(-count) !== attack.stepped(1 - count),
  );
  const options = useful.map((count) => ({
    value: String(count),
    label: attack.formula ? `${count} → ${spellDice(attack.stepped(-count))}` : String(count),
  }));
  const run = (count: string): unknown => spend(readNumber({ name, label }, count, { min: 1, max: left }));
  return { kind: "scale", wide: true, name, label, options, run };
}

export function offerDefence(view: CardView, attack: AttackCard, actor: Actor.Implementation, index: number): void {
  const run = (defence?: Defence): Promise<void> => defend(attack, actor, index, defence);
  const take = button(`take-${index}`, attack.takeLabel(), () => run({}), true);
  const waiting = { text: t("Combat.waiting", { name: nameOf(actor) }), tone: "muted" } as const;
  if (!actor.isOwner || !attack.unrolled) {
    view.notes.push({ ...waiting, button: actor.isOwner ? take : undefined });
    return;
  }
  for (const piece of armourOf(actor).filter(({ blocks }) => blocks.value)) {
    const left = piece.blocks.value;
    const label = t("Combat.blockWith", { name: piece.parent.name, left });
    view.fields.push(ladder(attack, `block-${piece.id}`, label, left, (blocks) => run({ piece, blocks })));
  }
  const talisman = usableRelic(actor, "talisman");
  if (talisman) {
    const left = resourceLeft(actor, "favour");
    const label = t("Combat.wardWith", { name: talisman.parent.name, left });
    view.fields.push(ladder(attack, "block-talisman", label, left, (favour) => run({ favour })));
  }
  view.buttons.push(
    take,
    button("defend", t("Combat.otherwise"), () => run()),
  );
}
