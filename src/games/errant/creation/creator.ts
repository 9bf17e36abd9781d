import { openSheet } from "../../../foundry/applications.ts";
import { t } from "../../../foundry/i18n.ts";
import { ATTRIBUTES } from "../../../rules/errant/check.ts";
import { ATTRIBUTE_FORMULA, attributeFrom } from "../../../rules/errant/creation.ts";
import { postCard } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import { copyOfOptions, type Options } from "../../../table/forms/form.ts";
import { pickActor } from "../../../table/forms/pick-actor.ts";
import { Refusal } from "../../../table/input.ts";
import { catalogueOf } from "../../../table/picker/catalogue.ts";
import { tokensOf } from "../inventory/light.ts";
import { isDraft } from "../magic/words.ts";
import { errantOf } from "../models/errant.ts";
import { askChoices, TOPICS, type Chance, type Choices } from "./choices.ts";
import { startingItems } from "./kit.ts";
import { facesIn, SCORES_TYPE, scoresPicture, type Faces } from "./scores-card.ts";

type Errant = Actor.Implementation;

/** Divisible by the length of every list that chance picks from, so that no entry is favoured. */
const CHANCE_DIE = 1800;

/** The UUIDs of the blanks whose creator is open, with "" for an Errant yet to be made. */
const underWay = new Set<string>();

const isBlank = (actor: Errant): boolean => actor.type === "errant" && errantOf(actor)?.archetype === "";

/** The blank Errant to fill in, undefined for a new actor, or null if the user would not say. */
async function blankFor(given: unknown): Promise<Errant | null | undefined> {
  if (given === undefined) {
    if (game.user.can("ACTOR_CREATE")) return undefined;
    if (!game.actors.some((actor) => actor.isOwner && isBlank(actor))) throw new Refusal(t("Creator.noBlank"));
    return pickActor("errant", isBlank);
  }
  if (!(given instanceof Actor)) throw new Refusal(t("Refusal.noActor"), "actor");
  if (!given.isOwner) throw new Refusal(t("Refusal.notYourActor", { name: given.name }), "actor");
  if (!isBlank(given as Errant)) throw new Refusal(t("Creator.notBlank", { name: given.name }), "actor");
  return given;
}

/** The blank keeps its dice, and the user those of an Errant yet to be made. Nothing buys a second roll. */
async function rollOnce(keeper: Errant | User.Implementation): Promise<Faces> {
  const kept = keeper.flags.errantry?.scores;
  if (kept) return kept;
  const rolls: Roll[] = [];
  while (rolls.length < ATTRIBUTES.length) rolls.push(await new Roll(ATTRIBUTE_FORMULA).evaluate());
  const scores = facesIn(rolls);
  await keeper.update({ flags: { errantry: { scores } } });
  await postCard({ type: SCORES_TYPE, system: {}, rolls, visibility: "public" });
  return scores;
}

async function rollChance(): Promise<Chance> {
  const roll = await new Roll(`${TOPICS.length}d${CHANCE_DIE}`).evaluate({ allowInteractive: false });
  const faces = roll.dice[0]?.results ?? [];
  return (topic, entries) => entries[((faces[TOPICS.indexOf(topic)]?.result ?? 1) - 1) % entries.length] ?? "";
}

/** Tokens that were placed for the blank follow it, unless they have names of their own. */
async function rename(actor: Errant, name: string): Promise<void> {
  const tokens = tokensOf(actor).filter((token) => token.isOwner && token.name === actor.name);
  await actor.update({ name, ...(!actor.isToken && { prototypeToken: { name } }) });
  for (const token of tokens) await token.update({ name });
}

/** "" for the name that Foundry gives an actor whom nobody has named, such as "Errant (2)". */
const givenName = (blank?: Errant): string =>
  !blank || blank.name.replace(/ \(\d+\)$/, "") === game.i18n.localize("TYPES.Actor.errant") ? "" : blank.name;

async function fillIn(blank: Errant | undefined, choices: Choices, scores: Faces): Promise<Errant | null> {
  const { name, faces, archetype, ancestry, keepsake, profession } = choices;
  const items = await startingItems(choices);
  // Someone else may have filled it in while the dialog was open.
  const actor = blank
    ? await blankFor(blank)
    : await Actor.create({ name, type: "errant", flags: { errantry: { scores } } });
  if (!actor) return null;
  if (!blank) await game.user.unsetFlag("errantry", "scores");
  if (actor.name !== name) await rename(actor, name);
  // A second run replaces what the first gave this Errant, and not what it gave a friend who has passed that on.
  const startedWith = actor.id ?? "";
  const given = actor.items.filter(({ flags }) => flags.errantry?.startedWith === startedWith);
  const edits: Edit[] = [
    { path: "archetype", expect: "", orRefuse: t("Creator.notBlank", { name }) },
    ...ATTRIBUTES.map((id): Edit => ({ path: `attributes.${id}`, set: attributeFrom(faces[id]) })),
    { path: "hp.value", set: attributeFrom(faces.phys) },
    ...(["archetype", "ancestry", "alignment", "keepsake", "profession"] as const).map((path) => ({
      path,
      set: choices[path],
    })),
    ...given.map(({ id }) => ({ remove: id ?? "" })),
    ...items.map((item) => ({ create: { ...item, flags: { errantry: { startedWith } } } })),
  ];
  const next = items.some(({ system }) => system && isDraft(system)) ? [t("Grimoire.drafts")] : [];
  await postReport({
    game: "errant",
    title: name,
    subtitle: t("Creator.summary", {
      ancestry: t(`Models.Ancestry.${ancestry}`),
      archetype: t(`Models.Archetype.${archetype}`),
    }),
    facts: [scoresPicture(faces).description, t("Creator.past", { profession, keepsake }), ...next],
    actor,
    changes: [{ actor, text: t("Creator.done"), edits, underlies: true }],
    visibility: "public",
  });
  return actor;
}

/** Rolls up an Errant. With `dialog: false`, chance makes every choice that the options leave open. */
export async function createErrant(given: Options = {}): Promise<Errant | null> {
  const { actor, ...options } = copyOfOptions(given);
  const blank = await blankFor(actor);
  const key = blank?.uuid ?? "";
  if (blank === null || underWay.has(key)) return null;
  underWay.add(key);
  try {
    const faces = await rollOnce(blank ?? game.user);
    const covenants = await catalogueOf("errantCovenant");
    const start = { faces, name: givenName(blank), chance: await rollChance(), covenants };
    const choices = await askOrRead(
      { title: t("Creator.title"), game: "errant", icon: "fa-solid fa-dice" },
      options,
      (form) => {
        const answer = askChoices(form, start);
        const heading = { title: answer.name, subtitle: t("Creator.byChance") };
        return { answer, ...heading, picture: scoresPicture(answer.faces), submit: t("Creator.submit") };
      },
    );
    const errant = choices && (await fillIn(blank, choices, faces));
    if (errant && !blank) await openSheet(errant);
    return errant;
  } finally {
    underWay.delete(key);
  }
}
