import { t } from "../../../foundry/i18n.ts";
import { Refusal } from "../../../table/input.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import type { PoolCard } from "./card.ts";
import { awaitsRival } from "./contest.ts";
import { poolCardById } from "./links.ts";

const KINDS = ["test", "assist", "contest"] as const;

/** Options with which the caller has already said what the roll is for. */
const SETTLING = ["kind", "help", "helping", "about", "threshold"];

export interface Purpose {
  readonly kind: (typeof KINDS)[number];
  /** The roll that this one helps or opposes. */
  readonly other: PoolCard | null;
}

function faultWith(form: RollForm, { kind, other }: Purpose, about: string): string {
  // It may be about something else, such as a request.
  if (!other) return about && !game.messages.has(about) ? t("Assist.gone") : "";
  if (other.actorUuid === form.actor.uuid) return t("Assist.self");
  return kind === "contest" && !awaitsRival(other) ? t("Contest.notOpen") : "";
}

const impliedKind = (form: RollForm): string => (form.wasGiven("help") || form.wasGiven("helping") ? "assist" : "test");

export const isAssist = (form: RollForm): boolean => (form.raw("kind") ?? impliedKind(form)) === "assist";

export function askPurpose(form: RollForm): Purpose {
  const settled = SETTLING.some((name) => form.wasGiven(name)) || "extended" in form.extra;
  const question = { name: "kind", label: t("Pool.kind"), kind: "scale", place: settled ? "none" : "input" } as const;
  const options = optionsFrom(KINDS, (id) => t(`Pool.Kind.${id}`));
  const kind = form.choice(question, options, impliedKind(form)) as Purpose["kind"];
  if (kind === "test") return { kind, other: null };

  const about = form.raw("about");
  const id = typeof about === "string" ? about : "";
  const card = poolCardById(id);
  const purpose = { kind, other: card?.message.isContentVisible ? card : null };
  const fault = faultWith(form, purpose, id);
  if (fault) form.problems.push(new Refusal(fault, "about"));
  return purpose;
}
