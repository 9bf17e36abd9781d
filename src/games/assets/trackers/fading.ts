// House: heat fades as the world's weeks pass, if the table wants it to.
import { t } from "../../../foundry/i18n.ts";
import { fadeHeat } from "../../../rules/assets/alarm.ts";
import { TRACKER } from "../../../rules/assets/trackers.ts";
import { clamp } from "../../../rules/numbers.ts";
import { actorByUuid } from "../../../table/actors.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import { isLocation, locationOf } from "../models/location.ts";
import { heatFades } from "../models/settings.ts";
import { HEAT, planMove } from "./meters.ts";

interface Fading {
  readonly uuid: string;
  readonly lost: number;
}

/** What each location loses in its `seconds`, and the part-week that it carries over. */
export function fadingIn(secondsOf: (uuid: string) => number): (Fading & { carried: number })[] {
  // The setting takes any number.
  const perWeek = clamp(Math.floor(heatFades.value), TRACKER);
  return game.actors.filter(isLocation).map((actor) => ({
    uuid: actor.uuid,
    ...fadeHeat({ heat: locationOf(actor).heat, perWeek, seconds: secondsOf(actor.uuid) }),
  }));
}

/** One card for the GM, with one Undo. */
export async function reportFading(faded: readonly Fading[], id: string): Promise<void> {
  const changes = faded.flatMap(({ uuid, lost }) => {
    const actor = actorByUuid(uuid);
    const move = actor && planMove(actor, HEAT, -lost);
    return move?.edits.length && actor ? { actor, ...move, text: `${actor.name}: ${move.text}` } : [];
  });
  if (changes.length) await postReport({ id, game: "assets", title: t("Run.heatFades"), visibility: "gm", changes });
}
