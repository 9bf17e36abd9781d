// How a chase begins.
import { plural, t } from "../../../foundry/i18n.ts";
import {
  actorByUuid,
  actorOptions,
  actorsInPlay,
  nameOf,
  selectedActors,
  targetedActors,
} from "../../../table/actors.ts";
import { postCard, type Posted } from "../../../table/cards/post.ts";
import type { Form } from "../../../table/forms/form.ts";
import { Refusal, requireGm } from "../../../table/input.ts";
import type { Procedure } from "../../../table/requests/procedure.ts";
import { wordAmong } from "../../../table/requests/questions.ts";
import { optionsFrom, type Option } from "../../../table/windows/controls.ts";
import { askCompany, askGroup, listOf, standingMembers } from "../hazards/group.ts";
import { companyOf } from "../models/company.ts";
import { npcOf } from "../models/npc.ts";
import { makesChecks } from "../rolls/cause.ts";
import { asTheyAre, runnerOf, SPEED_PER_DIE, type ChaseSide, type Runner } from "./sides.ts";

type Characters = readonly Actor.Implementation[];

const DICE = { min: 0, max: 20 };
const OPTIONS = ["title", "name", "dice", "role", "who", "company", "dialog"];

interface Start extends Record<ChaseSide, { readonly name: string; readonly runners: readonly Runner[] }> {
  readonly companyFlees: boolean;
  readonly title?: string;
  readonly id?: string;
  /** The card that led to it. */
  readonly about?: string;
  readonly sharedFight?: string;
}

export function postChase({ id, company, others, ...rest }: Start): Posted {
  const system = {
    ...rest,
    company: { ...company, runners: [...company.runners] },
    others: { ...others, runners: [...others.runners] },
  };
  return postCard({ id, type: "errantChase", system, visibility: "public" });
}

export interface Chase extends Pick<Start, "title" | "id" | "about" | "sharedFight"> {
  readonly company: Characters;
  /** They may be a compendium's. One that is listed three times is three creatures. */
  readonly others: Characters;
  readonly companyFlees?: boolean;
  /** What the others are called, in place of their own names. */
  readonly name?: string;
  /** The others' movement dice, in place of their own. With these, there need be no actors. */
  readonly dice?: number | null;
}

const namesOf = (actors: Characters): string => listOf([...new Set(actors.map(nameOf))]);

/** Resolves to null if a card with its `id` has been posted already. */
export async function openChase(given: Chase): Posted {
  requireGm();
  const { company, others, companyFlees = true, dice = null, title, id, about, sharedFight } = given;
  // A member whom the rest chase is not also one of them.
  const ours = company.filter((actor) => makesChecks(actor) && !others.includes(actor));
  const [first] = ours;
  if (!first) throw new Refusal(t("Hazard.nobody"));
  if (!others.length && dice === null) throw new Refusal(t("Chase.nobody"));
  const name = given.name?.trim() ? given.name : namesOf(others) || t("Chase.strangers");
  const kinds = Array.from(
    Map.groupBy(others, (actor) => actor),
    ([actor, { length }]) => ({ ...runnerOf(actor), count: length }),
  );
  const theirs = kinds.length ? kinds : [{ uuid: "", name, count: 1, speed: 0, phys: 0 }];
  const ourName = ours[1] ? (companyOf(first)?.name ?? t("Company.name")) : nameOf(first);
  return postChase({
    id,
    about,
    sharedFight,
    title,
    companyFlees,
    company: { name: ourName, runners: asTheyAre("company", ours.map(runnerOf)) },
    others: { name, runners: theirs.map((each) => (dice === null ? each : { ...each, speed: dice * SPEED_PER_DIE })) },
  });
}

const roles = (): Option[] => optionsFrom(["flee", "pursue"], (id) => t(`Chase.Company.${id}`));

/** Those named, or else the creatures that the GM has targeted or selected, or else one from a list. */
function askOthers(form: Form, members: Characters): Characters {
  const isFoe = (actor: Actor.Implementation): boolean => npcOf(actor) !== null && !members.includes(actor);
  const atHand = [...targetedActors(), ...selectedActors()].filter(isFoe);
  if (form.inDialog && !form.wasGiven("against") && !atHand.length) {
    const options = [{ value: "", label: t("Roll.none") }, ...actorOptions(actorsInPlay().filter(isFoe))];
    const foe = actorByUuid(form.choice({ name: "against", label: t("Chase.against") }, options, ""));
    return foe ? [foe] : [];
  }
  // A side that is given as a name and dice is not whoever happens to be selected.
  const usual = form.wasGiven("name") && form.wasGiven("dice") ? [] : atHand;
  return askGroup(form, { name: "against", usual, listed: atHand, label: (name) => t("Chase.isFoe", { name }) });
}

export const chase: Procedure = {
  game: "errant",
  verb: "chase",
  example: '/chase "Toll Wight" pursue',
  icon: "fa-solid fa-person-running",
  phrase: "against",
  name: () => t("Chase.name"),
  readWord: (word) => wordAmong(word, { role: roles() }) ?? (OPTIONS.includes(word) ? undefined : { against: word }),
  read(form) {
    const title = form.text({ name: "title", label: t("Hazard.title") });
    const role = form.choice({ name: "role", label: t("Chase.part"), kind: "scale" }, roles(), "flee");
    const members = standingMembers(askCompany(form));
    const others = askOthers(form, members);
    const name = form.text({ name: "name", label: t("Chase.called"), placeholder: namesOf(others) });
    const dice = form.number({ name: "dice", label: t("Chase.theirDice"), hint: t("Chase.theirDiceHint") }, DICE, null);
    const label = (runner: string): string => t("Chase.isIn", { name: runner });
    const rest = members.filter((member) => !others.includes(member));
    const company = askGroup(form, { name: "who", usual: rest, listed: rest, label });
    const named = name || (form.inDialog || form.wasGiven("against") ? namesOf(others) : "");
    const facts = [named, dice !== null && plural("Chase.dice", dice)];
    return {
      title: title || t("Chase.name"),
      subtitle: facts.filter(Boolean).join(" · "),
      submit: t("Chase.begin"),
      lacks: !company.length ? t("Hazard.nobody") : !others.length && dice === null ? t("Chase.nobody") : "",
      open: () => openChase({ title, company, others, name, dice, companyFlees: role === "flee" }),
    };
  },
};
