import { t } from "../../../foundry/i18n.ts";
import { button } from "../../../table/cards/view.ts";
import type { Feature } from "../../../table/feature.ts";
import { macrosFor, openProcedure } from "../../../table/requests/procedure.ts";
import { addToHome, type HomeSection } from "../models/company.ts";
import { answerLock, watchLocks } from "./answer.ts";
import { LockCard } from "./card.ts";
import { fixCode, formatCode, lockCodes, solvedLocks, typeName } from "./codes.ts";
import { lock } from "./set.ts";

const solved: HomeSection = {
  id: "solvedLocks",
  dependsOn: [solvedLocks],
  view({ id }) {
    const { types } = solvedLocks.of(id);
    const lines = types.map(({ type, code }) => t("Lock.solvedLine", { type: typeName(type), code: formatCode(code) }));
    return lines.length ? { title: t("Lock.solved"), lines } : null;
  },
};

const opener: HomeSection = {
  id: "lock",
  view: ({ id: company }) =>
    game.user.isGM ? { controls: [button("lock", t("Lock.button"), () => openProcedure(lock, { company }))] } : null,
};

export const locks: Feature = {
  cards: { errantLock: LockCard },
  procedures: [lock],
  settings: [lockCodes, solvedLocks],
  jobs: [fixCode, answerLock],
  api: macrosFor(lock),
  init: () => [solved, opener].forEach(addToHome),
  ready: watchLocks,
};
