// The buttons by which an Errant meets an attack: one click picks Blocks, rolls the dice and takes the damage.
import { plural, t } from "../../../foundry/i18n.ts";
import { DIE_LADDER, flatDice } from "../../../rules/errant/ladder.ts";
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
  { name, label, unit, left, wears }: { name: string; label: string; unit: string; left: number; wears: boolean },
  spend: (count: number) => unknown,
): CardControl {
  const useful = span({ min: 1, max: Math.min(left, DIE_LADDER.length - 1) }).filter(
    (count) => (count === 1 && attack.rider) || attack.stepped(-count) !== attack.stepped(1 - count),
  );
  const options = useful.map((count) => {
    const dice = attack.stepped(-count);
    const loss = wears ? flatDice(dice) : 0;
    const words = { cost: plural(unit, count), dice: spellDice(dice), loss };
    return { value: String(count), label: dice ? t(loss ? "Combat.rungWears" : "Combat.rung", words) : words.cost };
  });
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
  const rows: CardControl[] = [];
  for (const piece of armourOf(actor).filter(({ blocks }) => blocks.value)) {
    const left = piece.blocks.value;
    const label = t("Combat.blockWith", { name: piece.parent.name, left });
    const row = { name: `block-${piece.id}`, label, unit: "Combat.blockCount", left, wears: true };
    rows.push(ladder(attack, row, (blocks) => run({ piece, blocks })));
  }
  const talisman = usableRelic(actor, "talisman");
  if (talisman) {
    const left = resourceLeft(actor, "favour");
    const label = t("Combat.wardWith", { name: talisman.parent.name, left });
    const row = { name: "block-talisman", label, unit: "Combat.favourCount", left, wears: armourOf(actor).length > 0 };
    rows.push(ladder(attack, row, (favour) => run({ favour })));
  }
  view.fields.push(...rows.filter(({ options }) => options?.length));
  view.buttons.push(
    take,
    button("defend", t("Combat.otherwise"), () => run()),
  );
}
