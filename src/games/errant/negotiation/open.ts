// How a negotiation begins.
import { t } from "../../../foundry/i18n.ts";
import type { Typed } from "../../../rules/commands.ts";
import { CHECKED_EXCHANGES, DISPOSITION, type CheckedExchange } from "../../../rules/errant/negotiation.ts";
import { clamp } from "../../../rules/numbers.ts";
import { nameOf } from "../../../table/actors.ts";
import { postCard, type Posted } from "../../../table/cards/post.ts";
import { rollDice } from "../../../table/dice.ts";
import type { Procedure } from "../../../table/requests/procedure.ts";
import { askFoe } from "../../../table/requests/questions.ts";
import { plus } from "../combat/weapons.ts";
import { natureOf } from "../encounters/creatures.ts";
import { askCompany } from "../hazards/group.ts";
import { livingMembers } from "../models/company.ts";
import { NpcModel, npcOf } from "../models/npc.ts";
import { hasMastery } from "../models/resource.ts";
import { TOLERATED } from "./talk.ts";
import { formatTerms, readTerms, USUAL_TERMS, type Terms } from "./terms.ts";

const OPTIONS = ["title", "name", "disposition", "exchanges", "company", "dialog", ...CHECKED_EXCHANGES];

interface Wanted {
  readonly companyId: string;
  readonly npc: Actor.Implementation | null;
  readonly name?: string;
  readonly title?: string;
  /** The total of a reaction roll. With none, one is made. */
  readonly reaction: number | null;
  /** How many exchanges, if not as many as the disposition. */
  readonly tolerated?: number | null;
  /** In place of the NPC's own. */
  readonly terms?: Partial<Record<CheckedExchange, Terms | undefined>>;
  readonly id?: string;
  /** The card that led to it. */
  readonly about?: string;
}

function reactionRoll({ companyId, npc }: Wanted): Promise<Roll> {
  const members = livingMembers({ id: companyId });
  const dice = members.some((member) => hasMastery(member, "speechcraft")) ? 3 : 2;
  return rollDice(plus(`${dice}d6`, natureOf(npc, members).alignment));
}

/** Resolves to null if a card with its `id` has been posted already. */
export async function openNegotiation(wanted: Wanted): Posted {
  const { companyId, npc, title = "", reaction, id, about } = wanted;
  const name = [wanted.name, npc && nameOf(npc), title].find(Boolean) ?? t("Parley.stranger");
  const termsFor = (kind: CheckedExchange): Terms => {
    const label = t("Parley.onSheet", { name, kind: t(`Parley.Kind.${kind}`) });
    return wanted.terms?.[kind] ?? readTerms({ name: kind, label }, npcOf(npc)?.terms[kind]);
  };
  const terms = { giving: termsFor("giving"), taking: termsFor("taking"), convincing: termsFor("convincing") };
  const rolls = reaction === null ? [await reactionRoll(wanted)] : [];
  const start = clamp(reaction ?? rolls[0]?.total ?? 0, DISPOSITION);
  const who = { name, npcUuid: npc?.uuid ?? "", img: npc?.img ?? "" };
  const system = { about, title, companyId, ...who, start, tolerated: wanted.tolerated ?? start, terms };
  return postCard({ id, type: "errantNegotiation", system, rolls, visibility: "public" });
}

export const parley: Procedure = {
  game: "errant",
  verb: "parley",
  example: '/parley "Toll Wight" 7 giving="4 dire strong"',
  icon: "fa-solid fa-comments",
  phrase: "against",
  name: () => t("Parley.name"),
  readWord: (word): Typed | undefined =>
    /^\d+$/.test(word) ? { disposition: word } : OPTIONS.includes(word) ? undefined : { against: word },
  read(form) {
    const title = form.text({ name: "title", label: t("Hazard.title") });
    const npc = askFoe(form, t("Parley.with"), NpcModel);
    const name = form.text({ name: "name", label: t("Parley.called"), placeholder: npc ? nameOf(npc) : "" });
    const start = { name: "disposition", label: t("Parley.start"), placeholder: t("Parley.rolled") };
    const reaction = form.number(start, DISPOSITION, null);
    const tolerated = form.number({ name: "exchanges", label: "", place: "none" }, TOLERATED, null);
    const ask = (kind: CheckedExchange, hint?: string): Terms | undefined => {
      const placeholder = [npcOf(npc)?.terms[kind]].find(Boolean) ?? formatTerms(USUAL_TERMS);
      return form.parsed({ name: kind, label: t(`Parley.Kind.${kind}`), placeholder, hint }, readTerms, undefined);
    };
    const terms = {
      giving: ask("giving"),
      taking: ask("taking"),
      convincing: ask("convincing", t("Parley.termsHint")),
    };
    const { id: companyId } = askCompany(form);
    return {
      title: title || t("Parley.name"),
      subtitle: name || (npc ? nameOf(npc) : ""),
      submit: t("Parley.begin"),
      open: () => openNegotiation({ companyId, npc, name, title, reaction, tolerated, terms }),
    };
  },
};
