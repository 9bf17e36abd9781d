// The items that this user could add to a character, from every compendium and from the world.
import { t } from "../../foundry/i18n.ts";
import { notify, Refusal } from "../input.ts";
import { isSecret } from "../models/system.ts";
import type { SearchEntry } from "../windows/search-list.ts";

/** Its `id` is the item's UUID. */
export interface Listing extends SearchEntry {
  readonly img: string;
  readonly line: string;
  readonly source: string;
  /** Its `system.kind`, if it has one. */
  readonly kind: string;
}

/** An item, or its entry in a compendium's index. A module's entry may lack anything. */
interface Indexed {
  readonly uuid: string;
  readonly type?: unknown;
}

const FIELDS = ["system.description", "system.kind", "system.hidden"];
const LONGEST_LINE = 160;

/** Rich text as plain paragraphs. They never have a secret, and a link is only its label. */
export function paragraphsOf(html: string, unlabelled = (_command: string): string => ""): string[] {
  // A template's content loads no pictures and runs no scripts.
  const template = Object.assign(document.createElement("template"), { innerHTML: html.replace(/<br\b/g, " $&") });
  for (const unread of template.content.querySelectorAll(".secret, script, style")) unread.remove();
  const blocks = [...template.content.querySelectorAll("p, li")].filter((block) => !block.querySelector("p, li"));
  const texts = blocks.map(({ textContent }) => textContent.trim()).filter(Boolean);
  const link = /(?:@\w+\[[^\]]*\]|\[\[\/?(.*?)\]\])(?:\{([^}]*)\})?/g;
  return (texts.length ? texts : [template.content.textContent.trim()])
    .map((text) => text.replace(link, (_link, command?: string, label?: string) => label ?? unlabelled(command ?? "")))
    .filter(Boolean);
}

function lineFrom(html: string): string {
  const [line = ""] = paragraphsOf(html, String);
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE).trimEnd()}…` : line;
}

export function listingOf(item: Indexed, source: string): Listing {
  const textAt = (path: string): string => {
    const value: unknown = foundry.utils.getProperty(item, path);
    return typeof value === "string" ? value : "";
  };
  const line = lineFrom(textAt("system.description"));
  const [name, img, kind] = [textAt("name"), textAt("img"), textAt("system.kind")];
  return { id: item.uuid, name, img, line, keywords: line, source, kind };
}

/** A compendium that cannot be read is named, and the others are still listed. */
async function indexOf(pack: foundry.documents.collections.CompendiumCollection.Any): Promise<Indexed[]> {
  try {
    const options: object = { fields: FIELDS }; // Foundry's types allow no path within `system`.
    return [...(await pack.getIndex(options)).values()];
  } catch (error) {
    console.warn(error);
    notify("warn", t("Picker.unread", { name: pack.title }));
    return [];
  }
}

/** By name, with the world's own before a compendium's of the same name. An index loads no whole documents. */
export async function catalogueOf(type: string): Promise<Listing[]> {
  const listed = (items: readonly Indexed[], source: string): Listing[] =>
    items.filter((item) => item.type === type && !isSecret(item)).map((item) => listingOf(item, source));
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const packed = await Promise.all(packs.map(async (pack) => listed(await indexOf(pack), pack.title)));
  const own = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  return [...listed(own, t("Picker.world")), ...packed.flat()].sort((one, other) => compare(one.name, other.name));
}

/** It may have been deleted or hidden since it was listed. */
export async function listedItem({ id, name }: Listing): Promise<Item.Implementation> {
  const item: unknown = await fromUuid(id);
  if (item instanceof Item && item.testUserPermission(game.user, "OBSERVER") && !isSecret(item)) return item;
  throw new Refusal(t("Picker.gone", { name }));
}
