import { plural, signed, t } from "../../../foundry/i18n.ts";
import { templatePath } from "../../../foundry/templates.ts";
import { openWindow } from "../../../foundry/windows.ts";
import { eventRoll } from "../../../rules/errant/event-die.ts";
import { clockAt } from "../../../rules/errant/travel.ts";
import { span } from "../../../rules/numbers.ts";
import { button, type CardControl } from "../../../table/cards/view.ts";
import { Form } from "../../../table/forms/form.ts";
import { attempt, readNumber } from "../../../table/input.ts";
import { Panel } from "../../../table/windows/panel.ts";
import { createErrant } from "../creation/creator.ts";
import { allCompanies, companyMembers, currentCompany, homeSections, livingMembers } from "../models/company.ts";
import { shownCompany, type Company } from "../models/company.ts";
import { askFate } from "../rolls/fate.ts";
import { travellersOf } from "../travel/party.ts";
import { askRoute, describeJourney } from "../travel/route.ts";
import { beginDowntime } from "./begin-downtime.ts";
import { formatEventDice, TURN_RANGE } from "./event-card.ts";
import { amendCompany, enrol, foundCompany, splitCompany, stepDice, takeTurn } from "./jobs.ts";
import { askMarch, companyLight, nextDice, readOrders } from "./march.ts";
import { postControls, ranksOf, recruitControl, totalsOf } from "./members.ts";
import { startGameNight, takeNightsRest } from "./rests.ts";
import { formatStash, putCoins, takeCoins } from "./stash.ts";

type Controls = readonly CardControl[];

/** How the next turn is taken: the `usual` questions, and the `rare` ones that are folded away. */
function orderControls(company: Company): { usual: Controls; rare: Controls } {
  const { id, state } = company;
  const { kind, turns, restedLastTurn } = state;
  const { isGM } = game.user;
  const form = new Form({}, {});
  form.locked = isGM ? [] : ["kind", "pace"];
  askMarch(form, state);
  if (isGM && kind === "travel") askRoute(form, state);
  const placed = (wanted: string): CardControl[] =>
    form.controls
      .filter(({ place }) => place === wanted)
      .map((control) => ({
        ...control,
        wide: control.name === "action",
        run: (value) => amendCompany({ company: id, orders: readOrders(company, { [control.name]: value }) }),
      }));
  const count = { name: "count", label: t("Company.count") };
  const setCount = (typed: string): Promise<void> =>
    amendCompany({ company: id, turns: { [kind]: readNumber(count, typed, TURN_RANGE) } });
  const rested: CardControl = {
    kind: "toggle",
    name: "rested",
    label: t("Company.restedLastTurn"),
    checked: restedLastTurn,
    run: (value) => amendCompany({ company: id, restedLastTurn: value === "true" }),
  };
  const counted: CardControl = { kind: "text", ...count, value: String(turns[kind]), run: setCount };
  const rare = [...placed("result"), counted, ...(kind === "downtime" ? [] : [rested])];
  return { usual: placed("input"), rare: isGM ? rare : [] };
}

function stashButtons({ stash }: Company): Controls {
  if (!stash?.testUserPermission(game.user, "OBSERVER")) return [];
  const coins = [
    button("putCoins", t("Stash.putCoins"), () => putCoins(stash)),
    button("takeCoins", t("Stash.takeCoins"), () => takeCoins(stash)),
  ];
  const open = (): unknown => openWindow(stash.sheet as foundry.applications.api.ApplicationV2.Any);
  return [button("stash", t("Stash.open"), open), ...(stash.isOwner ? coins : [])];
}

function footButtons(company: Company): Controls {
  const found = async (): Promise<void> => {
    const id = foundry.utils.randomID();
    await splitCompany({ id, from: company.id });
    await shownCompany.set(id);
  };
  const gms = [
    button("night", t("Rest.night"), () => takeNightsRest(travellersOf(company))),
    button("gameNight", t("Rest.gameNight"), () => startGameNight(livingMembers(company))),
    button("found", t("Company.found"), found),
  ];
  const everyones = [
    button("fate", t("Errant.Fate.title"), () => askFate()),
    button("create", t("Creator.Errant.title"), () => createErrant()),
  ];
  return game.user.isGM ? [...gms, ...everyones] : everyones;
}

/** A player is offered only the Companies whose actors they may know of. */
function switcher({ id }: Company): Controls {
  const known = allCompanies().filter((each) => each.id === id || (each.stash?.visible ?? true));
  const options = known.map((each) => ({ value: each.id, label: each.name }));
  const run = (chosen: string): Promise<void> => shownCompany.set(chosen);
  return known.length > 1
    ? [{ kind: "select", name: "company", label: t("Company.shown"), value: id, options, run }]
    : [];
}

const isButton = ({ kind }: CardControl): boolean => kind === "button";

/** A Company's home: its turn, its members and its stash. The GM runs the turn, and players choose their own posts. */
export class CompanyPanel extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "errantry-company",
    classes: ["game-errant"],
    window: { title: "ERRANTRY.Company.panel", icon: "fa-solid fa-people-group", resizable: true },
    position: { width: 780 },
  };

  static override PARTS = { company: { template: templatePath("company-panel"), scrollable: [""] } };

  /** A GM who opens the first Company's home gives it a stash, so that it needs no setting up. */
  static show(): void {
    CompanyPanel.open();
    const { id, stash } = currentCompany();
    if (game.user.isGM && !stash) void attempt(() => foundCompany(id));
  }

  #isUnfolded = false;

  /** Those of the controls that were last drawn, so a click is always on the Company that the user saw. */
  protected commands: Record<string, (value: string) => unknown> = {};

  protected context(): object {
    const { isGM } = game.user;
    const company = currentCompany();
    const { id, stash, state } = company;
    const { kind, turns, extraDice } = state;
    const { usual, rare } = orderControls(company);
    const added = homeSections.flatMap((section) => section.view(company) ?? []);
    const loose = added.flatMap(({ title, controls = [] }) => (title ? [] : controls));
    const drawn = {
      switcher: switcher(company),
      usual,
      rare,
      recruits: isGM ? [recruitControl(company)] : [],
      stashButtons: stashButtons(company),
      foot: [...loose, ...footButtons(company)],
    };
    const controls = [
      ...Object.values(drawn).flat(),
      ...added.flatMap((section) => section.controls ?? []),
      ...companyMembers(company).flatMap((member) => postControls(member, company)),
    ];
    this.commands = {
      ...Object.fromEntries(controls.map(({ name, run }) => [name, run])),
      dice: (step) => stepDice({ company: id, id: foundry.utils.randomID(), step: Number(step) }),
      turn: () => (kind === "downtime" ? beginDowntime(company) : takeTurn({ company: id })),
      leave: (actor) => enrol({ company: id, actor, joins: false }),
      unfold: () => ((this.#isUnfolded = !this.#isUnfolded), this.render()),
    };

    const dice = nextDice(company);
    const { count, keep } = eventRoll(dice);
    const light = companyLight(company);
    const needsLight = kind === "travel" ? clockAt(state.journey.time).night : kind === "exploration";
    return {
      ...drawn,
      isGM,
      unfolded: this.#isUnfolded,
      name: company.name,
      turn: turns[kind] ? t(`Company.Turn.${kind}`, { turn: turns[kind] }) : "",
      totals: totalsOf(company),
      journey: kind === "travel" && describeJourney(company),
      extraDice: extraDice && signed(extraDice),
      dice: formatEventDice(dice) || t("Company.plainDie"),
      roll: count === 1 ? t("Company.roll") : t(`Company.Keep.${keep}`, { count }),
      light: needsLight && t(`Company.Light.${light.level}`),
      burn: plural("Company.burnFor", light.members, { burn: light.burn }),
      lit: span({ min: 1, max: light.members }).map((member) => member <= light.burn),
      ranks: ranksOf(company),
      stash: stash ? drawn.stashButtons.length > 0 && formatStash(stash) : t("Stash.notYet"),
      sections: added
        .filter(({ title }) => title)
        .map(({ title, lines, controls: own = [] }) => ({
          title,
          lines,
          fields: own.filter((control) => !isButton(control)),
          buttons: own.filter(isButton),
        })),
    };
  }
}
