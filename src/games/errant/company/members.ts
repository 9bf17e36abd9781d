// The members, as a Company's home lists them.
import { t } from "../../../foundry/i18n.ts";
import { isOverloaded } from "../../../rules/errant/inventory.ts";
import { inPennies } from "../../../rules/errant/money.ts";
import { sum } from "../../../rules/numbers.ts";
import { actorOptions } from "../../../table/actors.ts";
import type { CardControl } from "../../../table/cards/view.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { supplyOf } from "../inventory/edits.ts";
import { totalBurn } from "../inventory/light.ts";
import { encumbranceOf } from "../inventory/load.ts";
import { canJoin, companyMembers, companyMounts, hasDied, postOf, RANKS, ROLES } from "../models/company.ts";
import type { Company, Post } from "../models/company.ts";
import { errantOf } from "../models/errant.ts";
import { needsFeed } from "../models/following.ts";
import { gearOf } from "../models/gear.ts";
import { hpOf, perilOf } from "../models/harm.ts";
import { stashOf } from "../models/stash.ts";
import { woundsOf } from "../models/wound.ts";
import { pathfinderOf, travellersOf } from "../travel/party.ts";
import { enrol } from "./jobs.ts";

type Member = Actor.Implementation;

const canRead = (actor: Member): boolean => actor.testUserPermission(game.user, "OBSERVER");

/** Companions know how the players' characters are off for food, money and sleep. */
const isKnown = (actor: Member): boolean => canRead(actor) || (actor.hasPlayerOwner && !stashOf(actor));

/** How many Hungers its rations would meet. */
const mealsOf = (actor: Member): number =>
  sum(
    gearOf(actor, "rations").map(({ quantity, depletion: { value, max } }) =>
      max && quantity ? value + (quantity - 1) * max : quantity,
    ),
  );

/** What the members and the stash have between them, as far as this user may know. */
export function totalsOf(company: Company): { label: string; value: string }[] {
  const holders = [travellersOf(company), company.stash ?? []].flat().filter(isKnown);
  const penniesOf = (actor: Member): number => {
    const coins = (errantOf(actor) ?? stashOf(actor))?.coins;
    return coins ? inPennies(coins) : 0;
  };
  return Object.entries({ pennies: penniesOf, rations: mealsOf, supply: supplyOf }).map(([name, count]) => ({
    label: t(`Company.Total.${name}`),
    value: sum(holders.map(count)).toLocaleString(game.i18n.lang),
  }));
}

/** For a member's owner. A watch is only asked for on a journey. */
export function postControls(member: Member, { state }: Company): CardControl[] {
  if (!member.isOwner || hasDied(member)) return [];
  const { id, name } = member;
  const { rank, role, watch } = postOf(member);
  const set = (post: object): Promise<unknown> => member.update({ flags: { errantry: { post } } });
  const select = (key: keyof Post, value: string, options: CardControl["options"]): CardControl => ({
    kind: "select",
    name: `${key}-${id}`,
    label: t(`Company.Post.${key}`, { name }),
    value,
    options,
    run: (chosen) => set({ [key]: chosen }),
  });
  const roles = [
    { value: "", label: t("Company.Post.noRole") },
    ...optionsFrom(ROLES, (id) => t(`Company.Role.${id}`)),
  ];
  const watching: CardControl = {
    kind: "toggle",
    name: `watch-${id}`,
    label: t("Company.Post.watch", { name }),
    checked: watch,
    run: (value) => set({ watch: value === "true" }),
  };
  const ranks = optionsFrom(RANKS, (id) => t(`Company.Rank.${id}`));
  return [select("rank", rank, ranks), select("role", role, roles), ...(state.kind === "travel" ? [watching] : [])];
}

/** The rest of a member's figures are shown only to those who could read them on the sheet. */
function describe(member: Member, company: Company, pathfinder?: Member): object {
  const { id, name } = member;
  const named = { id, name, burn: totalBurn([member]), remove: t("Company.remove", { name }) };
  if (hasDied(member)) return { ...named, harm: isKnown(member) ? t("Harm.Effect.dead") : "" };
  const errant = errantOf(member);
  const { role, watch } = postOf(member);
  const duties = [
    member === pathfinder && (role === "pathfinder" || company.state.kind === "travel") && t("Company.Role.pathfinder"),
    role && role !== "pathfinder" && t(`Company.Role.${role}`),
    watch && company.state.kind === "travel" && t("Company.Post.watches"),
  ];
  const encumbrance = encumbranceOf(member);
  const needs = [
    t("Company.rations", { count: mealsOf(member) }),
    errant && t("Company.exhaustion", { count: errant.exhaustion }),
  ];
  const harm = [errant && perilOf(errant), ...woundsOf(member).map(({ parent }) => parent.name)];
  const line = (parts: readonly unknown[]): string => parts.filter(Boolean).join(" · ");
  return {
    ...named,
    duties: line(duties),
    controls: postControls(member, company),
    ...(isKnown(member) && { needs: line(needs), starving: errant?.starving }),
    ...(canRead(member) && {
      figures: t("Company.figures", { ...hpOf(member), encumbrance, supply: supplyOf(member) }),
      harm: line(harm),
      overloaded: isOverloaded(encumbrance),
    }),
  };
}

/** In marching order. A rank with nobody in it is left out. */
export function ranksOf(company: Company): object[] {
  const byRank = Map.groupBy(companyMembers(company), (member) => postOf(member).rank);
  const pathfinder = pathfinderOf(company);
  const ranks = RANKS.filter((rank) => byRank.has(rank)).map((rank) => ({
    label: t(`Company.Rank.${rank}`),
    members: byRank.get(rank)?.map((member) => describe(member, company, pathfinder)),
  }));
  const mounts = companyMounts(company).map(({ parent, exhaustion, isLost }) => ({
    id: parent.id,
    name: parent.name,
    remove: t("Company.remove", { name: parent.name }),
    needs:
      isKnown(parent) &&
      needsFeed(parent) &&
      t(isLost ? "Harm.Effect.dead" : "Company.exhaustion", { count: exhaustion }),
  }));
  return mounts.length ? [...ranks, { label: t("Company.mounts"), members: mounts }] : ranks;
}

export function recruitControl(company: Company): CardControl {
  const members = [...companyMembers(company), ...companyMounts(company).map(({ parent }) => parent)];
  const others = game.actors.filter((actor) => canJoin(actor) && !members.includes(actor));
  const options = actorOptions(others).map(({ label }, index) => ({ value: others[index]?.id ?? "", label }));
  options.sort((one, other) => one.label.localeCompare(other.label, game.i18n.lang));
  return {
    kind: "select",
    name: "join",
    label: t("Company.add"),
    value: "",
    options: [{ value: "", label: t("Company.choose") }, ...options],
    run: (actor) => actor && enrol({ company: company.id, actor, joins: true }),
  };
}
