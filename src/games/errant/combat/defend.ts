// How an Errant meets an attack: one click picks Blocks, rolls the dice and takes the damage.
import { plural, t } from "../../../foundry/i18n.ts";
import { DIE_LADDER, flatDice } from "../../../rules/errant/ladder.ts";
import { span } from "../../../rules/numbers.ts";
import { nameOf } from "../../../table/actors.ts";
import { cardById } from "../../../table/cards/card.ts";
import { changeNotes } from "../../../table/cards/change-notes.ts";
import { paymentsFor, postCard, type Posted } from "../../../table/cards/post.ts";
import { button, type CardControl, type CardView } from "../../../table/cards/view.ts";
import type { Described } from "../../../table/changes/changes.ts";
import { changesOf, wasUndone } from "../../../table/changes/record.ts";
import { rollDice } from "../../../table/dice.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { readNumber, Refusal } from "../../../table/input.ts";
import { blockEdits } from "../inventory/edits.ts";
import type { ErrantGearModel } from "../models/gear.ts";
import { resourceLeft, spendEdits, usableRelic } from "../models/resource.ts";
import type { AttackCard } from "./attack-card.ts";
import { askSteps } from "./attack-roller.ts";
import { whoIs } from "./combat-card.ts";
import { armourOf, together } from "./injury.ts";
import { formatDice } from "./weapons.ts";

interface Defence {
  /** Blocks come from one piece. */
  readonly piece?: ErrantGearModel;
  readonly blocks?: number;
  /** Spent on a talisman. */
  readonly favour?: number;
  /** Any other enhancing or impairing. */
  readonly steps?: number;
}

const stepsOf = ({ blocks = 0, favour = 0, steps = 0 }: Defence): number => steps - blocks - favour;

function cost(actor: Actor.Implementation, { piece, blocks, favour }: Defence): Described {
  return together(
    piece && blocks
      ? { text: plural("Combat.blocked", blocks, { name: piece.parent.name }), edits: blockEdits(piece, blocks) }
      : null,
    favour ? { text: t("Combat.warded", { favour }), edits: spendEdits(actor, "favour", favour) } : null,
  );
}

/** Even a defence that costs nothing is recorded, so that the attack is met once, whatever becomes of its card. */
async function post(attack: AttackCard, actor: Actor.Implementation, id: string, defence: Defence): Posted {
  const { piece, blocks = 0 } = defence;
  const steps = stepsOf(defence);
  const rolls = attack.unrolled ? [await rollDice(attack.stepped(steps) || "0")] : [];
  const armour = ((blocks && piece) || armourOf(actor)[0])?.id;
  const system = { ...whoIs(actor), about: attack.id, blocks, steps, armour };
  const restsOn = paymentsFor(attack.actor, attack.id);
  const costs = [{ key: "cost", describe: (): Described => ({ ...cost(actor, defence), restsOn }) }];
  return postCard({
    id,
    type: "errantDefence",
    system,
    rolls,
    actor,
    costs,
    visibility: attack.isPublic ? "public" : "gm",
  });
}

/** The id of the card on which this target meets the attack. Each withdrawn defence has used one up. */
function defenceId(attack: AttackCard, actor: Actor.Implementation, index: number): string {
  const ids = Array.from(
    "DEFGHIJKLMNOPQRSTUVWXYZ",
    (letter) => `${attack.id.slice(0, 12)}${letter}${String(index).padStart(3, "0")}`,
  );
  const isUsedUp = (card: string): boolean => cardById(card)?.withdrawn ?? wasUndone(actor, { card, key: "cost" });
  return ids.find((id) => !isUsedUp(id)) ?? foundry.utils.randomID();
}

/** For Blocks and Favour together, or an ally's help. */
function askDefence(attack: AttackCard, actor: Actor.Implementation): Promise<Defence | null> {
  return askUser({ title: t("Combat.defends", { name: nameOf(actor) }), game: "errant" }, (form) => {
    const pieces = armourOf(actor).filter(({ blocks }) => blocks.value);
    const options = pieces.map(({ id, parent, blocks }) => ({ value: id, label: parent.name, aside: blocks.value }));
    const id = pieces.length ? form.choice({ name: "armour", label: t("Combat.armour") }, options) : "";
    const piece = pieces.find((each) => each.id === id);
    const upTo = (name: string, label: string, max = 0): number =>
      max && form.number({ name, label, placeholder: "0" }, { min: 0, max }, 0);
    const blocks = upTo("blocks", t("Combat.blocks"), piece?.blocks.value);
    const favour = upTo("favour", t("Combat.favour"), usableRelic(actor, "talisman") && resourceLeft(actor, "favour"));
    const answer = { piece, blocks, favour, steps: askSteps(form) };
    return { answer, submit: attack.takeLabel(stepsOf(answer)) };
  });
}

/** With no defence given, it asks. */
async function defend(attack: AttackCard, actor: Actor.Implementation, index: number, given?: Defence): Promise<void> {
  const defence = given ?? (await askDefence(attack, actor));
  if (!defence) return;
  const now = cardById(attack.id);
  if (!now || now.withdrawn) throw new Refusal(t(now ? "Refusal.stale" : "Refusal.cardGone"));
  if (!(await post(attack, actor, defenceId(attack, actor, index), defence))) throw new Refusal(t("Refusal.stale"));
}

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
    const words = { cost: plural(unit, count), dice: formatDice(dice), loss };
    return { value: String(count), label: dice ? t(loss ? "Combat.rungWears" : "Combat.rung", words) : words.cost };
  });
  const run = (count: string): unknown => spend(readNumber({ name, label }, count, { min: 1, max: left }));
  return { kind: "scale", wide: true, name, label, options, run };
}

export function offerDefence(view: CardView, attack: AttackCard, actor: Actor.Implementation, index: number): void {
  const card = defenceId(attack, actor, index);
  if (changesOf(actor).some((change) => change.card === card && !change.undone)) {
    // Its card has been deleted with no copy kept, so its lines are shown here.
    view.notes.push({ text: t("Combat.metBy", { name: nameOf(actor) }), tone: "muted" }, ...changeNotes(actor, card));
    return;
  }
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
