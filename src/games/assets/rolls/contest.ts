import { plural, t } from "../../../foundry/i18n.ts";
import { ANY_COUNT } from "../../../rules/arguments.ts";
import type { RollOff } from "../../../rules/assets/contest.ts";
import { POOL } from "../../../rules/assets/pool.ts";
import { D6 } from "../../../rules/numbers.ts";
import { actorInWorld, selectedActors } from "../../../table/actors.ts";
import { postCard } from "../../../table/cards/post.ts";
import { button, type Note } from "../../../table/cards/view.ts";
import { facesOf } from "../../../table/dice.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import type { Form } from "../../../table/forms/form.ts";
import { pickActor } from "../../../table/forms/pick-actor.ts";
import { Refusal } from "../../../table/input.ts";
import { roll } from "../../../table/rolls/pipeline.ts";
import { loadGuards, poolsOf, type GuardPool } from "../models/guards.ts";
import { runLocation } from "../models/run.ts";
import type { PoolCard } from "./card.ts";
import { offerButton, onPoolCards, otherRunners, ownsOtherRunner } from "./follow-ups.ts";
import { openerOf, poolCardById, rivalOf } from "./links.ts";
import { PoolRoll } from "./roll.ts";

export const awaitsRival = (card: PoolCard): boolean => card.kind === "contest" && !openerOf(card) && !rivalOf(card);

/** So that an answer to a private roll does not tell the table that there was one. */
const visibilityFor = ({ isPublic }: PoolCard): "public" | "gm" => (isPublic ? "public" : "gm");

async function oppose(card: PoolCard, suits = otherRunners(card)): Promise<void> {
  const actor = await pickActor("assets", suits);
  if (actor) await roll(actor, { kind: "contest", about: card.id, visibility: visibilityFor(card), dialog: true });
}

interface Post {
  readonly uuid: string;
  readonly label: string;
  readonly pool: GuardPool;
}

/** Each pool of each guard at the run's location. */
async function postsAtHand(): Promise<Post[]> {
  const location = runLocation();
  return (location ? await loadGuards(location) : []).flatMap(({ actor, name }) =>
    poolsOf(actor).map((pool) => ({ uuid: actor?.uuid ?? "", label: `${name}: ${pool.name}`, pool })),
  );
}

function askPost(form: Form, posts: readonly Post[]): Post | undefined {
  const options = posts.map(({ label, pool }, index) => ({ value: String(index), label, aside: pool.dice }));
  const question = { name: "guard", label: t("Obstacle.guard"), place: posts.length ? "input" : "none" } as const;
  const chosen = form.choice(question, [{ value: "", label: t("Contest.typed") }, ...options], "");
  return chosen ? posts[Number(chosen)] : undefined;
}

async function opposeWith(card: PoolCard, { uuid, pool }: Post): Promise<void> {
  const guard = await actorInWorld(uuid);
  if (!guard) throw new Refusal(t("Opposition.gone"));
  await roll(guard, {
    ...pool.options,
    kind: "contest",
    about: card.id,
    visibility: visibilityFor(card),
    dialog: false,
  });
}

interface Typed {
  readonly name: string;
  readonly dice: number;
  readonly contest: Partial<PoolCard["contest"]>;
}

/** With the selected guard's pool, or else with one of the location's guards, or one that the GM types in. */
async function opposeAsGm(card: PoolCard): Promise<void> {
  const isGuard = (actor: Actor.Implementation): boolean => otherRunners(card)(actor) && !actor.hasPlayerOwner;
  if (selectedActors().some(isGuard)) return oppose(card, isGuard);
  const frame = { title: t("Contest.gmPool"), game: "assets", icon: "fa-solid fa-dice", classes: ["errantry-oppose"] };
  const posts = await postsAtHand();
  const side = await askUser<Post | Typed>(
    frame,
    (form) => {
      const post = askPost(form, posts);
      if (post) return { answer: post, submit: t("Contest.oppose") };
      const name = form.text({ name: "name", label: t("Sheet.name"), placeholder: t("Contest.opposition") });
      const dice = form.number({ name: "dice", label: t("Pool.dice"), hint: t("Contest.tieHint") }, POOL, 0);
      const score = (id: string, label: string): number =>
        form.number({ name: id, label, placeholder: "0" }, ANY_COUNT, 0);
      const contest = {
        side: "gm" as const,
        skill: score("skill", t("Roll.skill")),
        attribute: score("attribute", t("Roll.attribute")),
        savvy: score("savvy", t("Savvy.term")),
      };
      return { answer: { name: name || t("Contest.opposition"), dice, contest }, submit: plural("Pool.roll", dice) };
    },
    { dice: card.faces.length },
  );
  if (!side) return;
  if (!awaitsRival(card)) throw new Refusal(t("Contest.notOpen"));
  if ("pool" in side) return opposeWith(card, side);
  const { name, dice, contest } = side;
  const terms = [{ label: t("Pool.dice"), value: dice }];
  const system = { about: card.id, title: t("Pool.Kind.contest"), name, terms, contest };
  const rolls = [await PoolRoll.for(dice).evaluate()];
  await postCard({ type: "assetsTest", system, rolls, visibility: visibilityFor(card) });
}

/** A8: a die for each side, again and again until they differ. */
async function rollOff(answer: PoolCard): Promise<void> {
  const rollOffs: RollOff[] = [];
  const rolls: Roll[] = [];
  while (rollOffs.every(({ first, second }) => first === second)) {
    const dice = await new Roll("2d6").evaluate();
    const [first = D6.min, second = D6.max] = facesOf(dice, D6);
    rollOffs.push({ first, second });
    rolls.push(dice);
  }
  // The GM and the card's owner may both have clicked.
  if (poolCardById(answer.id)?.contestResult === null) await answer.write({ contest: { rollOffs } }, rolls);
}

function outcomeOf(card: PoolCard, rival: PoolCard): Note {
  const { name } = rival;
  const result = card.contestResult;
  if (result) {
    const words = { name, by: t(`Contest.By.${result.by}`), own: result.first, rival: result.second };
    return { text: t(result.winner === "first" ? "Contest.won" : "Contest.lost", words) };
  }
  const answer = openerOf(card) ? card : rival;
  const control = button("rollOff", t("Contest.rollOff"), () => rollOff(answer), true);
  return { text: t("Contest.level", { name }), button: answer.message.isOwner ? control : undefined };
}

export const contestsOnCards = onPoolCards((card, view) => {
  if (card.kind !== "contest") return;
  const rival = rivalOf(card);
  const waiting = awaitsRival(card);
  view.notes.push(rival ? outcomeOf(card, rival) : { text: t(waiting ? "Contest.waiting" : "Contest.unmatched") });
  if (card.isGmSide && card.result.ones) view.notes.push({ text: t("Contest.gmSide"), tone: "muted" });
  if (!waiting) return;
  if (game.user.isGM && !card.isGmSide)
    view.buttons.push(button("gmPool", t("Contest.gmPool"), () => opposeAsGm(card)));
  const control = button("oppose", t("Contest.oppose"), () => oppose(card));
  if (ownsOtherRunner(card)) offerButton(card, view, control);
});
