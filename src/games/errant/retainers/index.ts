import { openSheet } from "../../../foundry/applications.ts";
import { t } from "../../../foundry/i18n.ts";
import { ownedActor } from "../../../table/actors.ts";
import { button } from "../../../table/cards/view.ts";
import type { Feature } from "../../../table/feature.ts";
import type { Options } from "../../../table/forms/form.ts";
import { forMacros, Refusal } from "../../../table/input.ts";
import { rollMorale } from "../combat/encounter.ts";
import { addToHome, companyMembers, companyMounts, type HomeSection } from "../models/company.ts";
import { contractsOf, serviceOf, type ContractModel } from "../models/contract.ts";
import { contractFor, employerOf, moraleOf, shareOf, wagesOwed } from "../models/following.ts";
import { mountOf } from "../models/mount.ts";
import { seeToContracts, watchContracts } from "./arrivals.ts";
import { breakageButtons } from "./breakage.ts";
import { HireCard } from "./hire-card.ts";
import { hire } from "./hire.ts";
import { GROUPS, pennies } from "./market.ts";
import { carriageOf, describeMount } from "./riding.ts";
import { changeTerms, dismiss, payWages } from "./service.ts";
import { concernsOf } from "./terms.ts";

type Character = Actor.Implementation;

const clock = { watch: (listener: () => void): void => void Hooks.on("updateWorldTime", () => listener()) };

const home: HomeSection = {
  id: "retainers",
  dependsOn: [clock],
  view(company) {
    const isKnown = (actor: Character): boolean => actor.testUserPermission(game.user, "OBSERVER");
    const employers = companyMembers(company).filter(({ type }) => type === "errant");
    const own = employers.filter(({ isOwner }) => isOwner);
    const mounts = companyMounts(company);
    const lines = [
      ...mounts.map((mount) =>
        isKnown(mount.parent) ? `${mount.parent.name}: ${describeMount(mount)}` : mount.parent.name,
      ),
      ...employers.filter(isKnown).flatMap(contractsOf).flatMap(concernsOf),
    ];
    const controls = [
      ...breakageButtons(company),
      ...own.filter(wagesOwed).map((actor) => {
        const label = t("Retainer.payAs", { employer: actor.name, owed: pennies(wagesOwed(actor)) });
        return button(`wages-${actor.id}`, label, () => payWages(actor), true);
      }),
      ...mounts
        .filter(({ parent }) => isKnown(parent))
        .map(({ parent }) =>
          button(`open-${parent.id}`, t("Sheet.open", { name: parent.name }), () => openSheet(parent)),
        ),
      ...(own.length ? GROUPS : []).map((group) => button(group, t(`Retainer.Open.${group}`), () => hire({ group }))),
    ];
    return lines.length || controls.length ? { title: t("Retainer.section"), lines, controls } : null;
  },
};

/** An employer's sheet shows their servants, a servant's their employer, and a mount's its riders and team. */
function keepSheetsFresh(): void {
  const redraw = (changed: Character | null): void => {
    if (!changed || changed.pack || !(changed.type === "errant" || changed.type === "npc" || serviceOf(changed)))
      return;
    const employer = serviceOf(changed)?.employer;
    for (const actor of game.actors) {
      const shows = actor.id === employer || serviceOf(actor)?.employer === changed.id || mountOf(actor);
      if (actor !== changed && shows) actor.render();
    }
  };
  for (const action of ["create", "update", "delete"] as const) {
    Hooks.on(`${action}Actor`, (actor: Character) => redraw(actor));
    Hooks.on(`${action}Item`, ({ actor }: Item.Implementation) => redraw(actor));
  }
  clock.watch(() => {
    for (const actor of game.actors) if (contractFor(actor) ?? contractsOf(actor).length) actor.render();
  });
}

function actorIn(given: unknown): Character {
  if (!(given instanceof Actor)) throw new Refusal(t("Refusal.noActor"), "actor");
  return given as Character;
}

function contractIn(given: unknown): ContractModel {
  const contract = contractFor(actorIn(given));
  if (!contract) throw new Refusal(t("Retainer.notServing", { name: actorIn(given).name }), "actor");
  return contract;
}

function employerIn(given: unknown): Character {
  const actor = actorIn(given);
  if (actor.type !== "errant") throw new Refusal(t("Retainer.cannotHire", { name: actor.name }), "actor");
  return actor;
}

const api = {
  hire: forMacros(hire),
  dismiss: forMacros(async (actor: unknown, options?: Options) => dismiss(contractIn(actor), options)),
  changeTerms: forMacros(async (actor: unknown, options?: Options) => changeTerms(contractIn(actor), options)),
  payWages: forMacros(async (employer: unknown) => payWages(employerIn(employer))),
  rollMorale: forMacros(async (actor: unknown) => rollMorale(ownedActor(actorIn(actor).uuid, actorIn(actor).name))),
  wagesOwed: (employer: unknown): number => wagesOwed(actorIn(employer)),
  of: (employer: unknown): Character[] => contractsOf(actorIn(employer)).flatMap(({ servant }) => servant ?? []),
  employerOf: (actor: unknown): Character | null => employerOf(actorIn(actor)),
  moraleOf: (actor: unknown): number => moraleOf(actorIn(actor)),
  shareOf: (actor: unknown): number => shareOf(actorIn(actor)),
  loadOf(actor: unknown): object | null {
    const mount = mountOf(actorIn(actor));
    return mount && carriageOf(mount);
  },
};

export const retainers: Feature = {
  cards: { errantHire: HireCard },
  jobs: [seeToContracts],
  api: { retainers: api },
  init: () => addToHome(home),
  ready() {
    watchContracts();
    keepSheetsFresh();
  },
};
