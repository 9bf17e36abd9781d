import { t } from "../../../foundry/i18n.ts";
import { BASIC_FEATS } from "../../../rules/errant/archetypes.ts";
import { ATTRIBUTES, type Attribute } from "../../../rules/errant/check.ts";
import { attributeFrom } from "../../../rules/errant/creation.ts";
import { clamp, sum } from "../../../rules/numbers.ts";
import { pictureFor } from "../../../rules/pictures/index.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { inForce, recordOf } from "../../../table/changes/record.ts";
import { runCreator, type Creator, type Draft } from "../../../table/creation/creator.ts";
import type { Options } from "../../../table/forms/form.ts";
import { itemsOf, systemOf } from "../../../table/models/system.ts";
import { catalogueOf } from "../../../table/picker/catalogue.ts";
import { isDraft } from "../magic/words.ts";
import { ErrantModel, SCORE } from "../models/errant.ts";
import { ErrantGearModel } from "../models/gear.ts";
import { isDead, reliefOf } from "../models/harm.ts";
import { FeatModel } from "../models/powers.ts";
import { woundsOf } from "../models/wound.ts";
import { askChoices, TOPICS, type Choices } from "./choices.ts";
import { createWith, rollOnce } from "./dice.ts";
import { startingItems } from "./kit.ts";
import { scoresPicture, type Faces } from "./scores-card.ts";

type Errant = Actor.Implementation;

/** What has been added to an attribute in play, as far back as the record goes. */
function risesIn(actor: Errant, id: Attribute): number {
  const edits = inForce(recordOf(actor)).flatMap((change) => change.edits);
  return sum(edits.map((edit) => ("add" in edit && !edit.item && edit.path === `attributes.${id}` ? edit.add : 0)));
}

/** Full HP puts the living on their feet. One who was dead is somebody new, with nothing of what killed the last. */
function recovery(actor: Errant): Edit[] {
  if (!isDead(systemOf(actor, ErrantModel))) return reliefOf(actor);
  return [
    { path: "harm.dead", set: false },
    { path: "harm.outOfAction", set: false },
    { path: "harm.countdown", set: "" },
    { path: "exhaustion", set: 0 },
    ...woundsOf(actor).map(({ parent }): Edit => ({ remove: parent.id ?? "" })),
  ];
}

function editsFor(choices: Choices, actor: Errant, isRerun: boolean): Edit[] {
  const rises = (id: Attribute): number => (isRerun ? risesIn(actor, id) : 0);
  const score = (id: Attribute): number => clamp(attributeFrom(choices.faces[id]) + rises(id), SCORE);
  const { attributes } = systemOf(actor, ErrantModel)._source;
  return [
    // The new scores include the rises, so a rise cannot be undone from under them.
    ...ATTRIBUTES.filter(rises).map((id): Edit => ({ path: `attributes.${id}`, expect: attributes[id] })),
    ...ATTRIBUTES.map((id): Edit => ({ path: `attributes.${id}`, set: score(id) })),
    ...recovery(actor),
    { path: "hp.value", set: score("phys") },
    ...(["archetype", "ancestry", "alignment", "keepsake", "profession"] as const).map((path) => ({
      path,
      set: choices[path],
    })),
  ];
}

function draftOf(choices: Choices, scores: Faces): Draft {
  const { name, faces, archetype, ancestry, keepsake, profession } = choices;
  return {
    name,
    summary: t("Creator.summary", {
      ancestry: t(`Models.Ancestry.${ancestry}`),
      archetype: t(`Models.Archetype.${archetype}`),
    }),
    portrait: pictureFor({ documentName: "Actor", type: "errant", name, archetype, ancestry }),
    items: () => startingItems(choices),
    edits: (actor, isRerun) => editsFor(choices, actor, isRerun),
    facts: (items) => [
      scoresPicture(faces).description,
      t("Creator.past", { profession, keepsake }),
      ...(items.some(({ system }) => system && isDraft(system)) ? [t("Grimoire.drafts")] : []),
    ],
    createActor: () => createWith(scores, name),
  };
}

/** Every kit has a weapon, which its player named, and a Violent's has the basic Feats. */
function recognises(actor: Errant): Item.Implementation[] {
  const weapon = itemsOf(actor, ErrantGearModel).find(({ kind }) => kind === "weapon");
  const feats = itemsOf(actor, FeatModel).filter(({ kind }) => BASIC_FEATS.some((basic) => basic === kind));
  return [...(weapon ? [weapon] : []), ...feats].map(({ parent }) => parent);
}

export const errantCreator: Creator = {
  game: "errant",
  type: "errant",
  words: "Creator.Errant",
  calling: "archetype",
  topics: TOPICS,
  recognises,
  async begin(blank, isRerun) {
    const faces = await rollOnce(blank, isRerun);
    const covenants = await catalogueOf("errantCovenant");
    return (form, chance, name) => {
      const choices = askChoices(form, { faces, name, chance, covenants });
      return { draft: draftOf(choices, faces), picture: scoresPicture(choices.faces) };
    };
  },
};

export const createErrant = (options?: Options): Promise<Errant | null> => runCreator(errantCreator, options);
