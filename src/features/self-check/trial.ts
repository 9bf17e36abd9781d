import { t } from "../../foundry/i18n.ts";

/** One thing to try. It passes unless it throws. */
export interface Trial {
  readonly name: string;
  readonly run: () => unknown;
}

/** Foundry draws when it is ready, and nothing here should take this long. */
const PATIENCE_MS = 10_000;
const POLL_MS = 25;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export function expectSame(found: unknown, expected: unknown): void {
  const texts = { found: JSON.stringify(found ?? null), expected: JSON.stringify(expected) };
  if (texts.found !== texts.expected) throw new Error(t("SelfCheck.mismatch", texts));
}

export async function eventually<Found>(find: () => Found): Promise<NonNullable<Found>> {
  for (let waited = 0; waited < PATIENCE_MS / 2; waited += POLL_MS) {
    const found = find();
    if (found) return found;
    await pause(POLL_MS);
  }
  throw new Error(t("SelfCheck.neverAppeared"));
}

/** What went wrong, or "" if nothing did. Foundry reports some errors through a hook, and does not throw them. */
export async function faultOf({ run }: Trial): Promise<string> {
  const reported: unknown[] = [];
  const hook = Hooks.on("error", (...args: unknown[]) => void reported.push(args[1]));
  const tooSlow = pause(PATIENCE_MS).then(() => reported.push(t("SelfCheck.tooSlow")));
  try {
    await Promise.race([run(), tooSlow]);
  } catch (error) {
    reported.push(error);
  }
  Hooks.off("error", hook);
  return reported.map(String).join(" ");
}
