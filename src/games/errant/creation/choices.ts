// The creator's questions. Each starts on an answer that chance has picked, so any of them may be skipped.
import { t } from "../../../foundry/i18n.ts";
import { ANCESTRIES, type Ancestry } from "../../../rules/errant/ancestry.ts";
import { ARCHETYPES, type Archetype } from "../../../rules/errant/archetypes.ts";
import { ATTRIBUTES, type Attribute } from "../../../rules/errant/check.ts";
import { KIT_CHOICES, STARTING_ALIGNMENTS, swapAttributes } from "../../../rules/errant/creation.ts";
import { PROFICIENCIES } from "../../../rules/errant/deviant.ts";
import { RELICS } from "../../../rules/errant/miracles.ts";
import { askExplained, askLine, entriesOf, type Chance } from "../../../table/creation/questions.ts";
import type { Form } from "../../../table/forms/form.ts";
import { isOpenToAll } from "../../../table/ownership.ts";
import type { Listing } from "../../../table/picker/catalogue.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { bookEntries } from "../models/book.ts";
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
  /** What the medium weapon is called. */
  readonly weapon: string;
  /** A Deviant's two proficiencies or a Zealot's Relic, by pack id. */
  readonly powers: readonly string[];
  /** A Zealot's, unless they will devise their own. */
  readonly covenant?: Listing;
  readonly keepsake: string;
  readonly profession: string;
}

export const TOPICS = [
  "name",
  "ancestry",
  "archetype",
  "extra",
  "relic",
  "proficiency",
  "secondProficiency",
  "keepsake",
  "profession",
  "covenant",
] as const;
type Topic = (typeof TOPICS)[number];

function tableOf(table: "names" | "keepsakes" | "professions"): string[] {
  // The creator sets these inside sentences of its own.
  const book = table === "names" ? [] : bookEntries(table).map((entry) => entry.replace(/\.$/, ""));
  return book.length ? book : entriesOf(`Creator.Table.${table}`);
}

const SWAPS = new Map<string, readonly [Attribute, Attribute]>(
  ATTRIBUTES.flatMap((one, index) =>
    ATTRIBUTES.slice(index + 1).map((other) => [`${one}-${other}`, [one, other]] as const),
  ),
);

function askSwap(form: Form, faces: Faces): Faces {
  const swaps = Array.from(SWAPS, ([value, pair]) => ({
    value,
    label: pair.map((id) => t(`Errant.Attribute.${id}`)).join(" ⇄ "),
  }));
  const options = [{ value: "", label: t("Creator.noSwap") }, ...swaps];
  const swap = form.choice({ name: "swap", label: t("Creator.swap"), place: "result" }, options, "");
  const pair = SWAPS.get(swap);
  return pair ? swapAttributes(faces, ...pair) : faces;
}

export interface Start {
  readonly faces: Faces;
  readonly name: string;
  readonly chance: Chance<Topic>;
  readonly covenants: readonly Listing[];
}

function askCovenant(form: Form, { chance, covenants }: Start): Listing | undefined {
  const listed = covenants.map(({ id, name }) => ({ value: id, label: name, alias: name }));
  const options = [...listed, { value: "own", label: t("Covenant.own") }];
  const withheld = game.items.filter((item) => !isOpenToAll(item)).map(({ uuid }) => uuid);
  const dealable = covenants.map(({ id }) => id).filter((id) => !withheld.includes(id));
  const start = chance("covenant", dealable);
  const question = { name: "covenant", label: t("Creator.Ask.covenant"), place: "result" } as const;
  const chosen = form.choice(question, options, start || "own");
  return covenants.find(({ id }) => id === chosen);
}

/** What only some archetypes are asked. */
function askCalling(
  form: Form,
  archetype: Archetype,
  chance: Chance<Topic>,
): Pick<Choices, "extra" | "powers" | "alignment"> {
  const ask = (name: Topic | "alignment", ids: readonly string[], names: string): string => {
    const start = name === "alignment" ? "N" : chance(name, ids);
    const question = { name, label: t(`Creator.Ask.${name}`), place: ids.length > 1 ? "result" : "none" } as const;
    return form.choice(
      question,
      optionsFrom(ids, (id) => t(`${names}.${id}`)),
      start,
    );
  };
  const extra = ask(
    "extra",
    KIT_CHOICES[archetype].map(({ id }) => id),
    "Creator.Extra",
  );
  if (archetype === "zealot") {
    const powers = [ask("relic", RELICS, "Relic.Kind")];
    return { extra, powers, alignment: ask("alignment", STARTING_ALIGNMENTS, "Models.Alignment") };
  }
  const points = archetype === "deviant" ? (["proficiency", "secondProficiency"] as const) : [];
  return { extra, powers: points.map((name) => ask(name, PROFICIENCIES, "Proficiency.Kind")), alignment: "N" };
}

export function askChoices(form: Form, from: Start): Choices {
  const { faces, name, chance } = from;
  const explained = <Id extends string>(topic: Topic, ids: readonly Id[], names: string, hints: string): Id =>
    askExplained<Id>(
      form,
      { name: topic, label: t(`Models.Errant.${topic}`) },
      optionsFrom(ids, (each) => t(`${names}.${each}`)),
      chance(topic, ids),
      (id) => t(`${hints}.${id}`),
    );
  const basics = {
    name: askLine(form, "name", t("Sheet.name"), name || chance("name", tableOf("names"))),
    faces: askSwap(form, faces),
    ancestry: explained("ancestry", ANCESTRIES, "Models.Ancestry", "Creator.Ancestry"),
    archetype: explained("archetype", ARCHETYPES, "Models.Archetype", "Creator.Archetype"),
  };
  const covenant = basics.archetype === "zealot" ? askCovenant(form, from) : undefined;
  const calling = askCalling(form, basics.archetype, chance);
  const missile = form.flag({ name: "missile", label: t("Creator.missile"), place: "result" }, false);
  const placeholder = t(missile ? "Creator.bow" : "Creator.sword");
  return {
    ...basics,
    ...calling,
    covenant,
    missile,
    weapon: form.text({ name: "weapon", label: t("Combat.weapon"), placeholder }) || placeholder,
    profession: askLine(
      form,
      "profession",
      t("Models.Errant.profession"),
      chance("profession", tableOf("professions")),
    ),
    keepsake: askLine(form, "keepsake", t("Models.Errant.keepsake"), chance("keepsake", tableOf("keepsakes"))),
  };
}
