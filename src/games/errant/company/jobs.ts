// How the Company moves on. Only the active GM writes it.
import { pickedVisibility, VISIBILITIES, type Visibility } from "../../../foundry/version.ts";
import { eventRoll, TURN_SECONDS } from "../../../rules/errant/event-die.ts";
import { cardById } from "../../../table/cards/card.ts";
import { postCard } from "../../../table/cards/post.ts";
import { applyChange, applyChanges, type Described } from "../../../table/changes/changes.ts";
import { undoChange } from "../../../table/changes/undo.ts";
import { readOptionsAlone } from "../../../table/forms/ask-user.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { company, EVENT_KEY, EVENT_TYPE, livingMembers, turnsMoveClock, type Company } from "../models/company.ts";
import { explorationTurnEdits } from "../models/harm.ts";
import { bookkeeping, lineFor } from "./bookkeeping.ts";
import type { EventCard, Settlement } from "./event-card.ts";
import { askMarch, nextDice, type MarchOrders } from "./march.ts";

const TURN_KEY = "turn";

type Amendment = Partial<Omit<Company, "turns"> & { turns: Partial<Company["turns"]> }>;

function amended(change: Amendment): Company {
  const now = company.value;
  return {
    ...now,
    ...change,
    members: { ...now.members, ...change.members },
    turns: { ...now.turns, ...change.turns },
  };
}

const amend = (change: Amendment): Promise<void> => company.set(amended(change));

interface TurnOrder extends MarchOrders {
  /** The number that the turn is to have, so that two requests for it make one turn. */
  readonly turn: number;
  /** The id that its card is to have, so that a GM with two tabs open posts one. */
  readonly id: string;
  readonly visibility: Visibility;
}

async function advance({ id, turn, visibility, ...march }: TurnOrder): Promise<void> {
  const { kind } = march;
  if (company.value.turns[kind] + 1 !== turn) return;
  const dice = nextDice(amended(march));
  const { count, keep } = eventRoll(dice);
  const formula = count === 1 ? "1d6" : `${count}d6${keep === "highest" ? "kh" : "kl"}`;
  const roll = await new Roll(formula).evaluate({ allowInteractive: visibility !== "blind" });
  // Fixed before posting, so that the GM's other tab cannot add the same turn to the clock again.
  const endsAt = game.time.worldTime + TURN_SECONDS[kind];
  const members = livingMembers();
  const system = { kind, turn, ...dice, memberUuids: members.map(({ uuid }) => uuid) };
  const message = await postCard({ id, type: EVENT_TYPE, system, rolls: [roll], visibility }).catch(
    (error: unknown) => {
      if (!game.messages.has(id)) throw error;
    },
  );
  if (!message) return;
  await amend({ kind, turns: { [kind]: turn }, restedLastTurn: false });
  for (const member of kind === "exploration" ? members : []) {
    const dying = explorationTurnEdits(member);
    if (dying) await applyChange(member, { card: id, key: TURN_KEY }, () => dying);
  }
  const secondsLeft = endsAt - game.time.worldTime;
  if (turnsMoveClock.value && secondsLeft > 0) await game.time.advance(secondsLeft);
  Hooks.callAll("errantry.turn", message);
}

interface Settling {
  readonly id: string;
  /** Null takes the bookkeeping back. */
  readonly how: Settlement | null;
}

async function settle({ id, how }: Settling): Promise<void> {
  const card = cardById(id) as EventCard | null;
  if (!card || Boolean(card.settled) === Boolean(how)) return;
  const { members, event, kind, turn } = card;
  const stepsFor = bookkeeping(event, members);
  const onUndo = [{ id, system: { settled: null } }];
  const plans = members
    .filter((actor) => how === "applied" && stepsFor(actor).length)
    .map((actor) => ({
      actor,
      card: id,
      key: EVENT_KEY,
      describe: (): Described => ({ ...lineFor(actor, stepsFor(actor)), onUndo }),
    }));
  if (plans.length) return void (await applyChanges(plans, [{ id, system: { settled: how } }]));
  // Format 1 recorded each member's bookkeeping by itself.
  for (const member of how ? [] : members) await undoChange(member, { card: id, key: EVENT_KEY });
  if ((how ?? card.settled) === "rested" && company.value.turns[kind] === turn)
    await amend({ restedLastTurn: Boolean(how) });
  await card.write({ settled: how });
}

export const amendCompany = gmJob("amendCompany", amend);

export const orderTurn = gmJob("takeTurn", advance);

export const settleEvent = gmJob("settleEvent", settle);

export async function takeTurn(options: Options = {}): Promise<void> {
  const modes = optionsFrom(VISIBILITIES, String);
  const read = (form: Form): MarchOrders & { visibility: string } => ({
    ...askMarch(form),
    visibility: form.choice({ name: "visibility", label: "" }, modes, pickedVisibility()),
  });
  const { visibility, ...march } = readOptionsAlone(read, options);
  const turn = company.value.turns[march.kind] + 1;
  await orderTurn({ ...march, turn, id: foundry.utils.randomID(), visibility: visibility as Visibility });
}
