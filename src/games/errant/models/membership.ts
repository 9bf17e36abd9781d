// What a card or a panel can watch to follow who is in a Company. Each tells of changes as a setting does.
import type { Dependency } from "../../../table/cards/card.ts";
import { allCompanies, canJoin, companies, shownCompany } from "./company.ts";
import { COMPANY_TYPE } from "./stash.ts";

/** Each write to a Company's actor, to anyone who could be in one, or to their items. */
export const candidates = {
  watch(listener: () => void): void {
    const follow = (actor: { type: string } | null): void => {
      if (actor && (canJoin(actor) || actor.type === COMPANY_TYPE)) listener();
    };
    for (const action of ["create", "update", "delete"] as const) {
      Hooks.on(`${action}Actor`, follow);
      Hooks.on(`${action}Item`, ({ actor }: Item.Implementation) => follow(actor));
    }
  },
};

/** Who has joined or left each Company, and nothing of its turns. */
export const rosters: Dependency = {
  setting: companies,
  part: () => allCompanies().map(({ id, state }) => [id, state.members]),
};

/** Any change to a Company, to which one is shown, or to anyone who could be in one. */
export const membership = {
  watch(listener: () => void): void {
    companies.watch(listener);
    shownCompany.watch(listener);
    // One write to many items raises a hook for each, and they share one call.
    let isDue = false;
    candidates.watch(() => {
      if (isDue) return;
      isDue = true;
      queueMicrotask(() => {
        isDue = false;
        listener();
      });
    });
  },
};
