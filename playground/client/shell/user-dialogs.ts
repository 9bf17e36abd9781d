/** Foundry's two dialogs for who plays what. */
import { OWNERSHIP_LEVELS } from "../../protocol.ts";
import type { Data } from "../../protocol.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { formRow, h, select } from "../applications/dom.ts";
import { game } from "../core/game.ts";
import { fromPrefixes } from "../data/operators.ts";
import type { Document, User } from "../documents/index.ts";

const { NONE, LIMITED, OBSERVER, OWNER } = OWNERSHIP_LEVELS;
const LEVELS: [string, string][] = [
  [String(NONE), "None"],
  [String(LIMITED), "Limited"],
  [String(OBSERVER), "Observer"],
  [String(OWNER), "Owner"],
];

function ask(name: string, title: string, rows: HTMLElement[]): Promise<Data | null> {
  const content = h("div", {}, h("div", { class: "pg-form" }, ...rows));
  return DialogV2.input({ classes: [name], window: { title }, content, ok: { label: "Save Changes" } });
}

/** A player left at "Default" has no level of their own, and so follows "All Players". */
export async function configureOwnership(document: Document): Promise<void> {
  const stored = (): Record<string, number | undefined> => document._source.ownership as Record<string, number>;
  const answer = await ask("document-ownership", `Configure Ownership: ${document.name}`, [
    formRow("All Players", select({ name: "default" }, LEVELS, String(stored().default))),
    ...game.users.players.map(({ id, name }) =>
      formRow(name, select({ name: id }, [["", "Default"], ...LEVELS], String(stored()[id]))),
    ),
  ]);
  if (!answer) return;
  const levels = Object.entries({ ...stored(), ...answer }).filter(([, level]) => level !== "");
  const ownership = Object.fromEntries(levels.map(([id, level]) => [id, Number(level)]));
  await document.update(fromPrefixes({ "==ownership": ownership }));
}

export async function configureUser(user: User): Promise<void> {
  const actors = game.actors
    .filter((actor) => actor === user.character || actor.testUserPermission(user, "OBSERVER"))
    .map(({ id, name }): [string, string] => [id, name]);
  const answer = await ask("user-config", `User Configuration: ${user.name}`, [
    formRow(
      "Player Character",
      select({ name: "character" }, [["", "None"], ...actors], user.character?.id),
      "Any actor that this user observes or owns.",
    ),
  ]);
  if (answer) await user.update({ character: answer.character === "" ? null : answer.character });
}
