import { t } from "../../foundry/i18n.ts";
import { nameOf } from "../actors.ts";
import { postCard } from "../cards/card.ts";
import type { Options } from "../forms/form.ts";
import { isBlank, Refusal } from "../input.ts";
import type { Wording } from "./call.ts";

export const MOST_ASKED = 50;

export interface Request extends Wording {
  readonly game: string;
  /** Who is to roll. */
  readonly actors: readonly Actor.Implementation[];
  /** Roll options, as JSON. Those who answer cannot change them. */
  readonly options: Options;
  /** The speaker, such as an attacking creature. */
  readonly actor?: Actor.Implementation;
  readonly about?: string;
}

/** A request for private rolls is itself private, to the GMs and to those who must answer it. */
function audience({ actors, options }: Request): string[] | undefined {
  if (isBlank(options.visibility) || options.visibility === "public") return undefined;
  const concerned = game.users.filter((user) => user.isGM || actors.some((a) => a.testUserPermission(user, "OWNER")));
  return concerned.map(({ id }) => id);
}

/** Asks characters for a roll. Any user may ask. Each answer is its roller's own card, `about` this one. */
export async function postRequest(request: Request): Promise<ChatMessage.Implementation | null> {
  const { game: gameId, title, facts, secrets, options, actor, about } = request;
  const asked = [...new Set(request.actors)].map((each) => ({ uuid: each.uuid, name: nameOf(each) }));
  if (!asked.length || asked.length > MOST_ASKED) throw new Refusal(t("Request.count", { max: MOST_ASKED }), "actors");
  const system = { gameId, title, facts, secrets, about, asked, options: JSON.stringify(options) };
  return postCard({ type: "request", system, actor, visibility: "public", whisper: audience(request) });
}
