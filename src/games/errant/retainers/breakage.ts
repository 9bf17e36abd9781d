// A vehicle that leaves the road may break, and is tested in each Travel Turn.
import { t } from "../../../foundry/i18n.ts";
import { breakageOf } from "../../../rules/errant/mounts.ts";
import { goingOf, travelPace } from "../../../rules/errant/travel.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import { button, type CardControl } from "../../../table/cards/view.ts";
import { rollDice } from "../../../table/dice.ts";
import { companyMounts, type Company } from "../models/company.ts";
import type { MountModel } from "../models/mount.ts";
import { hasTeamster, teamOf } from "./riding.ts";

async function testBreakage({ parent: actor }: MountModel, chance: number): Posted {
  const roll = await rollDice("1d6");
  const result = (roll.total ?? 0) <= chance ? "breaks" : "holds";
  return postReport({
    game: "errant",
    title: t("Mount.Breakage.title"),
    verdict: { text: t(`Encounter.${result}`), tone: result === "breaks" ? "failure" : "success" },
    facts: [t("Mount.Breakage.chance", { chance }), t(`Mount.Breakage.${result}`, { name: actor.name })],
    rolls: [roll],
    actor,
  });
}

/** For the GM. Only the ground and the weather count, since the rest of the navigation DV is secret. */
export function breakageButtons(company: Company): CardControl[] {
  const { kind, journey, route, pace } = company.state;
  if (!game.user.isGM || kind !== "travel" || route.road) return [];
  const { terrain, weather } = goingOf(journey, route, pace);
  const dv = travelPace({ terrain, weather }).dv ?? 0;
  return companyMounts(company).flatMap((vehicle) => {
    const { id, name } = vehicle.parent;
    const chance = teamOf(vehicle).length && breakageOf({ dv, teamster: hasTeamster(vehicle) });
    const label = t("Mount.Breakage.test", { name, chance });
    return chance ? button(`breakage-${id}`, label, () => testBreakage(vehicle, chance), true) : [];
  });
}
