import { actionKindOf } from "../../rules/action-kinds.ts";
import { askStakesInWords, askTags } from "../../table/rolls/stakes-in-words.ts";
import { signed, t } from "../../foundry/i18n.ts";
import { pickedVisibility, VISIBILITIES, type Visibility } from "../../foundry/version.ts";
import { DEFAULT_STAKES } from "../../rules/stakes.ts";
import type { Form, Options } from "../../table/forms/form.ts";
import { gameIsOn } from "../../table/games.ts";
import { isBlank, MODIFIER } from "../../table/input.ts";
import { calls, type Call, type Reading, type Wording } from "../../table/requests/call.ts";
import { withGm } from "../../table/rolls/roller.ts";
import { stakesEverywhere, stakesOptions } from "../../table/rolls/stakes.ts";
import { optionsFrom, type Option } from "../../table/windows/controls.ts";

/** A roll that has been called for, checked and put into words. */
export interface Called extends Required<Wording>, Pick<Reading, "working"> {
  readonly call: Call;
  readonly options: Options;
}

export const visibilities = (): Option[] => optionsFrom(VISIBILITIES, (mode) => t(`Calls.Visibility.${mode}`));

/** Reads the game's own options, and then those of every game. A link fixes only what it names; a request fixes all. */
export function readCall(call: Call, form: Form, kind: "link" | "request"): Called {
  const fixes = kind === "request";
  const own = call.read(form, fixes);
  const hint = t(`Calls.ModifierHint.${call.game}`);
  const modifier = form.number({ name: "modifier", label: t("Roll.modifier"), placeholder: "0", hint }, MODIFIER, 0);
  const purpose = form.text({ name: "title", label: t("Calls.purpose"), placeholder: t("Roll.approachHint") });
  const { onSuccess, onFailure, sealed } = askStakesInWords(form);
  const tags = [...askTags(form), actionKindOf(purpose) ?? []].flat().join(" ");
  const offers = form.flag({ name: "offers", label: "", place: "none" }, true) && null;
  const hasStakes = call.ownStakes ?? stakesEverywhere.value;
  const [position, impact] = (["position", "impact"] as const).map((name) => {
    const question = { name, label: t(`Stakes.${name}`), kind: "scale", place: hasStakes ? "result" : "none" } as const;
    return form.choice(question, stakesOptions(name), fixes && hasStakes ? DEFAULT_STAKES[name] : "");
  });
  const visibility = form.choice(
    { name: "visibility", label: t("Roll.visibility"), place: "result" },
    visibilities().filter(({ value }) => !fixes || value !== "self" || form.wasGiven("visibility")),
    fixes ? withGm(pickedVisibility()) : "",
  ) as Visibility | "";
  const story = { onSuccess, onFailure, sealed: sealed || null, tags, offers };
  const options = { ...own.options, ...story, modifier: modifier || null, position, impact, visibility };
  const facts = [
    purpose && own.title,
    ...(own.facts ?? []),
    modifier && t("Calls.modifier", { modifier: signed(modifier) }),
    ...(fixes ? [] : [position, impact].map((step) => step && t(`Stakes.Step.${step}`))),
    visibility && visibility !== "public" && t(`Calls.Private.${fixes ? withGm(visibility) : visibility}`),
  ];
  return {
    call,
    working: own.working,
    title: purpose || own.title,
    facts: facts.filter((fact): fact is string => Boolean(fact)),
    secrets: own.secrets ?? [],
    options: Object.fromEntries(Object.entries(options).filter(([, value]) => !isBlank(value))),
  };
}

/** All that this user may read of the roll, but its title. */
export const detailsOf = ({ facts, secrets }: Called): string[] => [...facts, ...(game.user.isGM ? secrets : [])];

export const REQUEST_ICON = "fa-solid fa-bullhorn";

export const offeredCalls = (): Call[] => calls.filter((call) => gameIsOn(call.game));

export const verbsOf = (calls: readonly Call[]): string[] => [...new Set(calls.flatMap(({ verbs }) => verbs))];
