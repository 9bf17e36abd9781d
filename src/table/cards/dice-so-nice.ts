// Dice So Nice animates a message's rolls by itself. This only keeps their result off the page until they land.

interface Dice3d {
  waitFor3DAnimationByMessageID?(id: string): Promise<unknown>;
}

/** The module's own promise can hang, and its dice do not move in a hidden tab. */
const USUAL_WAIT_MS = 8000;
/** Once the module has said that it will animate a roll: a player may be throwing the dice by hand. */
const LONGEST_WAIT_MS = 120_000;

const timers = new Map<string, ReturnType<typeof setTimeout>>();
const listeners: ((id: string) => void)[] = [];

const dice3d = (): Dice3d | undefined => (game as { dice3d?: Dice3d }).dice3d;

/** Whether this message's 3D dice are still moving on this page. */
export const isAnimating = (id: string): boolean => timers.has(id);

export const onLanding = (listener: (id: string) => void): void => void listeners.push(listener);

function land(id: string): void {
  clearTimeout(timers.get(id));
  if (timers.delete(id)) listeners.forEach((listener) => listener(id));
}

/** For a result that is stored before its message is posted. */
export function expectDice(id: string, ms = USUAL_WAIT_MS): void {
  if (!dice3d()) return;
  clearTimeout(timers.get(id));
  timers.set(
    id,
    setTimeout(() => land(id), ms),
  );
}

function follow({ id, isContentVisible, rolls }: ChatMessage.Implementation): void {
  if (!id || !dice3d()) return;
  if (!isContentVisible || !rolls.some(({ dice }) => dice.length)) {
    land(id);
    return;
  }
  expectDice(id);
  // Asked after every listener of this hook has run, the module's included.
  queueMicrotask(
    () =>
      void dice3d()
        ?.waitFor3DAnimationByMessageID?.(id)
        .then(() => land(id)),
  );
}

export function followDice(): void {
  Hooks.on("createChatMessage", follow);
  Hooks.on("updateChatMessage", (message, changes) => {
    if ("rolls" in changes) follow(message);
  });
  Hooks.on("diceSoNiceMessageProcessed", (id, decision) =>
    // By then our own listener has seen the message, and other modules have had their say.
    queueMicrotask(() => {
      if (!decision.willTrigger3DRoll) land(id);
      else if (isAnimating(id) && !document.hidden) expectDice(id, LONGEST_WAIT_MS);
    }),
  );
  Hooks.on("diceSoNiceRollComplete", land);
}
