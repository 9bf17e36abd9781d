import { t } from "../../foundry/i18n.ts";
import { actorOptions, actorsInPlay, selectedActors } from "../actors.ts";
import { Refusal } from "../input.ts";
import { askUser } from "./ask-user.ts";

type Suits = (actor: Actor.Implementation) => boolean;

/** Those whom this user could be acting as. It throws if there is nobody. */
export function candidates(suits: Suits): Actor.Implementation[] {
  const { character } = game.user;
  const tiers = [selectedActors(), character ? [character] : [], actorsInPlay()];
  const suited = tiers.map((actors) => actors.filter((actor) => actor.isOwner && suits(actor)));
  const found = suited.find((actors) => actors.length);
  if (!found) throw new Refusal(t("Refusal.nobodySuits"));
  return [...new Set(found)];
}

/**
 * Who this user acts as: a selected token, else their assigned character, else an actor they own. It asks when that
 * leaves several, and resolves to null if they close the dialog.
 */
export async function pickActor(game: string, suits: Suits): Promise<Actor.Implementation | null> {
  const actors = candidates(suits);
  if (actors[0] && !actors[1]) return actors[0];
  const options = actorOptions(actors);
  return askUser({ title: t("Pick.title"), game }, (form) => {
    const uuid = form.choice({ name: "actor", label: t("Pick.character") }, options);
    return { answer: actors.find((actor) => actor.uuid === uuid) ?? null, submit: t("Pick.submit") };
  });
}
