// The run in progress, from format 1 to format 2.
import { dataIn, isData, valueAt, type Step } from "../../table/migration/steps.ts";

export const roundsInSeconds: Step = {
  Setting({ value }, { type }) {
    for (const test of type === "run" ? dataIn(valueAt(value, "tests")) : []) {
      if (typeof test.minutes !== "number") continue;
      test.seconds = test.minutes * 60;
      delete test.minutes;
    }
  },
};

/** A card that was undone now waits again. In format 1 it did not, which is now called withdrawn. */
export const withdrawUndoneCards: Step = {
  once: true,
  Setting({ value }, { type }) {
    if (type !== "run" || !isData(value)) return;
    const entries = dataIn(value.entries);
    const withdrawn = [...Map.groupBy(entries, ({ card }) => card)].flatMap(([card, own]) => {
      const { kind, name, secret, undone } = own.at(-1) ?? {};
      if (typeof card !== "string" || !undone || (kind !== "fumble" && kind !== "mistakes")) return [];
      return {
        id: `a${own.length.toString(36).padStart(2, "0")}${card.slice(3)}`,
        kind: "withdrawn",
        card,
        name,
        secret,
      };
    });
    if (withdrawn.length) value.entries = [...entries, ...withdrawn];
  },
};
