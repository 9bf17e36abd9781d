import { t } from "../../foundry/i18n.ts";

/** One thing to try. It passes unless it throws. */
export interface Trial {
  readonly name: string;
  readonly run: () => unknown;
}

/** What the system relies on in Foundry, by the key of its name under `SelfCheck.Assumption`. */
export type Assumptions = Readonly<Record<string, () => unknown>>;

/** Long enough for a distant server to send every compendium. */
const PATIENCE_MS = 30_000;
const POLL_MS = 25;
const POLLS = 400;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export const read = (source: object, path: string): unknown => foundry.utils.getProperty(source, path);

export function expectSame(found: unknown, expected: unknown): void {
  const texts = { found: JSON.stringify(found ?? null), expected: JSON.stringify(expected) };
  if (texts.found !== texts.expected) throw new Error(t("SelfCheck.mismatch", texts));
}

export async function eventually<Found>(find: () => Found): Promise<NonNullable<Found>> {
  for (let poll = 0; poll < POLLS; poll++) {
    const found = find();
    if (found) return found;
    await pause(POLL_MS);
  }
  throw new Error(t("SelfCheck.neverAppeared"));
}

/** Puts another function in a method's place for as long as `use` runs. */
export async function withMethod(owner: object, name: string, method: unknown, use: () => unknown): Promise<void> {
  const own = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value: method, configurable: true, writable: true });
  try {
    await use();
  } finally {
    if (own) Object.defineProperty(owner, name, own);
    else Reflect.deleteProperty(owner, name);
  }
}

/** Whether the package nearest to where it was thrown is this system. Foundry may have wrapped the error. */
function isOurs(error: unknown): boolean {
  const { cause, stack = "" } = (error ?? {}) as Partial<Error>;
  return cause ? isOurs(cause) : /\/(?:systems|modules)\/([\w-]+)\//.exec(stack)?.[1] === "errantry";
}

/**
 * What went wrong, or "" if nothing did. Foundry reports an error in a listener through a hook, and does not throw it.
 * One from a module, or from Foundry's other work at the time, is not the trial's.
 */
export async function faultOf({ run }: Trial): Promise<string> {
  const reported: unknown[] = [];
  const hook = Hooks.on("error", (...[, error]: unknown[]) => void (isOurs(error) && reported.push(error)));
  const tooSlow = pause(PATIENCE_MS).then(() => reported.push(t("SelfCheck.tooSlow")));
  try {
    await Promise.race([run(), tooSlow]);
  } catch (error) {
    reported.push(error);
  }
  Hooks.off("error", hook);
  return [...new Set(reported.map(String))].join(" ");
}
