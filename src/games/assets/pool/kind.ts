import { t } from "../../../foundry/i18n.ts";
import { optionsFrom } from "../../../table/controls.ts";
import { Refusal } from "../../../table/input.ts";
import type { Ask } from "../../../table/rolls/ask.ts";
import type { PoolCard } from "./card.ts";
import { awaitsRival } from "./contest.ts";
import { testById } from "./links.ts";

const KINDS = ["test", "assist", "contest"] as const;

/** Options with which the caller has already said what the roll is for. */
const SETTLING = ["kind", "help", "helping", "about", "threshold"];

export interface Purpose {
  readonly kind: (typeof KINDS)[number];
  /** The roll that this one helps or opposes. */
  readonly other: PoolCard | null;
}

function faultWith(ask: Ask, { kind, other }: Purpose, about: string): string {
  // It may be about something else, such as a request.
  if (!other) return about && !game.messages.has(about) ? t("Assist.gone") : "";
  if (other.actorUuid === ask.actor.uuid) return t("Assist.self");
  return kind === "contest" && !awaitsRival(other) ? t("Contest.notOpen") : "";
}

const impliedKind = (ask: Ask): string => (ask.wasGiven("help") || ask.wasGiven("helping") ? "assist" : "test");

export const isAssist = (ask: Ask): boolean => (ask.raw("kind") ?? impliedKind(ask)) === "assist";

export function askPurpose(ask: Ask): Purpose {
  const settled = SETTLING.some((name) => ask.wasGiven(name)) || "extended" in ask.extra;
  const question = { name: "kind", label: t("Pool.kind"), kind: "scale", place: settled ? "none" : "input" } as const;
  const options = optionsFrom(KINDS, (id) => t(`Pool.Kind.${id}`));
  const kind = ask.choice(question, options, impliedKind(ask)) as Purpose["kind"];
  if (kind === "test") return { kind, other: null };

  const about = ask.raw("about");
  const id = typeof about === "string" ? about : "";
  const card = testById(id);
  const purpose = { kind, other: card?.message.isContentVisible ? card : null };
  const fault = faultWith(ask, purpose, id);
  if (fault) ask.problems.push(new Refusal(fault, "about"));
  return purpose;
}
