// Hands things from one character to another. The giver pays at once, and changes/gifts.ts takes the gift in.
import { t } from "../../foundry/i18n.ts";
import { actorByUuid, allActors, nameOf, ownedActor, targetedActors } from "../actors.ts";
import { postReport } from "../cards/report-card.ts";
import type { Edit } from "../changes/edits.ts";
import { askUser } from "../forms/ask-user.ts";
import type { Form } from "../forms/form.ts";
import { Refusal } from "../input.ts";
import { gainEdits, lossEdits, restack, stackName, stackOf, type Stack } from "./stacks.ts";

type Character = Actor.Implementation;

export const GIVE_ICON = "fa-solid fa-hand-holding-hand";

/** Every player knows of the others' characters, but not of whatever else they own. */
function isInParty({ type, hasPlayerOwner }: Character): boolean {
  const model = CONFIG.Actor.dataModels[type] as { readonly isPlayerCharacter?: boolean } | undefined;
  return hasPlayerOwner && Boolean(model?.isPlayerCharacter);
}

/** Those whom this user may know of: the targeted, the party, and any whose sheet they can open. */
export function receiversFor(giver: Character, types: readonly string[]): Character[] {
  const all = allActors();
  // An actor that unlinked tokens are made from is nobody: they would all get the gift.
  const patterns = new Set(all.map(({ token }) => token?.actorId));
  const isHere = ({ id, token }: Character): boolean =>
    token ? token.parent === canvas.scene && (game.user.isGM || !token.hidden) : !patterns.has(id);
  const known = all.filter((actor) => actor.testUserPermission(game.user, "LIMITED") && isHere(actor));
  const actors = [...new Set([...targetedActors(), ...game.actors.filter(isInParty), ...known])];
  const receivers = actors.filter((actor) => actor !== giver && types.includes(actor.type));
  if (!receivers.length) throw new Refusal(t("Give.nobody"));
  return receivers;
}

export function askReceiver(form: Form, receivers: readonly Character[]): Character | undefined {
  const options = receivers.map((actor) => ({ value: actor.uuid, label: nameOf(actor) }));
  const uuid = form.choice({ name: "receiver", label: t("Give.receiver") }, options);
  return receivers.find((actor) => actor.uuid === uuid);
}

interface Gift {
  readonly game: string;
  readonly giver: Character;
  readonly receiver: Character;
  /** In words, such as "Torch ×2". */
  readonly what: string;
  readonly loss: readonly Edit[];
  readonly gain: readonly Edit[];
}

/** One action, with one card and one Undo. */
export async function handOver({ game: gameId, giver, receiver, what, loss, gain }: Gift): Promise<void> {
  const names = { giver: nameOf(giver), receiver: nameOf(receiver), what };
  const actor = ownedActor(giver.uuid, names.giver);
  if (!actorByUuid(receiver.uuid)) throw new Refusal(t("Refusal.actorGone", { name: names.receiver }));
  const gift = { to: receiver.uuid, text: t("Give.receives", names), edits: gain };
  // The GM may be stocking a creature that the players have yet to meet.
  const isSecret = game.user.isGM && ![giver, receiver].every(isInParty);
  await postReport({
    game: gameId,
    title: what,
    actor,
    ...(isSecret && { visibility: "gm" }),
    changes: [{ actor, text: t("Give.gives", names), hidden: isSecret, edits: loss, gift }],
  });
}

const askCount = (form: Form, max: number, usual: number): number =>
  form.number({ name: "count", label: t("Stack.count", { max }), placeholder: String(usual) }, { min: 1, max }, usual);

/** It may have been used, or taken away, while a dialog was open. */
function current(actor: Character, { id, name }: Stack, count: number): Stack {
  const stack = stackOf(actor.items.get(id));
  if (!stack) throw new Refusal(t("Stack.gone", { name }));
  if (stack.count < count) throw new Refusal(t("Stack.tooFew", { name }));
  return stack;
}

interface Giving {
  /** Without this, the user picks one. */
  readonly receiver?: Character;
  /** Whether a single thing goes with no question. */
  readonly atOnce?: boolean;
  /** Changes to its `system`, such as the place that it was dropped on. */
  readonly changes?: object;
}

/** Asks to whom and how many, and then hands them over. */
export async function giveGear(giver: Character, offered: Stack, giving: Giving = {}): Promise<void> {
  const { game: gameId, name, count: most } = current(ownedActor(giver.uuid, nameOf(giver)), offered, 1);
  const receivers = giving.receiver ? [giving.receiver] : receiversFor(giver, offered.bearers);
  const answer =
    giving.atOnce && most === 1
      ? { receiver: giving.receiver, count: 1 }
      : await askUser({ title: t("Give.title", { name }), game: gameId, icon: GIVE_ICON }, (form) => {
          const count = most > 1 ? askCount(form, most, most) : 1;
          const submit = t("Give.title", { name: stackName(name, count) });
          return { answer: { count, receiver: askReceiver(form, receivers) }, submit };
        });
  if (!answer?.receiver) return;
  const { receiver, count } = answer;
  const stack = current(giver, offered, count);
  const companion = stackOf(stack.companion);
  const arrivals = [
    { stack, count, changes: { ...stack.handedOver, ...giving.changes } },
    ...(companion ? [{ stack: companion, count: 1, changes: companion.handedOver }] : []),
  ];
  const what = stackName(name, count);
  await handOver({
    game: gameId,
    giver,
    receiver,
    what: companion ? t("Give.together", { what, companion: companion.name }) : what,
    loss: arrivals.flatMap((each) => lossEdits(each.stack, each.count)),
    gain: arrivals.flatMap((each) => gainEdits(receiver, each)),
  });
}

/** Asks how many, and makes them a stack of their own. */
export async function splitStack(actor: Character, offered: Stack): Promise<void> {
  const { game: gameId, name, count: most } = current(actor, offered, 2);
  const count = await askUser({ title: t("Stack.splitTitle", { name }), game: gameId }, (form) => {
    const answer = askCount(form, most - 1, 1);
    return { answer, submit: t("Stack.splitOff", { count: answer }) };
  });
  if (count) await restack(actor, { stack: current(actor, offered, count + 1), count }, null);
}
