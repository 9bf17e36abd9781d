// A player cannot create an actor, delete one or say who owns it. So the active GM's client makes the world's actors
// follow the contracts: now if a GM is here, and otherwise when one comes.
import { t } from "../../../foundry/i18n.ts";
import { inPennies } from "../../../rules/errant/money.ts";
import { xpForRenown } from "../../../rules/errant/renown.ts";
import { placedTokens } from "../../../table/actors.ts";
import { inForce, recordOf, wasUndone } from "../../../table/changes/record.ts";
import { gmJob, onTakingOver } from "../../../table/gm-jobs.ts";
import { attempt, Refusal } from "../../../table/input.ts";
import { contractsOf, serviceOf, type ContractModel } from "../models/contract.ts";
import { errantOf } from "../models/errant.ts";
import { contractFor } from "../models/following.ts";
import { RetainerModel } from "../models/retainer.ts";
import { HIRE_KEY } from "./hire-card.ts";
import { candidates, GROUPS, type Candidate } from "./market.ts";
import { seatOf } from "./riding.ts";

type Character = Actor.Implementation;
type Chore = () => Promise<unknown>;
type Marks = Pick<NonNullable<Character["flags"]["errantry"]>, "hiredOn" | "ownedWith" | "ownedBefore">;

/** A duplicate carries its original's flags, which say nothing about it. */
const marksOf = ({ id, flags }: Character): Marks => (flags.errantry?.servesAs === id ? flags.errantry : {});

/** What sets this one apart from the compendium's entry. */
function ownData(employer: Character, { start, kind }: ContractModel, { system, name }: Candidate): object {
  if (!(system instanceof RetainerModel)) {
    const rides = kind === "animal" && !seatOf(employer);
    return { tack: start.tack, riders: rides ? { [employer.id ?? ""]: true } : {} };
  }
  if (kind !== "henchman") return { profession: name };
  const { attributes, renown } = start;
  return { profession: name, attributes, hp: { value: attributes.phys }, xp: xpForRenown(renown) };
}

async function create(employer: Character, contract: ContractModel): Promise<void> {
  const { id, name, start, kind } = contract;
  // A player can edit their own contract, so it may name only an entry of ours, and one of its own kind.
  const entry = (await candidates(GROUPS)).find((each) => each.isNew && each.id === start.entry);
  if (entry?.system.kind !== kind) throw new Refusal(t("Retainer.noEntry", { name, employer: employer.name }));
  const hiring = inForce(recordOf(employer)).find(({ makes }) => makes === `Actor.${id}`);
  if (!employer.items.has(id)) return;
  const data: object = foundry.utils.mergeObject(game.actors.fromCompendium(entry.system.parent), {
    _id: id,
    name,
    folder: employer._source.folder,
    ownership: employer._source.ownership,
    prototypeToken: { name },
    system: { employer: employer.id, ...ownData(employer, contract, entry) },
    flags: { errantry: { servesAs: id, hiredOn: hiring?.card ?? "", ownedWith: employer.id } },
  });
  await Actor.create(data as Actor.CreateData, { keepId: true });
}

/** The hiring was undone. Whoever has since been given something by hand stays, so that it is not lost. */
async function unmake(servant: Character): Promise<unknown> {
  if (servant.items.size || inPennies(errantOf(servant)?.coins ?? {})) {
    await passOwnership(servant, null);
    return servant.update({ flags: { errantry: { hiredOn: "" } } });
  }
  for (const token of placedTokens(servant)) await token.delete();
  return servant.delete();
}

/** Only as service begins or ends, so that what the GM sets in between stands. At the end it is as it was before. */
function passOwnership(servant: Character, employer: Character | null): Promise<unknown> {
  const nobody = Object.keys(servant.ownership).map((id) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE] as const);
  const { hiredOn = "", ownedWith, ownedBefore } = marksOf(servant);
  const before = ownedWith ? ownedBefore : servant._source.ownership;
  const ownership = { ...Object.fromEntries(nobody), ...(employer ? employer._source.ownership : before) };
  return servant.update({
    ownership,
    flags: {
      errantry: { servesAs: servant.id ?? "", hiredOn, ownedWith: employer?.id ?? "", ownedBefore: before ?? {} },
    },
  });
}

const isAtRest = (actor: Character): boolean => recordOf(actor).every(({ done }) => done);

function choreFor(servant: Character): Chore | null {
  const { hiredOn = "", ownedWith = "" } = marksOf(servant);
  const last = game.actors.get(serviceOf(servant)?.employer ?? "");
  if (!isAtRest(servant) || (last && !isAtRest(last))) return null;
  const employer = contractFor(servant)?.parent.actor ?? null;
  if (!employer && last && hiredOn && wasUndone(last, { card: hiredOn, key: HIRE_KEY })) return () => unmake(servant);
  // The players keep those whose employer has been deleted.
  if (ownedWith !== (employer?.id ?? "") && (employer ?? game.actors.has(ownedWith)))
    return () => passOwnership(servant, employer);
  // The mark keeps them from being created again if the GM deletes them.
  const arrived = { [servant.id ?? ""]: true };
  const isUnmarked = employer && !employer.flags.errantry?.arrived?.[servant.id ?? ""];
  return isUnmarked ? () => employer.update({ flags: { errantry: { arrived } } }) : null;
}

function choresFor(employer: Character): Chore[] {
  const awaited = isAtRest(employer) ? contractsOf(employer).filter(({ state }) => state === "awaited") : [];
  return awaited.map((contract) => () => create(employer, contract));
}

const servantChores = (): Chore[] =>
  game.actors.contents.flatMap((actor) => (serviceOf(actor) && choreFor(actor)) ?? []);

/** One that is refused does not hold up the rest. */
export const seeToContracts = gmJob("seeToContracts", async (employerId: string) => {
  const employer = game.actors.get(employerId);
  for (const chore of employer ? choresFor(employer) : []) await attempt(chore);
  for (const chore of servantChores()) await attempt(chore);
});

async function follow(actor: Character): Promise<void> {
  if (actor.isToken || actor.pack || !(actor.type === "errant" || serviceOf(actor))) return;
  if (choresFor(actor).length || servantChores().length) await seeToContracts(actor.id ?? "");
}

export function watchContracts(): void {
  Hooks.on("updateActor", (actor, update) => {
    if (game.user.isActiveGM && foundry.utils.hasProperty(update, "flags.errantry.record"))
      void attempt(() => follow(actor));
  });
  onTakingOver(async () => {
    for (const actor of game.actors.contents) await follow(actor);
  });
}
