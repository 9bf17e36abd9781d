import { t } from "../foundry/i18n.ts";
import { attempt, Refusal } from "./input.ts";

type Job = (payload: never) => Promise<void>;

const jobs = new Map<string, Job>();
let queue: foundry.utils.Semaphore | undefined;

function enqueue(job: Job, payload: unknown): Promise<void> {
  return (queue ??= new foundry.utils.Semaphore(1)).add(() => job(payload as never));
}

/**
 * Declares a change to shared state, and returns the function by which any GM asks for it. The active GM runs the
 * jobs one at a time. A job must read the state itself and be safe to run twice, since a GM may have two tabs open.
 * The payload must be JSON.
 */
export function gmJob<Payload>(name: string, job: (payload: Payload) => Promise<void>): typeof job {
  jobs.set(name, job);
  return async (payload) => {
    if (!game.user.isGM) throw new Refusal(t("Refusal.gmOnly"));
    if (game.user.isActiveGM) return enqueue(job, payload);
    // Sent as a write to the GM's own user, so that the server vouches for the sender.
    await game.user.setFlag("errantry", "order", JSON.stringify({ name, payload, nonce: foundry.utils.randomID() }));
  };
}

export function takeOrders(): void {
  Hooks.on("updateUser", (_user, changes, _options, senderId) => {
    const order = foundry.utils.getProperty(changes, "flags.errantry.order");
    if (typeof order !== "string" || !game.user.isActiveGM || !game.users.get(senderId)?.isGM) return;
    const { name, payload } = JSON.parse(order) as { name: string; payload: unknown };
    const job = jobs.get(name);
    if (job) void attempt(() => enqueue(job, payload));
  });
}
