import { numeral, t } from "../../../foundry/i18n.ts";
import { ATTRIBUTES } from "../../../rules/errant/check.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Call } from "../../../table/requests/call.ts";
import { askFoe, askOrLeave, wordAmong } from "../../../table/requests/questions.ts";
import { optionsFrom, type Option } from "../../../table/windows/controls.ts";
import { livingMembers } from "../models/company.ts";
import { NpcModel } from "../models/npc.ts";
import { makesChecks, saveDv } from "./cause.ts";
import { askDv } from "./dv.ts";

const ACTIONS = ["check", "save", "opposed"];
const actions = (): Option[] => optionsFrom(ACTIONS, (id) => t(`Calls.Action.${id}`));
const attributes = (): Option[] => optionsFrom(ATTRIBUTES, (id) => t(`Errant.Attribute.${id}`));

/** E7: the words that a DV is spelled with. */
const DV_WORD = /\d|^(?:d[cv]|in|out|of|chance|with|w\/|at|and|-|\(?(?:dis|(?:dis-?)?adv(?:antage)?)\.?\)?)$/i;

export const call: Call = {
  game: "errant",
  verbs: ACTIONS,
  example: "/check phys dv=4 dire",
  ownStakes: true,
  phrase: "dv",
  suits: makesChecks,
  party: livingMembers,
  readWord: (word) =>
    wordAmong(word, { action: actions(), attribute: attributes() }) ?? (DV_WORD.test(word) ? { dv: word } : undefined),
  read(form, fixes) {
    const question = { name: "action", label: t("Calls.action"), kind: "scale" } as const;
    const action = form.choice(question, actions(), form.wasGiven("against") ? "save" : "check");
    const attribute = askOrLeave(form, { name: "attribute", label: t("Roll.attribute") }, attributes());
    const cause = action === "save" ? askFoe(form, t("Calls.cause"), NpcModel, makesChecks) : null;
    const usual = cause ? saveDv(cause) : { label: t("Errant.dv"), value: 0 };
    const { dv, terms, typed } = askDv(form, { save: action === "save", usual });
    // A link may leave the DV to the roller's target. Once settled it is a figure, so that it outlives its cause.
    const open = terms[0] === usual && !cause && !fixes;
    const difficulty = open ? terms.slice(1).map(({ label }) => label) : [t("Calls.dv", { dv: numeral(dv) })];
    const given = open || (typed && terms[0] !== usual) ? form.raw("dv") : dv;
    return {
      title: t(`Calls.Errant.${action}`, { attribute: attribute?.label ?? "" }).trim(),
      facts: [...(cause ? [t("Calls.against", { name: nameOf(cause) })] : []), ...difficulty],
      options: { action, attribute: attribute?.value, against: cause?.uuid, dv: given },
      ...(terms.some(({ label }) => label !== t("Errant.dv")) && {
        working: { terms, total: { label: t("Errant.dv"), value: dv } },
      }),
    };
  },
};
