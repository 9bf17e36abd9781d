// A player's own welcome. Their page posts it, so it reaches them whenever they first come, and no GM reads it.
import { openSheet } from "../../foundry/applications.ts";
import { t } from "../../foundry/i18n.ts";
import { hashOf } from "../../rules/hash.ts";
import { actorByUuid, portraitOf } from "../../table/actors.ts";
import { Card, cardOf, withFields, type Dependency } from "../../table/cards/card.ts";
import { postCard, type Posted } from "../../table/cards/post.ts";
import { blankView, button, type CardView } from "../../table/cards/view.ts";
import { creatorFor, isBlank, runCreator } from "../../table/creation/creator.ts";
import { gameSwitches } from "../../table/games.ts";
import { lineField } from "../../table/models/fields.ts";
import { openRules } from "../../table/rules-reference.ts";
import { explainRolls } from "../roll-help/index.ts";
import { creatorButton, gamesOn, WELCOME_ID } from "./card.ts";
import { DIRECTORIES, isCharacter, pitchOf } from "./casting.ts";

const Fields = withFields(Card, () => ({ actorUuid: lineField() }));

export class GreetingCard extends Fields {
  get #character(): Actor.Implementation | null {
    const actor = actorByUuid(this.actorUuid);
    return actor?.isOwner ? actor : null;
  }

  get game(): string {
    const actor = this.#character;
    return (actor && creatorFor(actor)?.game) ?? "";
  }

  override get dependsOn(): Dependency[] {
    return [this.actorUuid || DIRECTORIES, ...Array.from(gameSwitches.values(), (setting) => ({ setting }))];
  }

  /** Whether the GM's next pick for this player takes its character away, or one already has. */
  get isPassing(): boolean {
    const actor = this.#character;
    return this.actorUuid !== "" && (!actor || actor.flags.errantry?.handedTo === game.user.id);
  }

  view(): CardView {
    const actor = this.#character;
    const creator = actor && creatorFor(actor);
    if (!actor || !creator) return this.#waiting();
    const isUnmade = isBlank(creator, actor);
    const view = blankView(
      isUnmade ? t("Greeting.blank") : t("Greeting.title", { name: actor.name }),
      t(`Game.${creator.game}`),
    );
    view.portrait = portraitOf(actor.name, actor.img);
    if (pitchOf(actor)) view.notes.push({ text: pitchOf(actor) });
    view.notes.push({ text: t(isUnmade ? "Greeting.nextBlank" : "Greeting.next"), tone: "muted" });
    view.buttons.push(
      isUnmade
        ? button("create", t("Greeting.create"), () => runCreator(creator, { actor }), true)
        : button("sheet", t("Greeting.sheet"), () => openSheet(actor), true),
      button("rules", t("Greeting.rules"), () => openRules(creator.game)),
    );
    return view;
  }

  #waiting(): CardView {
    const state = this.actorUuid ? "lost" : myCharacter() ? "handed" : "waiting";
    const view = blankView(t("Welcome.title"), t(`Greeting.${state}`));
    for (const id of gamesOn()) {
      view.buttons.push(button(`rules-${id}`, t("Greeting.rulesOf", { game: t(`Game.${id}`) }), () => openRules(id)));
      if (game.user.can("ACTOR_CREATE")) view.buttons.push(...creatorButton(id));
    }
    return view;
  }
}

const myCharacter = (): Actor.Implementation | undefined =>
  [game.user.character ?? [], game.actors.contents].flat().find((actor) => actor.isOwner && isCharacter(actor));

export const postGreeting = (id?: string): Posted =>
  postCard({ id, type: "greeting", system: { actorUuid: myCharacter()?.uuid }, visibility: "self" });

/** Resolves to whether this tab posted a card. A GM who is still choosing leaves one card, and not one for each pick. */
async function showGreeting(actor: Actor.Implementation | undefined): Promise<boolean> {
  const log = game.messages.filter(({ visible }) => visible).map((message) => cardOf(message));
  const latest = log.filter((card) => card instanceof GreetingCard).at(-1);
  if (latest?.actorUuid === (actor?.uuid ?? "")) return false;
  if (actor && latest?.isPassing && latest === log.at(-1)) {
    await latest.write({ actorUuid: actor.uuid });
    return false;
  }
  // Two tabs give it the same id.
  return Boolean(await postGreeting(hashOf(`greeting ${game.user.id} ${actor?.id ?? ""} ${latest?.id ?? ""}`)));
}

/** Once with no character, and at each change of one. A world that is past its welcome card greets only whom that card cast. */
async function greet(): Promise<void> {
  const actor = myCharacter();
  const key = actor?.id ?? "nobody";
  const greeted = game.user.flags.errantry?.greeted ?? {};
  const isFirst = Object.keys(greeted).length === 0;
  const isDue = game.messages.has(WELCOME_ID) || actor?.flags.errantry?.handedTo === game.user.id;
  if (!isDue || greeted[key] || (!actor && !isFirst)) return;
  if ((await showGreeting(actor)) && isFirst) await explainRolls.set(true);
  const now = Object.fromEntries([...Object.keys(greeted), key].map((each) => [each, each === key]));
  await game.user.update({ flags: { errantry: { greeted: now } } });
}

export function watchForGreeting(): void {
  if (game.user.isGM) return;
  const queue = new foundry.utils.Semaphore(1);
  const check = (): void => void queue.add(greet);
  Hooks.on("updateUser", (user, changes) => user.isSelf && "character" in changes && check());
  Hooks.on(
    "updateActor",
    (_actor, changes) => Object.keys(changes).some((key) => key.endsWith("ownership")) && check(),
  );
  check();
}
