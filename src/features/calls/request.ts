import { plural, t } from "../../foundry/i18n.ts";
import { nameOf, selectedActors, targetedActors } from "../../table/actors.ts";
import type { Posted } from "../../table/cards/post.ts";
import { FormDialog } from "../../table/forms/dialog.ts";
import { copyOfOptions, Form, type Options } from "../../table/forms/form.ts";
import { isBlank, readChoice, readFlag, Refusal, requireGm } from "../../table/input.ts";
import { calls, type Call } from "../../table/requests/call.ts";
import { MOST_ASKED, postRequest, type Request } from "../../table/requests/request-card.ts";
import { detailsOf, offeredCalls, readCall, REQUEST_ICON, type Called } from "./called.ts";

type Actors = readonly Actor.Implementation[];

const playedIn = (call: Call): Actors => game.actors.filter((actor) => actor.hasPlayerOwner && call.suits(actor));

const partyOf = (call: Call): Actors => call.party?.() ?? playedIn(call);

const toRequest = (called: Called, actors: Actors): Request => ({ ...called, game: called.call.game, actors });

/** Those named, else the players' characters among the tokens at hand, else the whole party. */
function askWho(form: Form, call: Call, named: Actors, atHand: Actors): Actors {
  const party = partyOf(call);
  const tokens = atHand.filter(call.suits);
  const first = [named, tokens.filter((actor) => actor.hasPlayerOwner), party, tokens].find(({ length }) => length);
  const listed = [...new Set([...named, ...party, ...playedIn(call), ...tokens])];
  const key = (actor: Actor.Implementation): string => `ask-${actor.uuid.replaceAll(".", "-")}`;
  const asked = listed.filter((actor) =>
    form.flag({ name: key(actor), label: nameOf(actor), place: "result" }, first?.includes(actor) ?? false),
  );
  if (listed.length > 2) {
    const all = asked.length < listed.length;
    const sets = Object.fromEntries(listed.map((actor) => [key(actor), all]));
    form.shortcut("everyone", t(all ? "Calls.everyone" : "Calls.nobody"), sets);
  }
  if (!asked.length || asked.length > MOST_ASKED) {
    form.problems.push(new Refusal(t(listed.length ? "Request.count" : "Calls.noParty", { max: MOST_ASKED })));
  }
  return asked;
}

function askInDialog(candidates: readonly Call[], start: Call, given: Options, named: Actors): Promise<Request | null> {
  const atHand = [...targetedActors(), ...selectedActors()];
  const games = candidates.map(({ game }) => ({ value: game, label: t(`Calls.Game.${game}`) }));
  return FormDialog.open(
    { title: t("Calls.request"), game: start.game, icon: REQUEST_ICON, wide: true, classes: ["errantry-request"] },
    (edits) => {
      const form = new Form(given, edits);
      const id = form.choice(
        { name: "game", label: t("Calls.game"), place: games.length > 1 ? "input" : "none" },
        games,
        start.game,
      );
      const call = candidates.find(({ game }) => game === id) ?? start;
      const actors = askWho(form, call, named, atHand);
      const called = readCall(call, form, "request");
      const subtitle = detailsOf(called).join(" · ");
      const submit = plural("Calls.ask", actors.length);
      const preview = { game: id, title: called.title, subtitle, submit, ...called.working };
      return { form, answer: toRequest(called, actors), preview };
    },
  );
}

function readActors(given: unknown): Actors {
  const actors: unknown[] = [given ?? []].flat();
  if (actors.every((actor) => actor instanceof Actor)) return actors;
  throw new Refusal(t("Calls.notActors"), "actors");
}

/** The games that the request could be for. Options that only one game takes rule out the others. */
function callsFor(id: unknown, named: Actors, options: Options): Call[] {
  const candidates = isBlank(id)
    ? named.length
      ? calls
      : offeredCalls()
    : [readChoice({ name: "game" }, id, calls, ({ game }) => [game])];
  const suited = candidates.filter((call) => named.every(call.suits));
  const problems = suited.map((call) => {
    const form = new Form(options, null);
    readCall(call, form, "request");
    form.refuseUnasked();
    return form.problems[0];
  });
  if (problems[0] && problems.every(Boolean)) throw problems[0];
  return suited.filter((_call, index) => !problems[index]);
}

/** Asks for a roll, by way of a dialog unless `dialog` is false. Resolves to the card, or null if cancelled. */
export async function request(given?: Options | null): Posted {
  requireGm();
  const { game: id, actors, dialog, ...options } = copyOfOptions(given ?? {});
  const named = readActors(actors);
  const candidates = callsFor(id, named, options);
  const selected = selectedActors();
  const call =
    candidates.find(({ suits }) => selected.some(suits)) ??
    candidates.find((each) => partyOf(each).length) ??
    candidates[0];
  if (!call) throw new Refusal(t("Calls.mixed"), "actors");
  const asked =
    isBlank(dialog) || readFlag({ name: "dialog" }, dialog)
      ? await askInDialog(candidates, call, options, named)
      : toRequest(readCall(call, new Form(options, null), "request"), isBlank(actors) ? partyOf(call) : named);
  return asked && postRequest(asked);
}
