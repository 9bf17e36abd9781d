// The creator's questions. Each starts on an answer that chance has picked, so any of them may be skipped.
import { t } from "../../../foundry/i18n.ts";
import { ANCESTRIES, type Ancestry } from "../../../rules/errant/ancestry.ts";
import { ARCHETYPES, type Archetype } from "../../../rules/errant/archetypes.ts";
import { ATTRIBUTES, type Attribute } from "../../../rules/errant/check.ts";
import { KIT_CHOICES, STARTING_ALIGNMENTS, swapAttributes } from "../../../rules/errant/creation.ts";
import { PROFICIENCIES } from "../../../rules/errant/deviant.ts";
import { RELICS } from "../../../rules/errant/miracles.ts";
import { optionsFrom } from "../../../table/controls.ts";
import type { Form, Question } from "../../../table/forms/form.ts";
import { readText } from "../../../table/input.ts";
import type { Faces } from "./scores-card.ts";

export interface Choices {
  readonly name: string;
  /** After the swap. */
  readonly faces: Faces;
  readonly ancestry: Ancestry;
  readonly archetype: Archetype;
  readonly alignment: string;
  /** The pack id of what the archetype adds to the kit. */
  readonly extra: string;
  readonly missile: boolean;
  /** A Deviant's two proficiencies or a Zealot's Relic, by pack id. */
  readonly powers: readonly string[];
  readonly keepsake: string;
  readonly profession: string;
}

/** Picks from a list. The same topic always gives the same pick. */
export type Chance = <Entry>(topic: Topic, entries: readonly Entry[]) => Entry;

export const TOPICS = [
  "name",
  "ancestry",
  "archetype",
  "extra",
  "power",
  "secondPower",
  "keepsake",
  "profession",
] as const;
type Topic = (typeof TOPICS)[number];

/** A table is one string with bars between its entries, so that a translation may have any number of them. */
export const entriesOf = (table: "names" | "keepsakes" | "professions"): string[] =>
  t(`Creator.Table.${table}`).split("|");

const SWAPS = ATTRIBUTES.flatMap((one, index) => ATTRIBUTES.slice(index + 1).map((other) => `${one}-${other}`));

function askSwap(form: Form, faces: Faces): Faces {
  const pairOf = (swap: string): [Attribute, Attribute] => swap.split("-") as never;
  const label = (swap: string): string =>
    pairOf(swap)
      .map((id) => t(`Errant.Attribute.${id}`))
      .join(" ⇄ ");
  const options = [{ value: "", label: t("Creator.noSwap") }, ...optionsFrom(SWAPS, label)];
  const swap = form.choice({ name: "swap", label: t("Creator.swap"), place: "result" }, options, "");
  return swap ? swapAttributes(faces, ...pairOf(swap)) : faces;
}

export function askChoices(
  form: Form,
  { faces, name, chance }: { faces: Faces; name: string; chance: Chance },
): Choices {
  const choose = <Id extends string>(
    question: Question,
    ids: readonly Id[],
    names: (id: Id) => string,
    start: Id,
  ): Id => form.choice(question, optionsFrom(ids, names), start) as Id;
  const line = (field: string, label: string, placeholder: string): string =>
    form.parsed({ name: field, label, placeholder }, readText, placeholder);

  const called = line("name", t("Sheet.name"), name || chance("name", entriesOf("names")));
  const swapped = askSwap(form, faces);
  const ancestry = choose(
    { name: "ancestry", label: t("Models.Errant.ancestry") },
    ANCESTRIES,
    (id) => t(`Models.Ancestry.${id}`),
    chance("ancestry", ANCESTRIES),
  );
  hintLast(form, t(`Creator.Ancestry.${ancestry}`));
  const archetype = choose(
    { name: "archetype", label: t("Models.Errant.archetype") },
    ARCHETYPES,
    (id) => t(`Models.Archetype.${id}`),
    chance("archetype", ARCHETYPES),
  );
  hintLast(form, t(`Creator.Archetype.${archetype}`));

  const extras = KIT_CHOICES[archetype].map(({ id }) => id);
  const extra =
    extras.length > 1
      ? choose(
          { name: "extra", label: t("Creator.extra") },
          extras,
          (id) => t(`Creator.Extra.${id}`),
          chance("extra", extras),
        )
      : chance("extra", extras);
  const proficiency = (field: string, topic: Topic): string =>
    choose(
      { name: field, label: t(`Creator.${field}`) },
      PROFICIENCIES,
      (id) => t(`Proficiency.Kind.${id}`),
      chance(topic, PROFICIENCIES),
    );
  const powers =
    archetype === "deviant"
      ? [proficiency("proficiency", "power"), proficiency("secondProficiency", "secondPower")]
      : archetype === "zealot"
        ? [
            choose(
              { name: "relic", label: t("Creator.relic") },
              RELICS,
              (id) => t(`Relic.Kind.${id}`),
              chance("power", RELICS),
            ),
          ]
        : [];
  const alignment =
    archetype === "zealot"
      ? choose(
          { name: "alignment", label: t("Creator.covenant") },
          STARTING_ALIGNMENTS,
          (id) => t(`Models.Alignment.${id}`),
          "N",
        )
      : "N";
  return {
    name: called,
    faces: swapped,
    ancestry,
    archetype,
    alignment,
    extra,
    powers,
    missile: form.flag({ name: "missile", label: t("Creator.missile") }, false),
    profession: line("profession", t("Models.Errant.profession"), chance("profession", entriesOf("professions"))),
    keepsake: line("keepsake", t("Models.Errant.keepsake"), chance("keepsake", entriesOf("keepsakes"))),
  };
}

/** For a hint that depends on the answer, and so cannot be part of the question. */
function hintLast({ controls }: Form, hint: string): void {
  Object.assign(controls.at(-1) ?? {}, { hint });
}
