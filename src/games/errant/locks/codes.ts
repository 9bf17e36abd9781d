// The code of each type of lock, and what each Company has learnt of them. Only the active GM writes either.
import { t } from "../../../foundry/i18n.ts";
import { LOCK_TYPES, MOVES, type Move } from "../../../rules/errant/locks.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal, sameName } from "../../../table/input.ts";
import { choiceField, lineField, listField, rowsField } from "../../../table/models/fields.ts";
import type { Choice, Line, List, Rows } from "../../../table/models/fields.ts";
import { SettingModel } from "../../../table/setting-model.ts";
import { ModelSetting } from "../../../table/settings.ts";
import { allCompanies, CompanySetting } from "../models/company.ts";

type Schema<Each extends string> = { types: Rows<{ type: Line; code: List<Choice<Each>> }> };

class CodesModel extends SettingModel<Schema<Move>> {
  static override key = "lockCodes";

  static override defineSchema(): Schema<Move> {
    return { types: rowsField({ type: lineField(), code: listField(choiceField(MOVES, "twist")) }) };
  }
}

/** Nothing that is drawn for a player may read this. */
export const lockCodes = new ModelSetting(CodesModel);

/** A cracked lock takes any first move, and so leaves that one unknown: "". */
export type Known = readonly (Move | "")[];

export const solvedLocks = new CompanySetting("solvedLocks", (): Schema<Move | ""> => ({
  types: rowsField({ type: lineField(), code: listField(choiceField(MOVES, "")) }),
}));

export const codeOf = (type: string): readonly Move[] | undefined =>
  lockCodes.value.types.find((each) => sameName(each.type, type))?.code;

export const knownCode = (companyId: string, type: string): Known =>
  solvedLocks.of(companyId).types.find((each) => sameName(each.type, type))?.code ?? [];

/** A type is one of the book's ids, or a name of the GM's own. */
export const typeName = (type: string): string =>
  LOCK_TYPES.some((id) => id === type) ? t(`Lock.Type.${type}`) : type;

export const formatCode = (code: Known): string => code.map((move) => (move ? t(`Lock.Move.${move}`) : "?")).join(", ");

const without = <Row extends { readonly type: string }>(rows: readonly Row[], type: string): Row[] =>
  rows.filter((each) => !sameName(each.type, type));

export function remember(companyId: string, type: string, found: Known): Promise<void> {
  const known = knownCode(companyId, type);
  const code = found.map((move, place) => move || (known[place] ?? ""));
  return solvedLocks.amend(companyId, { types: [...without(solvedLocks.of(companyId).types, type), { type, code }] });
}

/** Why this type cannot have this code, if it has another. */
export function clashOf(type: string, code: readonly Move[]): Refusal | null {
  const own = codeOf(type);
  if (!own || own.join() === code.join()) return null;
  return new Refusal(t("Lock.clash", { type: typeName(type), code: formatCode(own) }), "code");
}

interface Coding {
  readonly type: string;
  readonly code: readonly Move[];
  /** What is to happen if the type has another code already. */
  readonly onClash: "keep" | "refuse" | "replace";
}

export const fixCode = gmJob("fixLockCode", async ({ type, code, onClash }: Coding) => {
  const clash = clashOf(type, code);
  if (clash && onClash === "refuse") throw clash;
  if (codeOf(type) && !(clash && onClash === "replace")) return;
  const forgetting = allCompanies().filter(({ id }) => knownCode(id, type).length);
  for (const { id } of forgetting) await solvedLocks.amend(id, { types: without(solvedLocks.of(id).types, type) });
  await lockCodes.set({ types: [...without(lockCodes.value.types, type), { type, code }] });
});
