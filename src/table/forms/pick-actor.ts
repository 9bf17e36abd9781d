import { t } from "../../foundry/i18n.ts";
import { nameOf, selectedActors } from "../actors.ts";
import { Refusal } from "../input.ts";
import { askUser } from "./ask-user.ts";

type Suits = (actor: Actor.Implementation) => boolean;

function candidates(suits: Suits): Actor.Implementation[] {
  const { character } = game.user;
  const tiers = [selectedActors(), character ? [character] : [], game.actors.contents];
  const suited = tiers.map((actors) => actors.filter((actor) => actor.isOwner && suits(actor)));
  return suited.find((actors) => actors.length) ?? [];
}

/**
 * Who this user acts as: a selected token, else their assigned character, else an actor they own. It asks when that
 * leaves several, and resolves to null if they close the dialog.
 */
export async function pickActor(game: string, suits: Suits): Promise<Actor.Implementation | null> {
  const actors = candidates(suits);
  if (!actors[0]) throw new Refusal(t("Refusal.nobodySuits"));
  if (actors.length === 1) return actors[0];
  const options = actors.map((actor) => ({ value: actor.uuid, label: nameOf(actor) }));
  return askUser({ title: t("Pick.title"), game }, (form) => {
    const uuid = form.choice({ name: "actor", label: t("Pick.character") }, options);
    return { answer: actors.find((actor) => actor.uuid === uuid) ?? null, submit: t("Pick.submit") };
  });
}
