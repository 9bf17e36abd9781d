// An Errant meets an attack: one click picks Blocks, rolls the dice and takes the damage.
import { plural, t } from "../../../foundry/i18n.ts";
import { DIE_LADDER } from "../../../rules/errant/ladder.ts";
import { span } from "../../../rules/numbers.ts";
import { nameOf } from "../../../table/actors.ts";
import { postCard } from "../../../table/cards/card.ts";
import { button, type CardControl, type CardView } from "../../../table/cards/view.ts";
import { applyChange, undoChange, type Described } from "../../../table/changes/changes.ts";
import { askUser } from "../../../table/forms/dialog.ts";
import { readNumber, Refusal } from "../../../table/input.ts";
import { resourceLeft, spendEdits, usableRelic } from "../archetypes/resource.ts";
import { blockEdits } from "../inventory/edits.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import type { AttackCard } from "./attack-card.ts";
import { askSteps } from "./attack-roller.ts";
import { rollDice, whoIs } from "./feat-card.ts";
import { together } from "./injury.ts";
import { spellDice } from "./weapons.ts";

interface Defence {
  /** Blocks come from one piece. */
  readonly piece?: ErrantGearModel;
  readonly blocks?: number;
  /** Spent on a talisman. */
  readonly favour?: number;
  /** Any other enhancing or impairing. */
  readonly steps?: number;
}

/** What is worn or held, and still whole. */
export const armourOf = (actor: Actor.Implementation): ErrantGearModel[] =>
  gearOf(actor, "armour").filter(({ isUsable, place }) => isUsable && place !== "pack");

const stepsOf = ({ blocks = 0, favour = 0, steps = 0 }: Defence): number => steps - blocks - favour;

function cost(actor: Actor.Implementation, { piece, blocks, favour }: Defence): Described {
  return together(
    piece && blocks
      ? { text: plural("Combat.blocked", blocks, { name: piece.parent.name }), edits: blockEdits(piece, blocks) }
      : null,
    favour ? { text: t("Combat.warded", { favour }), edits: spendEdits(actor, "favour", favour) } : null,
  );
}

/** The card's id follows from the attack's, so that a player and a GM cannot both meet the same one. */
async function defend(attack: AttackCard, actor: Actor.Implementation, index: number, defence: Defence): Promise<void> {
  const id = `${attack.id.slice(0, 12)}D${String(index).padStart(3, "0")}`;
  if (game.messages.has(id)) throw new Refusal(t("Refusal.stale"));
  const { piece, blocks = 0, favour = 0 } = defence;
  const change = { card: id, key: "cost", version: [piece?.id, blocks, favour].join() };
  await (blocks || favour ? applyChange(actor, change, () => cost(actor, defence)) : undoChange(actor, change));
  try {
    const steps = stepsOf(defence);
    const rolls = attack.unrolled ? [await rollDice(attack.stepped(steps) || "0")] : [];
    const armour = ((blocks && piece) || armourOf(actor)[0])?.id;
    const system = { ...whoIs(actor), about: attack.id, blocks, steps, armour };
    await postCard({ id, type: "errantDefence", system, rolls, actor, visibility: attack.isPublic ? "public" : "gm" });
  } catch (error) {
    if (!game.messages.has(id)) throw error;
  } finally {
    if (!game.messages.has(id)) await undoChange(actor, change);
  }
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
    return { answer, submit: takeLabel(attack, stepsOf(answer)) };
  });
}

const takeLabel = (attack: AttackCard, steps = 0): string =>
  attack.unrolled && attack.formula
    ? t("Combat.takeDice", { dice: spellDice(attack.stepped(steps)) })
    : t("Combat.take");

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
  const run = (defence: Defence): Promise<void> => defend(attack, actor, index, defence);
  const take = button(`take-${index}`, takeLabel(attack), () => run({}), true);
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
  const prepare = async (): Promise<void> => {
    const defence = await askDefence(attack, actor);
    if (defence) await run(defence);
  };
  view.buttons.push(take, button("defend", t("Combat.otherwise"), prepare));
}
