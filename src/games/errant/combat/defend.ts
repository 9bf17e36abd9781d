import { plural, t } from "../../../foundry/i18n.ts";
import { nameOf } from "../../../table/actors.ts";
import { postCard } from "../../../table/cards/card.ts";
import { applyChange, undoChange, type Described } from "../../../table/changes/changes.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { Refusal } from "../../../table/input.ts";
import { rollDice } from "../../../table/rolls/dice.ts";
import { resourceLeft, spendEdits, usableRelic } from "../archetypes/resource.ts";
import { blockEdits } from "../inventory/edits.ts";
import type { ErrantGearModel } from "../models/gear.ts";
import type { AttackCard } from "./attack-card.ts";
import { askSteps } from "./attack-roller.ts";
import { whoIs } from "./feat-card.ts";
import { armourOf, together } from "./injury.ts";

export interface Defence {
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

/** Pays first, and is refunded if the card cannot be posted. */
async function post(attack: AttackCard, actor: Actor.Implementation, id: string, defence: Defence): Promise<void> {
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
    return { answer, submit: attack.takeLabel(stepsOf(answer)) };
  });
}

const posting = new Set<string>();

/** With no defence given, it asks. The card's id follows from the attack's, so that no attack is met twice. */
export async function defend(
  attack: AttackCard,
  actor: Actor.Implementation,
  index: number,
  given?: Defence,
): Promise<void> {
  const defence = given ?? (await askDefence(attack, actor));
  if (!defence) return;
  const id = `${attack.id.slice(0, 12)}D${String(index).padStart(3, "0")}`;
  if (game.messages.has(id) || posting.has(id)) throw new Refusal(t("Refusal.stale"));
  posting.add(id);
  await post(attack, actor, id, defence).finally(() => posting.delete(id));
}
