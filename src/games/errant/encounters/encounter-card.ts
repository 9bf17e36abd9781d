import { plural, signed, t } from "../../../foundry/i18n.ts";
import { encounterDistance, judgeSurprise, STEALTH, USUAL_STEALTH } from "../../../rules/errant/encounters.ts";
import { SIDES, type Side } from "../../../rules/errant/initiative.ts";
import { judgeReaction, type Reaction } from "../../../rules/errant/npcs.ts";
import { D6 } from "../../../rules/numbers.ts";
import { cardOrKept, withFields, type Dependency } from "../../../table/cards/card.ts";
import { blankView, button, type CardControl, type CardView } from "../../../table/cards/view.ts";
import { MODIFIER, readNumber, Refusal } from "../../../table/input.ts";
import {
  eachField,
  flagField,
  lineField,
  listField,
  optionalChoiceField,
  wholeField,
} from "../../../table/models/fields.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { openChase } from "../chases/open.ts";
import { callOffFight, startFight } from "../combat/start.ts";
import { companyById, companyLabel, livingMembers } from "../models/company.ts";
import { askForCreature, bandOf, creatureAt, natureOf, NUMBER, rollNumber } from "./creatures.ts";
import { idAfter, MeetingCard, showCard } from "./meeting.ts";

const PARTS = ["creature", "number", "distance", "surprise", "reaction"] as const;
type Part = (typeof PARTS)[number];

/** What anyone who looks can tell. */
const IN_SIGHT = ["creature", "number", "distance", "surprise"] as const;
export const SURPRISES = [...SIDES, "nobody"] as const;
/** The movement dice of a creature that has no NPC. */
export const USUAL_DICE = 2;

const Fields = withFields(MeetingCard, () => ({
  title: lineField(),
  /** The faces are stored, and not the Rolls, of which Foundry would tell the players. */
  distanceDie: wholeField({ ...D6, initial: 1 }),
  surpriseDie: wholeField({ ...D6, initial: 3 }),
  reactionDice: listField(wholeField({ ...D6, initial: 3 })),
  stealth: wholeField({ ...STEALTH, initial: USUAL_STEALTH }),
  bright: flagField(),
  ruledSurprise: optionalChoiceField(SURPRISES),
  /** What the Company's Alignment adds to the reaction, and what the GM does. */
  alignment: wholeField(MODIFIER),
  modifier: wholeField(MODIFIER),
  scouts: listField(lineField()),
  shown: eachField(PARTS, () => flagField()),
}));

/** Who is met, how many, how far off, who is surprised and how they take it. Players see the parts that are shown. */
export class EncounterCard extends Fields {
  get foretells(): boolean {
    return false;
  }

  /** The first that the table named, or null if the GM has yet to say. */
  get creature(): { readonly name: string; readonly actorUuid: string } | null {
    return this.bands[0] ?? null;
  }

  /** How many are met, of all kinds. */
  get number(): number {
    return this.bands.reduce((total, { number }) => total + number, 0);
  }

  /** `total` is the disposition that a negotiation starts from. */
  get reaction(): { total: number; reaction: Reaction; dv: number } {
    const [one = 3, two = 4, third] = this.reactionDice;
    const faces = third ? [one, two, third] : [one, two];
    return judgeReaction({ faces, speechcraft: Boolean(third), modifier: this.alignment + this.modifier });
  }

  get surpriser(): Side | null {
    const { ruledSurprise, surpriseDie: die, stealth, bright } = this;
    return ruledSurprise === "nobody" ? null : (ruledSurprise ?? judgeSurprise({ die, stealth, bright }));
  }

  /** For the Checks of a user who has been shown the reaction. */
  get reactionTerm(): { uuid: string; label: string; value: number } | null {
    const { reaction, dv } = this.reaction;
    const who = (this.shown.creature && this.creature?.name) || t("Meeting.encounter");
    const label = `${who}: ${t(`Encounter.Reaction.${reaction}`)}`;
    return this.shown.reaction ? { uuid: this.creature?.actorUuid ?? "", label, value: dv } : null;
  }

  override get dependsOn(): Dependency[] {
    return [`Combat.${this.fightId}`];
  }

  #sees(part: Part): boolean {
    return game.user.isGM || this.shown[part];
  }

  /** As this user may know them. */
  get #who(): string {
    const { bands, number } = this;
    if (!bands.length) return t(game.user.isGM ? "Meeting.unchosen" : "Meeting.something");
    if (!this.#sees("creature"))
      return this.#sees("number") ? plural("Meeting.figures", number) : t("Meeting.something");
    const counted = ({ name, number }: (typeof bands)[number]): string =>
      number > 1 && this.#sees("number") ? t("Meeting.band", { name, number }) : name;
    return bands.map(counted).join(", ");
  }

  #said(part: "distance" | "surprise" | "reaction"): string {
    if (part === "surprise") return t(`Encounter.Surprise.${this.surpriser ?? "nobody"}`);
    if (part === "distance")
      return t(this.kind === "travel" ? "Meeting.yards" : "Meeting.feet", {
        distance: encounterDistance(this.distanceDie),
      });
    const { reaction, dv } = this.reaction;
    const words = { reaction: t(`Encounter.Reaction.${reaction}`), dv: signed(dv) };
    return dv ? t("Meeting.reaction", words) : words.reaction;
  }

  view(): CardView {
    const { isGM } = game.user;
    const view = blankView(
      t("Meeting.encounter"),
      [isGM && this.title, companyLabel(this.companyId)].filter(Boolean).join(" · "),
    );
    view.verdict = { text: this.#who, tone: "neutral" };
    if (isGM) this.#offerToGm(view);
    else {
      const told = (["distance", "surprise", "reaction"] as const).filter((part) => this.shown[part]);
      view.notes.push(...told.map((part) => ({ text: this.#said(part) })));
    }
    view.notes.push({ text: this.#next, tone: "muted" });
    return view;
  }

  get #isChased(): boolean {
    return cardOrKept(idAfter(this, "C")) !== null;
  }

  /** Whether it has yet to come to a fight or a chase. */
  get isUndecided(): boolean {
    return !this.isFought && !this.#isChased;
  }

  get #next(): string {
    if (this.isFought) return t("Meeting.Next.fighting");
    if (this.#isChased) return t("Meeting.Next.chased");
    if (cardOrKept(idAfter(this, "P"))) return t("Meeting.Next.talking");
    if (!game.user.isGM) return t("Meeting.Next.player");
    if (!this.bands.length) return t("Meeting.Next.choose");
    const { reaction } = this.reaction;
    const mood = reaction === "hostile" ? "attack" : reaction === "unfriendly" ? "threaten" : "talk";
    return t(`Meeting.Next.${this.surpriser === "company" ? "unseen" : mood}`);
  }

  #show(parts: readonly Part[], isShown: boolean): Promise<void> {
    const shown = Object.fromEntries(parts.map((part) => [part, isShown]));
    return showCard(this, Object.values({ ...this.shown, ...shown }).some(Boolean), { shown });
  }

  /** Each part with the dice behind it. */
  get #workings(): Record<Part, string> {
    const { bands, alignment, modifier, reactionDice, surpriseDie: die, stealth } = this;
    const terms = [
      reactionDice.join(" + "),
      alignment && t("Meeting.alignment", { value: signed(alignment) }),
      modifier && signed(modifier),
    ];
    const isSeen = this.bright && !this.surpriser && judgeSurprise({ die, stealth });
    const surprise = this.ruledSurprise
      ? "ruled"
      : isSeen
        ? "bright"
        : stealth === USUAL_STEALTH
          ? "rolled"
          : "stealthy";
    const worked = (said: string, dice: string): string => t("Meeting.worked", { said, dice });
    return {
      creature: t("Meeting.whatTheyAre"),
      number: worked(t("Meeting.howMany"), bands.map(({ formula }) => formula).join(", ")),
      distance: this.#said("distance"),
      surprise: worked(this.#said("surprise"), t(`Meeting.Surprise.${surprise}`, { die, stealth })),
      reaction: worked(this.#said("reaction"), terms.filter(Boolean).join(", ")),
    };
  }

  #offerToGm(view: CardView): void {
    const { facts, notes, buttons, more } = view;
    const { bands, shown, scouts, fightId } = this;
    facts.push(...[this.signId && t("Meeting.foretold"), this.source].filter(Boolean));
    if (scouts.length) facts.push(t("Meeting.scouts", { names: scouts.join(", ") }));
    const workings = this.#workings;
    for (const part of PARTS.slice(bands.length ? 0 : 2)) {
      const toggle = (): Promise<void> => this.#show([part], !shown[part]);
      const label = t(shown[part] ? "Meeting.hide" : "Meeting.show");
      notes.push({ text: workings[part], button: button(`show-${part}`, label, toggle) });
    }
    const isHidden = bands.length > 0 && !IN_SIGHT.some((part) => shown[part]);
    if (isHidden) buttons.push(button("reveal", t("Meeting.reveal"), () => this.#show(IN_SIGHT, true), true));
    if (!bands[0]?.actorUuid)
      buttons.push(button("choose", t("Meeting.chooseButton"), () => this.#choose(0), !bands.length));
    if (this.isFought) more.push(button("callOff", t("Meeting.callOff"), () => callOffFight(fightId)));
    else (this.#isChased ? more : buttons).push(button("fight", t("Meeting.fight"), () => this.#fight()));
    if (!this.#isChased) {
      (this.isFought ? more : buttons).push(button("flee", t("Meeting.flee"), () => this.#chase(true)));
      more.push(button("pursue", t("Meeting.pursue"), () => this.#chase(false)));
    }
    more.push(...this.#adjustments, this.undoButton);
  }

  get #adjustments(): CardControl[] {
    const perBand = this.bands.flatMap(({ name, number, actorUuid }, place): CardControl[] => {
      const field = { name: `number-${place}`, label: t("Meeting.numberOf", { name }) };
      const run = (typed: string): Promise<void> => {
        const number = readNumber(field, typed, NUMBER);
        return this.write({ bands: this.bands.map((band, at) => (at === place ? { ...band, number } : band)) });
      };
      const change = button(`change-${place}`, t("Meeting.change", { name }), () => this.#choose(place));
      return [{ ...field, kind: "text", value: String(number), run }, ...(actorUuid ? [change] : [])];
    });
    const modifier = { name: "modifier", label: t("Meeting.modifier") };
    return [
      ...perBand,
      {
        kind: "select",
        name: "surprise",
        label: t("Encounter.surprise"),
        value: this.ruledSurprise ?? "",
        options: [
          { value: "", label: t("Card.byDice") },
          ...optionsFrom(SURPRISES, (id) => t(`Encounter.Surprise.${id}`)),
        ],
        run: (chosen) => this.write({ ruledSurprise: SURPRISES.find((id) => id === chosen) ?? null }),
      },
      {
        ...modifier,
        kind: "text",
        value: this.modifier ? signed(this.modifier) : "",
        placeholder: "0",
        run: (typed) => this.write({ modifier: readNumber(modifier, typed.trim() || 0, MODIFIER) }),
      },
    ];
  }

  /** A number that has been rolled stands. */
  async #choose(place: number): Promise<void> {
    const actor = await askForCreature();
    if (!actor) return;
    const was = this.bands[place];
    const band = bandOf({ name: "", count: was?.formula ?? null }, actor);
    const bands = this.bands.toSpliced(place, 1, { ...band, number: was?.number ?? (await rollNumber(band.formula)) });
    await this.write({ bands, ...(!place && natureOf(actor, this.#members)) });
  }

  get #members(): Actor.Implementation[] {
    const company = companyById(this.companyId);
    if (!company) throw new Refusal(t("Meeting.companyGone"));
    return livingMembers(company);
  }

  get #someMembers(): Actor.Implementation[] {
    const members = this.#members;
    if (!members.length) throw new Refusal(t("Company.empty"));
    return members;
  }

  /** Each creature that has an NPC, once for every one that is met. */
  async foes(): Promise<Actor.Implementation[]> {
    const foes: Actor.Implementation[] = [];
    for (const { name, actorUuid, number } of this.bands.filter((band) => band.actorUuid)) {
      const actor = await creatureAt(actorUuid);
      if (!actor) throw new Refusal(t("Meeting.creatureGone", { name }));
      foes.push(...Array.from({ length: number }, () => actor));
    }
    return foes;
  }

  /** The chase's card names them, so what they are is shown here first, and the chase ends each player's log. */
  async #chase(companyFlees: boolean): Promise<void> {
    const others = await this.foes();
    const name = this.bands.map((band) => band.name).join(", ");
    const dice = others.length ? null : USUAL_DICE;
    const company = this.#someMembers;
    await this.#show(IN_SIGHT, true);
    await openChase({
      id: idAfter(this, "C"),
      about: this.id,
      sharedFight: this.fightId,
      company,
      others,
      name,
      dice,
      companyFlees,
    });
  }

  async #fight(): Promise<void> {
    const surpriser = this.#isChased ? null : this.surpriser;
    await startFight({ id: this.fightId, company: this.#someMembers, foes: await this.foes(), surpriser });
    await this.#show(IN_SIGHT, true);
  }
}
