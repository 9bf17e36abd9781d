// Finds a creature's name in the text before its stat line: on a line above it, or in the sentence that holds it.
import { BULLET, endsSentence, headingLevel, SPECIAL } from "./prose.ts";
import { outsideBrackets, titleCase, trimMarks } from "./text.ts";

/** The text between two stat lines: the end of one creature, and the name and description of the next. */
export interface Head {
  readonly before: string;
  readonly name: string;
  readonly after: string;
  /** The level of the name's Markdown heading, or 0. */
  readonly level: number;
  /** Whether the name may be some other words. */
  readonly isGuess: boolean;
}

const NUMBER = String.raw`(?:\d*d\d+(?:\+\d+)?|\d+(?:-\d+)?x?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|dozen|several|some|(?:pair|pack|group|band|nest|swarm|horde) of)`;
const COUNTED = new RegExp(String.raw`(?<=^| )(${NUMBER}|an?|the)(?: [x×])? `, "gi");
const LEADING_COUNT = new RegExp(
  String.raw`^(?:(?:and|or|plus) )?(?:\d+[.)] )?(?:[{[(]?${NUMBER}[}\])]?(?: [x×])? (?!head|hd\b))?`,
  "i",
);
const TRAILING_COUNT = /(?: ?\((?:[x×] ?)?[\dd+-]+\)| [x×] ?\d+|\*+| stats)$/i;
/** Words that make a phrase more than a name. */
const SENTENCE_WORD =
  /\b(?:is|are|was|were|has|have|will|there|here|this|these|they|it|who|that|which|in|on|at|by|to|with|from|as|each|all|and|or|an?|if|for|stats?)(?![\p{L}-])/iu;
/** Headings and lines that stand between a name and its figures. */
const NOT_A_NAME =
  /^(?:(?:game |combat |basic )?stat(?:s|istics| ?block)|combat|description|appearance|ecology|(?:special )?(?:abilities|features|attacks)|notes?|languages?|(?:tiny|small|medium|large|huge|gargantuan) (?:humanoid|beast|animal|undead|monstrosity|construct|fiend|fey|aberration|monster|ooze|plant)\b.*)$/i;
const PLACE =
  /^(?:\d+[a-z]?[.):] |[a-z]\d+[.):]? )|\b(?:room|area|chamber|hall|chapter|page|table|appendix|encounters?|monsters|bestiary)\b/i;
/** Half a name, whose other half is in a heading or a table's title. */
const VARIETY =
  /^(?:lesser|intermediate|greater|small|large|huge|normal|common|young|adult|old|male|female|black|white|red|green|blue|brown|gr[ae]y|gold|fire|air|earth|water)$/i;
/** Two titles that were copied as one word. */
const RUN_TOGETHER = /(?<!Ma)\p{Ll}{2}\p{Lu}\p{Ll}/u;

const clean = (text: string): string =>
  trimMarks(
    trimMarks(text.replace(/^(?:#{1,6} ?)?(?:(?:name|monster|creature): )?/i, "").replace(BULLET, ""))
      .replace(TRAILING_COUNT, "")
      .replace(/\*+ /, " "),
  );
const wordsIn = (text: string): string[] => outsideBrackets(text).trim().split(/ +/);
/** A place's name or a stray field, such as "MOVE 120ft", is probably not the creature's. */
const looksWrong = (name: string): boolean =>
  PLACE.test(name) ||
  VARIETY.test(name) ||
  RUN_TOGETHER.test(name) ||
  /\d ?(?:ft|'|"|%|hp)|\dd\d|[=|:;]|^(?:level )?\d+$|^\(/i.test(outsideBrackets(name) || name);

/** The creature in "Under the bridge live 3 reed imps". */
function nameInSentence(sentence: string): Pick<Head, "name" | "isGuess"> {
  const counts = [...sentence.matchAll(COUNTED)];
  const last = counts.at(-1);
  const phrase = last ? sentence.slice(last.index + last[0].length) : "";
  const words = wordsIn(phrase);
  // A plural ends its phrase, so the last word of "3 imps sleep" is no part of the name.
  const runsOn =
    words.slice(0, -1).some((word) => /[^su']s$|men$|,$/i.test(word)) ||
    (/^an?$/i.test(last?.[1] ?? "") && /[^su']s$/.test(phrase));
  if (last && words.length <= 3 && !runsOn && !SENTENCE_WORD.test(phrase)) {
    const isArticle = /^(?:an?|the)$/i.test(last[1] ?? "");
    const opening = sentence.slice(0, last.index).trimEnd();
    const isSubject =
      /(?:^|\b(?:is|are|and|\w+ed by|led by|lives?|lurks?|sits?|stands?|sleeps?|waits?|lies?|holds?|contains?|home (?:to|of)|lair of)|[,:])$/i.test(
        opening,
      );
    const isPlace = /\b(?:in|on|at|under|behind|near|around|with|over|beside|(?<!ed )by|guard(?:s|ing)?)$/i.test(
      opening,
    );
    if (!isPlace || counts.length === 1)
      return { name: phrase, isGuess: isPlace || (isArticle && (!isSubject || words.length > 2)) };
  }
  const [proper] = /(?<= )\p{Lu}[\p{L}'-]+(?: (?:the |of )?\p{Lu}[\p{L}'-]+){0,3}$/u.exec(sentence) ?? [];
  const numbered = counts.findLast(([, word = ""]) => !/^(?:an?|the)$/i.test(word)) ?? counts[0];
  const rest = numbered ? sentence.slice(numbered.index + numbered[0].length) : sentence;
  const [plural] = /^(?:\S+ ){0,2}?\S*(?:[^\sau]s|men)\b/.exec(rest) ?? [];
  return { name: proper ?? plural ?? wordsIn(rest).slice(0, 2).join(" "), isGuess: true };
}

/** The name in the words that lead up to a stat line, on its own line. */
function nameOnLine(lines: readonly string[]): Head | null {
  const line = (lines.at(-1) ?? "").replace(/[([] ?$/, "");
  // A sentence may have wrapped on its way to the brackets.
  const above = lines.at(-2) ?? "";
  const wraps = line !== lines.at(-1) && !endsSentence(above) && !headingLevel(above) && !/^[\p{Lu}*-]/u.test(line);
  const lead = trimMarks((wraps ? `${above} ${line}` : line).slice(-300));
  const sentence = clean(lead.split(/(?<=(?:^|[^\d.]{3})[.!?:]) /).at(-1) ?? "");
  if (!/\p{L}/u.test(sentence) || NOT_A_NAME.test(sentence)) return null;
  const short = sentence.replace(LEADING_COUNT, "");
  const words = wordsIn(short);
  const isTitled = words.every((word) => /^(?:\P{Ll}|(?:of|the|and)$)/u.test(word));
  const isPhrase =
    !SENTENCE_WORD.test(outsideBrackets(short)) && !/ (?:the|\d+) /.test(short) && !/[^su']s \p{Ll}/u.test(short);
  const isName = isTitled ? words.length <= 7 : words.length <= 4 && isPhrase;
  const { name, isGuess } = isName ? { name: short, isGuess: false } : nameInSentence(sentence);
  // In "Imp. Small and green. AC 6" the name may be either.
  const followsTitle = isName && !isTitled && sentence !== clean(lead) && short === sentence;
  const isAll = isName && sentence === clean(lead);
  return {
    before: lines.slice(0, -1).join("\n"),
    name: titleCase(trimMarks(name)),
    after: isAll ? "" : line,
    level: headingLevel(line),
    isGuess: isGuess || followsTitle || looksWrong(name),
  };
}

/** Such as "Fierce and old", but not "Beast with Two Tails". */
const isPartSentence = (text: string): boolean =>
  SENTENCE_WORD.test(outsideBrackets(text)) && /\p{Lu}.* \p{Ll}+$/u.test(outsideBrackets(text).trim());

const SCORES = { heading: 16, besideFigures: 17, sure: 7 };

/** How much a line looks like a creature's name. 0 is not at all. */
function nameScore(line: string, before: string | undefined, isLast: boolean): number {
  if (line.length > 70 || !/\p{L}/u.test(line) || NOT_A_NAME.test(clean(line))) return 0;
  if (headingLevel(line)) return SCORES.heading;
  if (BULLET.test(line) && !isLast) return 0;
  if (/[.,;!?]["')]?$/.test(line) || SPECIAL.test(clean(line)) || /^=|\|/.test(line)) return 0;
  const name = clean(line);
  const isTitled = /^\p{Lu}/u.test(name) && !/ \p{Ll}{4}/u.test(name.replace(/[,(].*/, ""));
  if (isPartSentence(name)) return isLast ? 1 : 0;
  const isMixed = isTitled && /\p{Ll}/u.test(name);
  const standsAlone = endsSentence(before) || headingLevel(before) > 0;
  if (isLast && isTitled && (standsAlone || !isMixed) && !looksWrong(name)) return SCORES.besideFigures;
  if (!isMixed && !standsAlone && !isLast) return 0;
  return 1 + (isMixed ? 4 : 0) + (standsAlone ? 2 : 0) + (wordsIn(name).length <= 3 ? 3 : 0) + (isLast ? 3 : 0);
}

/** A name that is further than this from its figures, or on another page, may be some other title. */
const FURTHEST = 1200;

function nameAbove(lines: readonly string[]): Head {
  const last = lines.findLastIndex(Boolean);
  const scores = lines.map((line, index) => nameScore(line, lines[index - 1], index === last));
  const best = scores.reduce((most, score) => Math.max(most, score), 1);
  const found = scores.includes(best) ? scores.lastIndexOf(best) : lines.length;
  const line = lines[found] ?? "";
  const name = titleCase(clean(line).replace(headingLevel(line) ? "" : LEADING_COUNT, ""));
  const after = lines.slice(found + 1).join("\n");
  const rivals = [...scores.slice(found + 1), best < SCORES.heading ? (scores[found - 1] ?? 0) : 0];
  const hasRival = rivals.some((score) => score >= SCORES.sure);
  const isFar = (after.length > FURTHEST || /^(?:=|\d+$)|\|/m.test(after)) && !headingLevel(line);
  const isGuess = Boolean(name) && (best < SCORES.sure || hasRival || isFar || looksWrong(name));
  return { before: lines.slice(0, found).join("\n"), name, after, level: headingLevel(line), isGuess };
}

export function splitAtName(text: string): Head {
  const lines = text.split("\n");
  const [onLine, above] = [nameOnLine(lines), nameAbove(lines)];
  // "Imp" on a line of its own is a better name than a guess from the sentence below it.
  return onLine && !(onLine.isGuess && above.name && !above.isGuess && !/[([] ?$/.test(text.slice(-2)))
    ? onLine
    : above;
}
