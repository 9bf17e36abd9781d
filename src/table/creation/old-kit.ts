// A character who was made by hand, or before a creator marked its gifts, may have a kit that nothing identifies.
import { t } from "../../foundry/i18n.ts";
import { nameOf } from "../actors.ts";
import type { NewItem } from "../changes/edits.ts";
import { askUser } from "../forms/ask-user.ts";
import { stackName } from "../gear/stacks.ts";
import { isSecret } from "../models/system.ts";
import { byMarks, countOf, isNamesake, pieceOf, type Counts } from "./given.ts";

export const OLD_KIT = ["ask", "replace", "keep"] as const;

/** Fewer things in common with a kit than this are a coincidence. */
export const FEWEST_OF_A_KIT = 3;

const inOrder = ({ items }: Actor.Implementation): Item.Implementation[] =>
  items.filter((item) => !isSecret(item)).sort((one, other) => one.sort - other.sort);

/** What the new kit would double. */
export function doubledBy(actor: Actor.Implementation, kit: readonly NewItem[]): Counts {
  const counts = new Map<string, number>();
  for (const piece of kit) {
    let left = countOf(piece);
    for (const item of inOrder(actor).filter((each) => isNamesake(each, piece))) {
      if (!left) break;
      const count = Math.min(left, countOf(item._source));
      counts.set(item.id ?? "", count);
      left -= count;
    }
  }
  return counts;
}

/** What to tick at first. The kit of a copied character still has the marks of the original's. */
export const likelyKit = (
  actor: Actor.Implementation,
  others: readonly Item.Implementation[],
  doubled: Counts,
): Counts =>
  new Map([
    ...others.map(({ id }): [string, number] => [id ?? "", 1]),
    ...[...byMarks(actor.items.filter((item) => Boolean(pieceOf(item))))].filter(([, count]) => count),
    ...doubled,
  ]);

/** Resolves to what the user would have replaced, or to null if they close the dialog. */
export function askOldKit(gameId: string, actor: Actor.Implementation, likely: Counts): Promise<Counts | null> {
  const items = inOrder(actor);
  const frame = { title: t("Creator.OldKit.title"), game: gameId, icon: "fa-solid fa-box-open", wide: true };
  return askUser(frame, (form) => {
    const answer = new Map<string, number>();
    for (const item of items) {
      const id = item.id ?? "";
      const count = likely.get(id) ?? countOf(item._source);
      if (form.flag({ name: id, label: stackName(item.name, count) }, likely.has(id))) answer.set(id, count);
    }
    form.notes.push(t("Creator.OldKit.text", { name: nameOf(actor) }));
    form.shortcut("keep", t("Creator.OldKit.keep"), Object.fromEntries(items.map(({ id }) => [id ?? "", false])));
    return { answer, submit: t(answer.size ? "Creator.OldKit.replace" : "Creator.OldKit.add") };
  });
}
