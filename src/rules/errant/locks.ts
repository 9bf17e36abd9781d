import { anObject, oneOf, whole, type Range } from "../arguments.ts";

export const MOVES = ["twist", "tap", "turn"] as const;
export type Move = (typeof MOVES)[number];

export const LOCK_TYPES = [
  ...(["strange", "adamantine", "mythril", "diamond", "dwarven", "elvish"] as const),
  ...(["steel", "iron", "brass", "copper", "tin", "crude"] as const),
] as const;

export const LOCK_MODIFIERS = ["normal", "cracked", "weathered", "secured", "spiked"] as const;
export type LockModifier = (typeof LOCK_MODIFIERS)[number];

export type LockState = "shut" | "stiff" | "jammed" | "open";

export const CODE_LENGTH = 3;
export const SPIKE_DAMAGE = "1d4";

const D12: Range = { min: 1, max: 12 };

const after = (move: Move): Move[] => MOVES.filter((next) => next !== move);

/** Every code, in the order of the d12 table. No move comes twice running, which leaves twelve. */
export const LOCK_CODES: readonly (readonly Move[])[] = MOVES.flatMap((first) =>
  after(first).flatMap((second) => after(second).map((third) => [first, second, third])),
);

const MODIFIER_ROWS = ["spiked", "secured", "weathered", "cracked", "normal", "normal"] as const;

/** A lock from three d12s, one for each column. */
export function lockAt(dice: Record<"type" | "code" | "modifier", number>): {
  type: string;
  code: readonly Move[];
  modifier: LockModifier;
} {
  const row = (column: keyof typeof dice): number => whole(column, dice[column], D12) - 1;
  return {
    type: LOCK_TYPES[row("type")] ?? "",
    code: LOCK_CODES[row("code")] ?? [],
    modifier: MODIFIER_ROWS[Math.floor(row("modifier") / 2)] ?? "normal",
  };
}

/** What is known of a move once the lock has answered. It holds nothing of the code. */
export interface Attempt {
  readonly right: boolean;
  /** Whether the picker has mastered Engineering. */
  readonly locksmith?: boolean;
}

export interface LockProgress {
  readonly state: LockState;
  /** The right moves so far. A wrong one does not lose them. */
  readonly pins: number;
  /** What has kept it from jamming. Each does so once. */
  readonly spared: readonly ("weathered" | "locksmith")[];
}

export const isSettled = (state: LockState): boolean => state === "open" || state === "jammed";

function step(lock: LockProgress, modifier: LockModifier, { right, locksmith }: Attempt): LockProgress {
  const { state, pins, spared } = lock;
  if (isSettled(state)) return lock;
  if (right) return { ...lock, pins: pins + 1, state: pins + 1 === CODE_LENGTH ? "open" : state };
  if (state === "shut" && modifier !== "secured") return { ...lock, state: "stiff" };
  const graces = [
    ...(modifier === "weathered" ? (["weathered"] as const) : []),
    ...(locksmith ? (["locksmith"] as const) : []),
  ];
  const grace = graces.find((each) => !spared.includes(each));
  return grace ? { ...lock, state: "stiff", spared: [...spared, grace] } : { ...lock, state: "jammed" };
}

const UNTOUCHED: LockProgress = { state: "shut", pins: 0, spared: [] };

export const lockAfter = (modifier: LockModifier, attempts: readonly Attempt[]): LockProgress =>
  attempts.reduce((lock, attempt) => step(lock, modifier, attempt), UNTOUCHED);

export interface Lock {
  readonly code: readonly Move[];
  readonly modifier?: LockModifier;
}

export const isRightMove = ({ code, modifier }: Lock, pins: number, move: Move): boolean =>
  move === code[pins] || (modifier === "cracked" && pins === 0);

export const isCode = (moves: readonly string[]): boolean => LOCK_CODES.some((code) => code.join() === moves.join());

function movesIn(name: string, given: unknown): Move[] {
  if (!Array.isArray(given)) throw new TypeError(`${name} must be a list of ${MOVES.join(", ")}.`);
  return Array.from(given, (move, index) => oneOf(`${name}[${index}]`, move, MOVES));
}

/** The lock after these moves. Any that follow its opening or jamming do nothing. */
export function pickLock(picking: Lock & { readonly moves: readonly Move[]; readonly locksmith?: boolean }): {
  state: LockState;
} {
  const code = movesIn("code", anObject("picking", picking).code);
  if (!isCode(code)) throw new RangeError(`code must be three moves with none twice running, not ${code.join(", ")}.`);
  const modifier = oneOf("modifier", picking.modifier ?? "normal", LOCK_MODIFIERS);
  const locksmith = oneOf("locksmith", picking.locksmith ?? false, [true, false]);
  const { state } = movesIn("moves", picking.moves).reduce(
    (lock, move) => step(lock, modifier, { right: isRightMove({ code, modifier }, lock.pins, move), locksmith }),
    UNTOUCHED,
  );
  return { state };
}
