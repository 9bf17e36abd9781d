// How a lock answers a move. The active GM's client does it, so that no player's page needs the code.
import { t } from "../../../foundry/i18n.ts";
import { isRightMove, lockAfter, SPIKE_DAMAGE } from "../../../rules/errant/locks.ts";
import { nameOf } from "../../../table/actors.ts";
import { cardById } from "../../../table/cards/card.ts";
import { onCardWrites } from "../../../table/cards/store.ts";
import { gmJob, onTakingOver } from "../../../table/gm-jobs.ts";
import { attempt, Refusal } from "../../../table/input.ts";
import { postHarm } from "../hazards/harm.ts";
import { momentOf } from "../hazards/turn.ts";
import { membership } from "../models/membership.ts";
import { isLocksmith, LockCard } from "./card.ts";
import { codeOf, remember, typeName } from "./codes.ts";

function lockById(id: string): LockCard | null {
  const card = cardById(id);
  return card instanceof LockCard && !card.withdrawn && card.message.author?.isGM !== false ? card : null;
}

async function prick(card: LockCard, picker: Actor.Implementation): Promise<void> {
  const id = `${card.id.slice(0, 12)}S${String(card.moves.length).padStart(3, "0")}`;
  const roll = await new Roll(SPIKE_DAMAGE).evaluate({ allowInteractive: false });
  const source = card.title || t("Lock.kind", { type: typeName(card.lockType) });
  await postHarm({ id, title: t("Lock.spike"), source, roll, victims: [picker] });
}

/** The move is stored last, so that it still waits if the GM drops, and what comes before it happens only once. */
export const answerLock = gmJob("answerLock", async (id: string) => {
  const card = lockById(id);
  const { waiting, company } = card ?? {};
  if (!card || !waiting || !company) return;
  const { actor, move } = waiting;
  const { lockType, modifier, progress } = card;
  const code = codeOf(lockType);
  if (!code) throw new Refusal(t("Lock.noCode", { type: typeName(lockType) }));
  const right = isRightMove({ code, modifier }, progress.pins, move);
  const made = { actorUuid: actor.uuid, name: nameOf(actor), move, right, locksmith: isLocksmith(actor) };
  const moves = [...card.moves, made];
  if (!right && modifier === "spiked") await prick(card, actor);
  if (lockAfter(modifier, moves).state === "open")
    await remember(company.id, lockType, modifier === "cracked" ? ["", ...code.slice(1)] : code);
  await card.write({ moves, moment: momentOf(company) });
});

/** A move can come to count without being made again, as when its picker gets their tools back. */
async function answerMoves(): Promise<void> {
  const ids = new Set(game.actors.contents.flatMap(({ flags }) => flags.errantry?.lockMove?.card ?? []));
  for (const id of ids) if (lockById(id)?.waiting) await answerLock(id);
}

export function watchLocks(): void {
  const answer = (): void => void (game.user.isActiveGM && attempt(answerMoves));
  membership.watch(answer);
  onCardWrites((writes) => {
    if (writes.some(({ card }) => card instanceof LockCard)) answer();
  });
  onTakingOver(answerMoves);
}
