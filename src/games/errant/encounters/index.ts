import { t } from "../../../foundry/i18n.ts";
import { encounterDistance } from "../../../rules/errant/encounters.ts";
import { TURN_KINDS } from "../../../rules/errant/event-die.ts";
import type { Feature } from "../../../table/feature.ts";
import { readOptionsAlone } from "../../../table/forms/ask-user.ts";
import { copyOfOptions, type Form, type Options } from "../../../table/forms/form.ts";
import { forMacros, readChoice, readText, sameName } from "../../../table/input.ts";
import { macrosFor, readTitle, type Procedure } from "../../../table/requests/procedure.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { addToHome, allCompanies, companyById, currentCompany, whereabouts } from "../models/company.ts";
import { EncounterCard, SURPRISES } from "./encounter-card.ts";
import { trails } from "./meeting.ts";
import { allRegions, editRegion, enterRegion, regionOptions, regions, storeRegion } from "./regions.ts";
import type { Whereabouts } from "./regions.ts";
import { rollEncounter, rollLocalEffect, rollSign, type Occasion } from "./roll.ts";
import { SignCard } from "./sign-card.ts";
import { turnLink } from "./turn-link.ts";
import { encountersOnCards, regionAtHome } from "./turns.ts";

function askWhere(form: Form): Whereabouts {
  const all = allCompanies().map(({ id, name }) => ({ value: id, label: name }));
  const question = { name: "company", label: t("Company.name"), place: all[1] ? "input" : "none" } as const;
  const companyId = form.choice(question, all, currentCompany().id);
  const kinds = optionsFrom(TURN_KINDS, (id) => t(`Company.Kind.${id}`));
  const now = companyById(companyId)?.state.kind ?? "exploration";
  const chosen = form.choice({ name: "kind", label: t("Company.kind"), kind: "scale" }, kinds, now);
  return { companyId, kind: TURN_KINDS.find((kind) => kind === chosen) ?? now };
}

const DISTANCES = [1, 2, 3, 4, 5, 6].map((die) => String(encounterDistance(die)));
const REACTION = { min: 2, max: 12 };

/** For a link or a macro. The card has its own controls. */
function askSettled(form: Form): Pick<Occasion, "distanceDie" | "surprise" | "reaction"> {
  const unseen = (name: string): { name: string; label: string; place: "none" } => ({ name, label: "", place: "none" });
  const oneOf = <Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined =>
    form.parsed<Choice | undefined>(unseen(name), (field, raw) => readChoice(field, String(raw), choices), undefined);
  const distance = oneOf("distance", DISTANCES);
  return {
    distanceDie: distance ? DISTANCES.indexOf(distance) + 1 : undefined,
    surprise: oneOf("surprise", SURPRISES),
    reaction: form.number(unseen("reaction"), REACTION, undefined),
  };
}

const encounter: Procedure = {
  game: "errant",
  verb: "encounter",
  example: '/encounter creatures="2d6 wolves"',
  icon: "fa-solid fa-paw",
  name: () => t("Meeting.encounter"),
  readWord: (word) => (word.toLowerCase() === "sign" ? { sign: "true" } : undefined),
  read(form) {
    const title = readTitle(form);
    const creatures = form.text({ name: "creatures", label: t("Meeting.creatures"), hint: t("Meeting.creaturesHint") });
    const occasion = { ...askWhere(form), ...askSettled(form), creatures, title };
    const isSign = form.flag({ name: "sign", label: t("Meeting.onlySign") }, false);
    return {
      title: title || t(isSign ? "Meeting.sign" : "Meeting.encounter"),
      subtitle: creatures,
      submit: t("Card.roll"),
      open: () => (isSign ? rollSign : rollEncounter)(occasion),
    };
  },
};

const regionMacros = {
  list: allRegions,
  /** Changes the region that has this name, or makes one. */
  save: forMacros(async (given: Options = {}) => {
    const options = copyOfOptions(given);
    const name = readText({ name: "name" }, options.name);
    const was = allRegions().find((region) => sameName(region.name, name));
    return editRegion(was, { dialog: false, ...options });
  }),
  enter: forMacros(async (region: unknown, options: Options = {}) => {
    const read = (form: Form): Whereabouts & { id: string } => ({
      ...askWhere(form),
      id: form.choice({ name: "region", label: "" }, regionOptions(), ""),
    });
    await enterRegion(readOptionsAlone(read, { ...copyOfOptions(options), region }));
  }),
};

export const encounters: Feature = {
  cards: { errantEncounter: EncounterCard, errantSign: SignCard },
  cardAddons: [encountersOnCards],
  indexes: [trails],
  settings: [regions, whereabouts],
  jobs: [enterRegion, storeRegion],
  procedures: [encounter, turnLink],
  api: {
    ...macrosFor(encounter),
    localEffect: forMacros(async (options: Options = {}) => rollLocalEffect(readOptionsAlone(askWhere, options))),
    regions: regionMacros,
  },
  init: () => addToHome(regionAtHome),
};
