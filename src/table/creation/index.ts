// The ways into a creator that every game has: the Actors directory and the character's sheet.
import { t } from "../../foundry/i18n.ts";
import { askUser } from "../forms/ask-user.ts";
import { gameIsOn } from "../games.ts";
import { attempt, Refusal } from "../input.ts";
import { addDirectoryButton } from "../windows/directory-button.ts";
import { creatorFor, creatorOf, creators, isBlank, ownsBlank, runCreator, type Creator } from "./creator.ts";

function askGame(offered: readonly Creator[]): Promise<Creator | null | undefined> {
  const options = offered.map(({ game: id }) => ({ value: id, label: t(`Game.${id}`) }));
  const frame = { title: t("Creator.newCharacter"), game: offered[0]?.game ?? "", icon: "fa-solid fa-dice" };
  return askUser(frame, (form) => {
    const id = form.choice({ name: "game", label: t("Creator.game"), kind: "scale" }, options);
    const answer = creatorOf(id);
    return { answer, game: id, submit: t(`${answer?.words}.title`) };
  });
}

/** Someone who may not create actors is offered the games in which they own a blank. */
async function newCharacter(): Promise<void> {
  const offered = creators.filter((each) => (game.user.can("ACTOR_CREATE") ? gameIsOn(each.game) : ownsBlank(each)));
  if (!offered.length) throw new Refusal(t(game.user.can("ACTOR_CREATE") ? "Creator.noGame" : "Creator.noBlanks"));
  const creator = offered.length > 1 ? await askGame(offered) : offered[0];
  if (creator) await runCreator(creator);
}

export function offerCreatorsInDirectory(): void {
  const press = (): void => void attempt(newCharacter);
  Hooks.on("renderActorDirectory", (_app, element) =>
    addDirectoryButton(element, { name: "new-character", icon: "fa-dice", label: "Creator.newCharacter", press }),
  );
}

/** What a blank's sheet says, and its first button. */
export function offerOnSheet(actor: Actor.Implementation): { text: string; label: string } | undefined {
  const creator = creatorFor(actor);
  // One whose role has merely been rubbed out is not invited to lose their skills at a click.
  if (!creator || !isBlank(creator, actor) || actor.items.some(({ type }) => type === creator.skillType))
    return undefined;
  return { text: t(`${creator.words}.blank`), label: t(`${creator.words}.choose`) };
}

export function createFromSheet(actor: Actor.Implementation, options: { dialog?: false; again?: true } = {}): unknown {
  const creator = creatorFor(actor);
  return creator && runCreator(creator, { actor, oldKit: "ask", ...options });
}
