import { applyChange, undoChange, type Described } from "./changes.ts";

/** Takes a payment, and resolves to its refund. It throws a Refusal if the character cannot pay. */
export type Cost = (cardId: string) => Promise<() => Promise<unknown>>;

export const costOf =
  (actor: Actor.Implementation, key: string, describe: () => Described): Cost =>
  async (card) => {
    await applyChange(actor, { card, key }, describe);
    return () => undoChange(actor, { card, key });
  };

/** Pays first, and refunds if `write` fails or a module cancels what it posts. */
export async function payFor(cost: Cost, card: string, write: () => Promise<unknown>): Promise<void> {
  const refund = await cost(card);
  let written = false;
  try {
    written = (await write()) !== null;
  } finally {
    if (!written) await refund();
  }
}
