// A world always has a first Company, whose state is the `company` setting. Each further one is an actor, and has its
// state in that setting under the actor's id.
import { t } from "../../../foundry/i18n.ts";
import { COMPANY_PACES, TURN_KINDS, type CompanyPace, type TurnKind } from "../../../rules/errant/event-die.ts";
import type { CardControl } from "../../../table/cards/view.ts";
import {
  choiceField,
  eachField,
  ENDLESS,
  flagField,
  groupField,
  keyedField,
  lineField,
  optionalNumberField,
  wholeField,
} from "../../../table/models/fields.ts";
import type { Choice, DataSchema, Flag, Group, Keyed, Line } from "../../../table/models/fields.ts";
import type { OptionalNumber, Whole } from "../../../table/models/fields.ts";
import { plainData, SettingModel, type Plain } from "../../../table/setting-model.ts";
import { ModelSetting, SystemSetting } from "../../../table/settings.ts";
import { errantOf } from "./errant.ts";
import { isPerson, leaderOf } from "./following.ts";
import { hpOf, isDead } from "./harm.ts";
import { journeyField, routeField, type JourneyField, type RouteField } from "./journey.ts";
import { mountOf, type MountModel } from "./mount.ts";
import { stashOf } from "./stash.ts";

export const EVENT_TYPE = "errantEvent";
/** The key of the change that a card's result makes to each member. */
export const EVENT_KEY = "event";
/** The id of the first Company, and of its actor once it has one. */
export const FIRST_COMPANY = "errantCompany000";

export const EXTRA_DICE = { min: -9, max: 9 };

/** Its card's id, its place among the turns of every kind, and the world's time at its end. */
type LastTurn = Group<{ id: Line; kind: Choice<TurnKind>; serial: Whole; endsAt: OptionalNumber }>;

export const lastTurnField = (): LastTurn =>
  groupField({
    id: lineField(),
    kind: choiceField(TURN_KINDS, "exploration"),
    serial: wholeField(ENDLESS),
    endsAt: optionalNumberField(),
  });

type StateSchema = {
  /** By actor id: who the GM has added or sent away. Any other Errant whom a player owns is in the first Company. */
  members: Keyed<Flag>;
  kind: Choice<TurnKind>;
  pace: Choice<CompanyPace>;
  /** Event Dice that the GM adds: positive above 0, negative below. */
  extraDice: Whole;
  turns: Group<Record<TurnKind, Whole>>;
  restedLastTurn: Flag;
  lastTurn: LastTurn;
  /** The id of the last step that was added to `extraDice`. */
  lastStep: Line;
  route: RouteField;
  journey: JourneyField;
};

const stateFields = (): StateSchema => ({
  members: keyedField(flagField()),
  kind: choiceField(TURN_KINDS, "exploration"),
  pace: choiceField(COMPANY_PACES, "normal"),
  extraDice: wholeField(EXTRA_DICE),
  turns: eachField(TURN_KINDS, () => wholeField(ENDLESS)),
  restedLastTurn: flagField(),
  lastTurn: lastTurnField(),
  lastStep: lineField(),
  route: routeField(),
  journey: journeyField(),
});

export type CompanyState = Plain<StateSchema>;

type Others<Schema extends DataSchema> = { others: Keyed<Group<Schema>> };

/** A world setting with the same fields for each Company. Write it only in a `gmJob`. */
export class CompanySetting<Schema extends DataSchema> {
  readonly #setting: ModelSetting<DataSchema>;
  readonly #blank: () => object;

  constructor(key: string, fields: () => Schema) {
    class Model extends SettingModel<DataSchema> {
      static override key = key;

      static override defineSchema(): Schema & Others<Schema> {
        return { ...fields(), others: keyedField(groupField(fields())) };
      }
    }
    this.#setting = new ModelSetting(Model);
    this.#blank = (): object => plainData(new Model());
  }

  register(): void {
    this.#setting.register();
  }

  watch(listener: () => void): void {
    this.#setting.watch(listener);
  }

  /** The first Company's values lie at the top, beside `others`. */
  #split(data: object): { first: Plain<Schema>; others: Record<string, Plain<Schema>> } {
    const { others, ...first } = data as { others: Record<string, Plain<Schema>> };
    return { first: first as Plain<Schema>, others };
  }

  of(id: string): Plain<Schema> {
    const { first, others } = this.#split(this.#setting.value);
    return id && id !== FIRST_COMPANY ? (others[id] ?? this.#split(this.#blank()).first) : first;
  }

  amend(id: string, change: Partial<Plain<Schema>>): Promise<void> {
    return this.amendEach({ [id || FIRST_COMPANY]: change });
  }

  /** By Company, in one write. */
  amendEach(changes: Readonly<Record<string, Partial<Plain<Schema>>>>): Promise<void> {
    const { first, others } = this.#split(this.#setting.value);
    const changed = Object.entries(changes).map(([id, change]): [string, object] => [
      id,
      { ...this.of(id), ...change },
    ]);
    const { [FIRST_COMPANY]: top = first, ...rest } = Object.fromEntries(changed);
    return this.#setting.set({ ...top, others: { ...others, ...rest } });
  }
}

/** Only the active GM writes it, through the jobs in `company/`. */
export const companies = new CompanySetting("company", stateFields);

/** A region's id for each kind of turn, so that a Company comes out of a dungeon into the country that it left. */
export const whereabouts = new CompanySetting("whereabouts", () => ({
  regionIds: eachField(TURN_KINDS, () => lineField()),
}));

export const turnsMoveClock = new SystemSetting<boolean>("turnsMoveClock", { initial: true });

/** The id of the Company that this user last chose to look at. */
export const shownCompany = new SystemSetting<string>("shownCompany", {
  initial: "",
  scope: "user",
  listed: () => false,
});

/** A Company as it was when it was asked for. */
export interface Company {
  readonly id: string;
  readonly name: string;
  /** Its actor. The first Company has none until a GM opens its home. */
  readonly stash: Actor.Implementation | null;
  readonly state: CompanyState;
}

function snapshot(id: string): Company {
  const stash = stashOf(game.actors.get(id))?.parent ?? null;
  return { id, name: stash?.name ?? t("Company.name"), stash, state: companies.of(id) };
}

const otherIds = (): string[] =>
  game.actors.filter((actor) => actor.id !== FIRST_COMPANY && stashOf(actor) !== null).map(({ id }) => id);

export const allCompanies = (): Company[] => [FIRST_COMPANY, ...otherIds()].map(snapshot);

/** "" is the first Company. Null for one that has been deleted. */
export const companyById = (id: string): Company | null =>
  !id || id === FIRST_COMPANY ? snapshot(FIRST_COMPANY) : stashOf(game.actors.get(id)) && snapshot(id);

/** Says whose card it is, in a world that has several Companies. */
export const companyLabel = (id: string): string => (otherIds().length && companyById(id)?.name) || "";

/** Errants, their retainers and animals, and any NPC. */
export const canJoin = ({ type }: { type: string }): boolean =>
  ["errant", "errantRetainer", "errantMount", "npc"].includes(type);

/** Joining a further Company takes a member out of the first. A follower goes with their employer, unless left behind. */
function homeAmong(all: readonly Company[], actor: Actor.Implementation): Company | null {
  const [first, ...others] = all;
  const id = actor.id ?? "";
  const leader = leaderOf(actor);
  if (leader?.type === "errant" && !all.some(({ state }) => state.members[id])) {
    const home = homeAmong(all, leader);
    return home?.state.members[id] === false ? null : home;
  }
  const isInFirst = first?.state.members[id] ?? (actor.type === "errant" && actor.hasPlayerOwner);
  return others.find(({ state }) => state.members[id]) ?? ((isInFirst && first) || null);
}

export const companyOf = (actor: Actor.Implementation): Company | null =>
  actor.isToken ? null : homeAmong(allCompanies(), actor);

/** The one that this user chose, or else a player's own, or else the first. */
export function currentCompany(): Company {
  const chosen = shownCompany.value && companyById(shownCompany.value);
  if (chosen) return chosen;
  const { isGM, character } = game.user;
  const own = isGM || !otherIds().length ? [] : [character ?? [], game.actors.filter(({ isOwner }) => isOwner)].flat();
  return own.map(companyOf).find(Boolean) ?? snapshot(FIRST_COMPANY);
}

/** Its people. Animals and vehicles need no light, make no Checks and keep no watch, so they are listed apart. */
export function companyMembers({ id }: Pick<Company, "id"> = currentCompany()): Actor.Implementation[] {
  const all = allCompanies();
  return game.actors.filter((actor) => isPerson(actor) && homeAmong(all, actor)?.id === id);
}

export function companyMounts({ id }: Pick<Company, "id"> = currentCompany()): MountModel[] {
  const all = allCompanies();
  return game.actors.contents
    .flatMap((actor) => mountOf(actor) ?? [])
    .filter(({ parent }) => homeAmong(all, parent)?.id === id);
}

export function hasDied(actor: Actor.Implementation): boolean {
  const errant = errantOf(actor);
  return errant ? isDead(errant) : (mountOf(actor)?.isLost ?? !hpOf(actor)?.value);
}

/** The dead need no light, food or rest. */
export const livingMembers = (company?: Pick<Company, "id">): Actor.Implementation[] =>
  companyMembers(company).filter((actor) => !hasDied(actor));

export const RANKS = ["scout", "van", "main", "rear"] as const;
/** Only the pathfinder's has rules. The rest say which player does what. */
export const ROLES = ["pathfinder", "caller", "mapper", "quartermaster", "timekeeper"] as const;

/** A member's place in the Company. It is kept on the member, so that their player can choose it. */
export interface Post {
  readonly rank: (typeof RANKS)[number];
  readonly role: (typeof ROLES)[number] | "";
  /** Whether they stay awake in camp. */
  readonly watch: boolean;
}

export function postOf(actor: Actor.Implementation): Post {
  const post = actor.flags.errantry?.post;
  return {
    rank: RANKS.find((rank) => rank === post?.rank) ?? "main",
    role: ROLES.find((role) => role === post?.role) ?? "",
    watch: post?.watch === true,
  };
}

/** Those who meet things first: the scouts, or else the foremost rank. */
export function leadersOf(company: Company): Actor.Implementation[] {
  const byRank = Map.groupBy(livingMembers(company), (member) => postOf(member).rank);
  return RANKS.map((rank) => byRank.get(rank)).find(Boolean) ?? [];
}

/** Another feature's part of the Company's home. */
export interface HomeSection {
  readonly id: string;
  /** The settings that it reads. The home already follows its members and its stash. */
  readonly dependsOn?: readonly { watch(listener: () => void): void }[];
  /** What this user may see, or null. With no title, its controls join the buttons at the foot. */
  readonly view: (company: Company) => {
    readonly title?: string;
    readonly lines?: readonly string[];
    readonly controls?: readonly CardControl[];
  } | null;
}

export const homeSections: HomeSection[] = [];

/** For a Feature's `init`. */
export const addToHome = (section: HomeSection): void => void homeSections.push(section);
