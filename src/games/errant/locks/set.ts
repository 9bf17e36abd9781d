// How the GM sets a lock. Whatever they leave out is rolled.
import { t } from "../../../foundry/i18n.ts";
import { isCode, LOCK_CODES, LOCK_MODIFIERS, LOCK_TYPES, lockAt, MOVES } from "../../../rules/errant/locks.ts";
import type { LockModifier, Move } from "../../../rules/errant/locks.ts";
import { postCard, type Posted } from "../../../table/cards/post.ts";
import type { Form } from "../../../table/forms/form.ts";
import { readChoice, readText, Refusal, sameName, type Field } from "../../../table/input.ts";
import type { Procedure } from "../../../table/requests/procedure.ts";
import { wordAmong } from "../../../table/requests/questions.ts";
import { optionsFrom, type Option } from "../../../table/windows/controls.ts";
import { askCompany } from "../hazards/group.ts";
import { clashOf, codeOf, fixCode, formatCode, lockCodes, typeName } from "./codes.ts";

interface Wanted {
  readonly title: string;
  readonly companyId: string;
  readonly type: string;
  readonly code: readonly Move[] | null;
  readonly modifier: LockModifier | undefined;
  readonly recode: boolean;
}

const types = (): Option[] =>
  optionsFrom([...new Set([...LOCK_TYPES, ...lockCodes.value.types.map(({ type }) => type)])], typeName);
const modifiers = (): Option[] => optionsFrom(LOCK_MODIFIERS, (id) => t(`Lock.Modifier.${id}`));
const rolled = (): Option => ({ value: "", label: t("Lock.rolled") });

/** A code belongs to its type, so one that is given with none takes the next type down the table that it suits. */
function typeFor(start: string, code: readonly Move[] | null): string {
  const from = LOCK_TYPES.findIndex((type) => type === start);
  const type = [...LOCK_TYPES.slice(from), ...LOCK_TYPES].find((each) => !code || !clashOf(each, code));
  if (!type) throw new Refusal(t("Lock.noType"), "type");
  return type;
}

/** The dice are in no message, since they would show the code. */
async function setLock({ title, companyId, recode, ...wanted }: Wanted): Posted {
  const roll = await new Roll("3d12").evaluate({ allowInteractive: false });
  const [type = 1, code = 1, modifier = 1] = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
  const chance = lockAt({ type, code, modifier });
  const lockType = wanted.type || typeFor(chance.type, wanted.code);
  const onClash = recode ? "replace" : wanted.code ? "refuse" : "keep";
  await fixCode({ type: lockType, code: wanted.code ?? chance.code, onClash });
  const system = { title, companyId, lockType, modifier: wanted.modifier ?? chance.modifier };
  return postCard({ type: "errantLock", system, visibility: "public" });
}

function readType(field: Field, raw: unknown): string {
  const text = readText(field, raw);
  const namesOf = ({ value, label }: Option): string[] => [value, label, t("Lock.kind", { type: label })];
  return types().find((type) => namesOf(type).some((name) => sameName(name, text)))?.value ?? text;
}

function askType(form: Form): string {
  const question = { name: "type", label: t("Lock.type") };
  if (!form.inDialog || form.wasGiven("type")) return form.parsed(question, readType, "");
  const listed = form.choice(question, [rolled(), ...types()], "");
  return form.parsed({ name: "ownType", label: t("Lock.ownType") }, readType, listed);
}

/** A list of moves, or text with anything between them. */
function readCode(field: Field, raw: unknown): Move[] {
  const words: unknown[] = typeof raw === "string" ? (raw.match(/\p{L}+/gu) ?? []) : [raw].flat();
  const code = words.map((word) => readChoice(field, word, MOVES, (move) => [move, t(`Lock.Move.${move}`)]));
  if (!isCode(code)) throw new Refusal(t("Lock.badCode"), field.name);
  return code;
}

function askCode(form: Form, type: string): readonly Move[] | null {
  const question = { name: "code", label: t("Lock.code") };
  if (!form.inDialog || form.wasGiven("code")) return form.parsed<Move[] | null>(question, readCode, null);
  const own = codeOf(type);
  const usual = own ? { value: "", label: t("Lock.ownCode", { code: formatCode(own) }) } : rolled();
  const options = LOCK_CODES.map((code) => ({ value: code.join(), label: formatCode(code) }));
  const chosen = form.choice(question, [usual, ...options], "");
  return LOCK_CODES.find((code) => code.join() === chosen) ?? null;
}

export const lock: Procedure = {
  game: "errant",
  verb: "lock",
  example: "/lock iron spiked tap turn tap",
  icon: "fa-solid fa-lock",
  phrase: "code",
  name: () => t("Lock.name"),
  readWord: (word) =>
    wordAmong(word, { type: types(), modifier: modifiers(), code: optionsFrom(MOVES, (id) => t(`Lock.Move.${id}`)) }),
  read(form) {
    const title = form.text({ name: "title", label: t("Hazard.title") });
    const type = askType(form);
    const code = askCode(form, type);
    const clash = code && clashOf(type, code);
    const recode = form.flag({ name: "recode", label: t("Lock.recode"), place: clash ? "input" : "none" }, false);
    if (clash && !recode) form.problems.push(clash);
    const chosen = form.choice({ name: "modifier", label: t("Lock.modifier") }, [rolled(), ...modifiers()], "");
    const modifier = LOCK_MODIFIERS.find((id) => id === chosen);
    const { id: companyId } = askCompany(form);
    const facts = [modifier && t(`Lock.Modifier.${modifier}`), code && formatCode(code)];
    return {
      title: title || (type ? t("Lock.kind", { type: typeName(type) }) : t("Lock.name")),
      subtitle: facts.filter(Boolean).join(" · "),
      submit: t("Lock.set"),
      // A box that was ticked for another code must not roll a new one.
      open: () => setLock({ title, companyId, type, code, modifier, recode: recode && Boolean(clash) }),
    };
  },
};
