// Who and what is to be had: the compendia's entries, and those in the world who serve nobody.
import { plural, t } from "../../../foundry/i18n.ts";
import { Refusal } from "../../../table/input.ts";
import { SearchList, type SearchEntry, type SearchRow } from "../../../table/windows/search-list.ts";
import { hasDied } from "../models/company.ts";
import { serviceOf } from "../models/contract.ts";
import { contractFor } from "../models/following.ts";
import type { MountModel } from "../models/mount.ts";
import { RetainerModel } from "../models/retainer.ts";

export const GROUPS = ["retainers", "animals"] as const;
export type Group = (typeof GROUPS)[number];

const PACKS: Readonly<Record<Group, string>> = {
  retainers: "errantry.errant-retainers",
  animals: "errantry.errant-mounts",
};

export interface Candidate extends SearchEntry {
  readonly system: RetainerModel | MountModel;
  /** Whether it is a compendium's entry, from which a new actor is made. */
  readonly isNew: boolean;
}

export const candidateOf = (system: RetainerModel | MountModel): Candidate => ({
  id: system.parent.id ?? "",
  name: system.parent.name,
  keywords: t(`Retainer.Kind.${system.kind}`),
  system,
  isNew: Boolean(system.parent.pack),
});

async function entriesOf(group: Group): Promise<Candidate[]> {
  const documents: unknown[] = (await game.packs.get(PACKS[group])?.getDocuments()) ?? [];
  const listed = documents.flatMap((each) => (each instanceof Actor && serviceOf(each as Actor.Implementation)) || []);
  if (!listed.length) throw new Refusal(t("Shop.noPack", { id: PACKS[group] }));
  return listed.map(candidateOf);
}

const ORDER = ["hireling", "henchman", "specialist", "animal", "vehicle", "boat"];

/** What a Company most often wants comes first: by kind, then what can carry, then the commonest. */
const rankOf = ({ system }: Candidate): number =>
  100 * ORDER.indexOf(system.kind) + ("tack" in system && system.tack === "none" ? 10 : 0) + system._source.rarity;

export async function candidates(groups: readonly Group[]): Promise<Candidate[]> {
  const entries = (await Promise.all(groups.map(entriesOf))).flat();
  const idle = game.actors
    .filter((actor) => actor.isOwner && !contractFor(actor) && !hasDied(actor))
    .flatMap((actor) => serviceOf(actor) ?? [])
    .filter((system) => groups.includes(system instanceof RetainerModel ? "retainers" : "animals"));
  entries.sort((one, other) => rankOf(one) - rankOf(other) || one.name.localeCompare(other.name, game.i18n.lang));
  return [...entries, ...idle.map(candidateOf)];
}

export const pennies = (count: number): string => plural("Inventory.Coins.pennies", count);

function priceOf({ system }: Candidate): string {
  if (system.kind === "henchman") return t("Retainer.forShare");
  if (!(system instanceof RetainerModel)) return pennies(system.price);
  return system.price ? t("Retainer.Per.month", { wage: pennies(system.price) }) : t("Retainer.forFee");
}

/** The first paragraph of its notes, as plain text. */
export const summaryOf = ({ system }: Candidate): string =>
  new DOMParser().parseFromString(system.notes, "text/html").querySelector("p")?.textContent ?? "";

class Market extends SearchList<Candidate> {
  chosen: Candidate | null = null;

  protected row(candidate: Candidate): SearchRow {
    const { name, isNew, system } = candidate;
    const [kind, { rarity }] = [t(`Retainer.Kind.${system.kind}`), system._source];
    return {
      name,
      img: system.parent.img ?? "",
      line: isNew ? summaryOf(candidate) : "",
      aside: priceOf(candidate),
      // The book gives a henchman no Rarity.
      mark: isNew
        ? system.kind === "henchman"
          ? kind
          : t("Retainer.kindAndRarity", { kind, rarity })
        : t("Retainer.idle"),
    };
  }

  protected async choose(candidate: Candidate): Promise<void> {
    this.chosen = candidate;
    await this.close({ animate: false });
  }
}

/** Resolves to null if the list is closed. */
export async function pickCandidate(title: string, listed: readonly Candidate[]): Promise<Candidate | null> {
  const market = new Market(listed, { classes: ["game-errant"], window: { title }, position: { width: 600 } });
  await market.run();
  return market.chosen;
}
