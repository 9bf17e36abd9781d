// A turn that a journal has prepared: it puts the Company in a region, and rolls the Event Die.
import { t } from "../../../foundry/i18n.ts";
import { pickedVisibility } from "../../../foundry/version.ts";
import { TURN_KINDS } from "../../../rules/errant/event-die.ts";
import { isBlank } from "../../../table/input.ts";
import { readTitle, type Procedure } from "../../../table/requests/procedure.ts";
import { wordAmong } from "../../../table/requests/questions.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { existing, orderTurn } from "../company/jobs.ts";
import { askMarch, type Orders } from "../company/march.ts";
import { askCompany } from "../hazards/group.ts";
import { askRoute } from "../travel/route.ts";
import { enterRegion, regionAt, regionOptions } from "./regions.ts";

export const turnLink: Procedure = {
  game: "errant",
  verb: "turn",
  example: '/turn travel region="The Gallowfen" terrain=rough',
  icon: "fa-solid fa-hourglass-half",
  name: () => t("Region.turn"),
  readWord: (word) => wordAmong(word, { kind: optionsFrom(TURN_KINDS, (id) => t(`Company.Kind.${id}`)) }),
  read(form) {
    readTitle(form);
    const { id: companyId, state } = askCompany(form);
    const march = askMarch(form, state);
    const { kind } = march;
    const answers = Object.entries({ ...march, ...(kind === "travel" && askRoute(form, state)) });
    // What the link leaves out is read when the turn is taken.
    const orders: Orders = Object.fromEntries(answers.filter(([name]) => !isBlank(form.raw(name))));
    const question = { name: "region", label: t(`Region.Kind.${kind}`) };
    const regionId = form.choice(question, regionOptions(), regionAt({ companyId, kind })?.id ?? "");
    return {
      title: t("Region.turn"),
      subtitle: t(`Company.Kind.${kind}`),
      submit: t("Region.takeTurn"),
      async open() {
        const id = foundry.utils.randomID();
        const seen = existing(companyId).state.turns;
        await enterRegion({ companyId, kind, id: regionId });
        await orderTurn({ id, company: companyId, seen, orders, visibility: pickedVisibility() });
        return game.messages.get(id) ?? null;
      },
    };
  },
};
