// What happens next in a negotiation: an exchange, or its end.
import { t } from "../../../foundry/i18n.ts";
import { CHECKED_EXCHANGES, EXCHANGES, type ExchangeKind } from "../../../rules/errant/negotiation.ts";
import { nameOf, selectedActors } from "../../../table/actors.ts";
import { cardOf } from "../../../table/cards/card.ts";
import { postCard, type Posted } from "../../../table/cards/post.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import { pickActor } from "../../../table/forms/pick-actor.ts";
import { readText, Refusal } from "../../../table/input.ts";
import { lockedBy } from "../../../table/requests/request-card.ts";
import { roll } from "../../../table/rolls/pipeline.ts";
import { openChase } from "../chases/open.ts";
import { startFight } from "../combat/start.ts";
import { creatureAt } from "../encounters/creatures.ts";
import { USUAL_DICE } from "../encounters/encounter-card.ts";
import { proficiencyIn } from "../hazards/group.ts";
import { livingMembers } from "../models/company.ts";
import { retainerOf } from "../models/retainer.ts";
import { talkById, type Talk } from "./talk.ts";
import { USUAL_TERMS } from "./terms.ts";

/** By negotiation: what this user has typed, and has yet to say. */
const drafts = new Map<string, string>();

/** A card reports text only when it is left, and another player's exchange may redraw it before then. */
export function keepDrafts(): void {
  Hooks.on("errantry.renderCard", (message, frame) => {
    const card = cardOf(message);
    const talk = card && (talkById(card.id) ?? talkById(card.about));
    const input = frame.querySelector<HTMLInputElement>('input[data-control="words"]');
    if (talk) input?.addEventListener("input", () => drafts.set(talk.id, input.value));
  });
}

/** Retainers leave the talking to their player's Errant, unless their token is selected. */
async function pickSpeaker({ speakers }: Talk): Promise<Actor.Implementation | null> {
  const willing = speakers.filter((each) => !retainerOf(each) || selectedActors().includes(each));
  const among = willing.length ? willing : speakers;
  return among[1] ? pickActor("errant", (each) => among.includes(each)) : (among[0] ?? null);
}

interface Saying {
  readonly actor: Actor.Implementation;
  readonly kind: ExchangeKind;
  readonly words: string;
  readonly dialog: boolean;
}

function postExchange({ id: about, terms }: Talk, { actor, kind, words, dialog }: Saying): Posted {
  if (kind === "banal" || kind === "bribe") {
    const system = { about, kind, words, actorUuid: actor.uuid, name: nameOf(actor), img: actor.img ?? "" };
    return postCard({ type: "errantExchange", system, actor, visibility: "public" });
  }
  const { dv, position, impact } = terms[kind];
  const options = {
    about,
    action: "check",
    attribute: "pres",
    dv,
    // Where the GM has left the stakes as usual, a master of speechcraft has their own.
    position: position === USUAL_TERMS.position ? undefined : position,
    impact: impact === USUAL_TERMS.impact ? undefined : impact,
    approach: words,
    tags: ["exchange", kind],
    visibility: "public",
  };
  const proficiency = proficiencyIn(actor, "speechcraft")?.parent.id;
  return roll(actor, { ...options, proficiency, dialog }, lockedBy(options));
}

async function makeExchange(pressed: Talk, kind: ExchangeKind, dialog: boolean): Promise<void> {
  const { id } = pressed;
  const words = readText({ name: "words", label: t("Parley.words") }, drafts.get(id));
  const actor = await pickSpeaker(pressed);
  if (!actor) return;
  const talk = talkById(id);
  if (!talk?.isOpen) throw new Refusal(t("Parley.isOver"));
  // The new card is drawn before its posting resolves, and must not offer the same words again.
  drafts.delete(id);
  let isSaid = false;
  try {
    isSaid = (await postExchange(talk, { actor, kind, words, dialog })) !== null;
  } finally {
    if (!isSaid) drafts.set(id, words);
  }
}

function offerExchanges(talk: Talk, { fields, buttons, more }: CardView): void {
  fields.push({
    kind: "text",
    name: "words",
    label: t("Parley.words"),
    value: drafts.get(talk.id) ?? "",
    placeholder: t("Stakes.optional"),
    run: (typed) => drafts.set(talk.id, typed),
  });
  for (const kind of EXCHANGES)
    buttons.push(button(kind, t(`Parley.Say.${kind}`), () => makeExchange(talk, kind, false)));
  for (const kind of CHECKED_EXCHANGES) {
    const label = t("Parley.prepare", { say: t(`Parley.Say.${kind}`) });
    more.push(button(`prepare-${kind}`, label, () => makeExchange(talk, kind, true)));
  }
}

async function sidesOf(talk: Talk): Promise<Record<"company" | "foes", Actor.Implementation[]>> {
  const { company, encounter, npcUuid, name } = talk;
  if (!company) throw new Refusal(t("Meeting.companyGone"));
  if (encounter) return { company: livingMembers(company), foes: await encounter.foes() };
  const npc = await creatureAt(npcUuid);
  if (npcUuid && !npc) throw new Refusal(t("Refusal.actorGone", { name }));
  return { company: livingMembers(company), foes: npc ? [npc] : [] };
}

async function chase(talk: Talk, companyFlees: boolean): Promise<void> {
  const { company, foes: others } = await sidesOf(talk);
  const { chaseId: id, id: about, name } = talk;
  await openChase({ id, about, company, others, name, dice: others.length ? null : USUAL_DICE, companyFlees });
}

/** Those who have talked surprise nobody. The talk stays over when the fight's Combat is deleted. */
async function fight(talk: Talk): Promise<void> {
  await startFight({ id: talk.fightId, ...(await sidesOf(talk)) });
  await talk.write({ ended: true });
}

function offerEndings(talk: Talk, { buttons, more }: CardView): void {
  const { phase } = talk;
  if (phase === "fought" || phase === "chased") return;
  const end = (ended: boolean): Promise<void> => talk.write({ ended });
  if (phase === "ended") more.push(button("reopen", t("Parley.reopen"), () => end(false)));
  const place = phase === "talking" ? more : buttons;
  if (talk.isOpen) place.push(button("end", t("Parley.end"), () => end(true)));
  place.push(
    button("fight", t("Meeting.fight"), () => fight(talk)),
    button("flee", t("Meeting.flee"), () => chase(talk, true)),
  );
  more.push(button("pursue", t("Meeting.pursue"), () => chase(talk, false)));
}

function nextStep(talk: Talk, maySpeak: boolean): string {
  const { phase } = talk;
  if (!talk.isOpen) return phase;
  if (!talk.company) return "noCompany";
  if (phase === "overdue") return phase;
  return !maySpeak ? "listening" : talk.exchanges.length ? "talking" : "opening";
}

/** The line that says what happens next, and this user's controls for it. */
export function offerNext(talk: Talk, view: CardView): void {
  const maySpeak = talk.isOpen && talk.speakers.length > 0;
  view.notes.push({ text: t(`Parley.Next.${nextStep(talk, maySpeak)}`, { name: talk.name }) });
  if (maySpeak) offerExchanges(talk, view);
  if (game.user.isGM) offerEndings(talk, view);
}
