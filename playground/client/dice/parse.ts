import { Die, FunctionTerm, INNER, NumericTerm, OperatorTerm, ParentheticalTerm } from "./terms.ts";
import type { RollTerm } from "./terms.ts";

const MODIFIER = /k[hl]?\d*|cs(?:[<>]=?|=)?\d+/g;
const DICE = new RegExp(`^(\\d*)d([1-9]\\d*)((?:${MODIFIER.source})*)`, "i");

/** Reads the part of Foundry's dice notation that the playground knows, and throws on the rest. */
export function parseFormula(formula: string): RollTerm[] {
  let rest = formula.trim();

  function take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  }

  function fail(): never {
    throw new Error(`The playground cannot read the formula "${formula}" at ${rest ? `"${rest}"` : "its end"}.`);
  }

  function group(name: string): RollTerm {
    const term = name ? new FunctionTerm({ fn: name }) : new ParentheticalTerm({});
    do term[INNER].push(expression());
    while (name && take(/^,/));
    return take(/^\)/) ? term : fail();
  }

  function operand(): RollTerm {
    const dice = take(DICE);
    if (dice) {
      const modifiers = dice[3]?.toLowerCase().match(MODIFIER) ?? [];
      return new Die({ number: dice[1] ? Number(dice[1]) : 1, faces: Number(dice[2]), modifiers });
    }
    const number = take(/^\d+(\.\d+)?/);
    return number ? new NumericTerm({ number: Number(number[0]) }) : group((take(/^([a-z]*)\(/i) ?? fail())[1] ?? "");
  }

  function expression(): RollTerm[] {
    const terms: RollTerm[] = [];
    for (;;) {
      for (let sign; (sign = take(/^[+-]/));) terms.push(new OperatorTerm({ operator: sign[0] }));
      const term = operand();
      const flavor = take(/^\[([^\]]*)\]/);
      if (flavor) term.options.flavor = flavor[1];
      terms.push(term);
      const operator = take(/^[-+*/]/);
      if (!operator) return terms;
      terms.push(new OperatorTerm({ operator: operator[0] }));
    }
  }

  const terms = rest ? expression() : [];
  return rest ? fail() : terms;
}
