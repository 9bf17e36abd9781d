// The rolls that move a chase on.
import { t } from "../../../foundry/i18n.ts";
import { judgeChase, laggard, type Development } from "../../../rules/errant/chases.ts";
import { judgeCheck } from "../../../rules/errant/check.ts";
import { D4 } from "../../../rules/errant/dice.ts";
import { hashOf } from "../../../rules/hash.ts";
import { ownedActor } from "../../../table/actors.ts";
import { cardOrKept } from "../../../table/cards/card.ts";
import { postCard } from "../../../table/cards/post.ts";
import { facesOf } from "../../../table/dice.ts";
import type { Options } from "../../../table/forms/form.ts";
import { MODIFIER, Refusal } from "../../../table/input.ts";
import { lockedBy, postRequest } from "../../../table/requests/request-card.ts";
import { rollFromClick } from "../../../table/rolls/pipeline.ts";
import { proficiencyIn } from "../hazards/group.ts";
import { encumbranceOf } from "../inventory/load.ts";
import { bookEntry } from "../models/book.ts";
import { actorsOf, diceOf, slowestOf, type ChaseSide, type Gait, type Runner } from "./sides.ts";
import { ChaseStep } from "./step.ts";

const DICE_FOR: Readonly<Record<Gait, number>> = { still: 0, stumble: 0, run: 1, sprint: 2 };

const roll = (formula: string): Promise<Roll> => new Roll(formula).evaluate();

const loadDv = (actor: Actor.Implementation | undefined): number =>
  actor ? Math.min(encumbranceOf(actor), MODIFIER.max) : 0;

/** The chase itself acts on each of its Checks, except a hazard's, for which the GM picks an outcome. */
const stakesOf = (check: Development | "sprint"): Options => ({
  onSuccess: t(`Chase.Stakes.${check}.onSuccess`),
  onFailure: t(`Chase.Stakes.${check}.onFailure`),
  ...(check === "hazard" ? { tags: "dodge" } : { tags: "chase", offers: false }),
});

/** The id that every client would give the card that follows. Each one that the GM has taken back has used one up. */
function nextId({ id }: ChaseStep, what: string): string {
  for (let attempt = 0; ; attempt++) {
    const next = hashOf(`${attempt} ${id} ${what}`);
    if (!cardOrKept(next)?.withdrawn) return next;
  }
}

/** The others' Check is rolled with the turn, so that the turn need not wait for a GM. */
async function othersSprint(slowest: Runner, rolls: Roll[]): Promise<Gait> {
  const check = await roll("1d20");
  rolls.push(check);
  const { success } = judgeCheck({ attribute: slowest.phys, dv: loadDv(actorsOf([slowest])[0]), die: check.total });
  return success ? "sprint" : "stumble";
}

interface Plan {
  readonly kind: ChaseStep["kind"];
  readonly gaits: Record<ChaseSide, Gait>;
}

/** What the next card is to be, apart from the others' sprint. */
export function planAfter(step: ChaseStep): Plan {
  const extra = step.test?.aftermath?.extra;
  if (step.result === "tied") return { kind: "tiebreak", gaits: { company: "run", others: "run" } };
  if (extra) {
    const gait = extra.sprints ? "sprint" : "run";
    return { kind: "extra", gaits: { company: "still", others: "still", [step.sideOf(extra.side)]: gait } };
  }
  const { sprint } = step;
  return { kind: "turn", gaits: { company: sprint ? (sprint.success ? "sprint" : "stumble") : "run", others: "run" } };
}

/** Rolls for both sides, as whoever calls for initiative does, and for a development if one is due. */
export async function rollOn(step: ChaseStep): Promise<void> {
  const id = nextId(step, "roll");
  const { kind, gaits } = planAfter(step);
  const runners = { company: step.goingOn("company"), others: step.goingOn("others") };
  const companyFlees = step.companyFlees !== step.ruling.swapped;
  const more: Roll[] = [];
  const slowest = slowestOf(runners.others);
  if (kind === "turn" && step.willOthersSprint && slowest?.phys) gaits.others = await othersSprint(slowest, more);
  const move = (side: ChaseSide): Promise<Roll> => {
    const count = diceOf(runners[side]) * DICE_FOR[gaits[side]];
    return roll(count ? `${count}d4` : "0");
  };
  const [ours, theirs] = [await move("company"), await move("others")];
  const [fleeing, pursuing] = companyFlees ? [ours, theirs] : [theirs, ours];
  const dice = { fugitives: facesOf(fleeing, D4), pursuers: facesOf(pursuing, D4) };
  const develops = kind === "turn" && judgeChase(dice).result === "running" && laggard(dice);
  const development = develops ? await roll("1d10") : null;
  if (development) more.push(development);
  const system = {
    about: step.id,
    title: step.title,
    sharedFight: step.sharedFight,
    kind,
    turn: step.turn + Number(kind === "turn"),
    companyFlees,
    company: { name: step.company.name, runners: runners.company, gait: gaits.company },
    others: { name: step.others.name, runners: runners.others, gait: gaits.others },
    developmentWords: (development && bookEntry("chaseDevelopments", development.total ?? 0)) ?? "",
    othersSprint: step.willOthersSprint,
  };
  const rolls = [ours, theirs, ...more];
  if (cardOrKept(id) || !(await postCard({ id, type: "errantChase", system, rolls, visibility: "public" })))
    throw new Refusal(t("Chase.rolledAlready"));
}

/** A success goes straight on to the turn. A failure waits, since a second chance or the GM may yet change it. */
export async function sprint(step: ChaseStep, { uuid, name }: Runner, dialog: boolean): Promise<void> {
  const actor = ownedActor(uuid, name);
  const options = {
    action: "check",
    attribute: "phys",
    dv: loadDv(actor),
    proficiency: proficiencyIn(actor, "fitness")?.parent.id,
    approach: t("Chase.sprint"),
    ...stakesOf("sprint"),
    about: step.id,
    visibility: "public",
  };
  await rollFromClick(actor, options, dialog, lockedBy(options));
  const now = cardOrKept(step.id);
  if (now instanceof ChaseStep && now.sprint?.success && !now.next && now.result === "running") await rollOn(now);
}

/** Asks for a development's Check, and rolls it at once for those who are this user's to roll for. */
export async function takeTest(step: ChaseStep): Promise<void> {
  const { test, development } = step;
  if (!test || !development) return;
  const title = t(`Chase.Development.${development.id}.name`);
  const [first] = test.actors;
  const hiding: Options = { dv: loadDv(first), proficiency: first && proficiencyIn(first, "stealth")?.parent.id };
  const options = {
    attribute: test.attribute,
    ...(development.id === "hidingSpot" && hiding),
    approach: title,
    ...stakesOf(development.id),
    visibility: "public",
  };
  const facts = [t("Errant.Title.check", { attribute: t(`Errant.Attribute.${test.attribute}`) })];
  const request = { id: nextId(step, "test"), about: step.id, game: "errant", title, facts, options };
  if (!test.request) await postRequest({ ...request, actors: test.actors });
  const posted = step.test?.request;
  for (const member of posted?.members ?? []) {
    if (!member.answer && member.actor && rollsFor(member.actor)) await posted?.answer(member);
  }
}

/** The GM owns everyone, but leaves the players their own rolls. */
export const rollsFor = ({ isOwner, hasPlayerOwner }: Actor.Implementation): boolean =>
  game.user.isGM ? !hasPlayerOwner : isOwner;
