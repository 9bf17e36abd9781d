// A value follows its maximum down. Every client shows it so at once. The stored value follows by a change of its own,
// so that it does not spring back with the maximum, and so that an undo plays the fall in its place.
import { maximaOf } from "../models/system.ts";
import { keyOfPlace, type Calculate, type Place, type StoredEdit } from "./edits.ts";
import { inForce, recordOf } from "./record.ts";
import { holdingsOf } from "./writer.ts";

export const atMost: Calculate = (numbers, most) => numbers.map((number) => Math.min(number, most));

/** By place, the maximum that the latest change to name one was made under. */
function recordedMaxima(actor: Actor.Implementation): Map<string, number> {
  const named = (edit: StoredEdit): [string, number][] => {
    if ("add" in edit) return edit.range?.max === undefined ? [] : [[keyOfPlace(edit), edit.range.max]];
    const places = "calculate" in edit && edit.calculate === "atMost" ? edit.places : [];
    return places.map((place) => [keyOfPlace(place), "amount" in edit ? edit.amount : 0]);
  };
  return new Map(inForce(recordOf(actor)).flatMap(({ edits }) => edits.flatMap(named)));
}

/** An edit for each value that is above its maximum, or that an undo could bring above it. */
export function lowerings(actor: Actor.Implementation): StoredEdit[] {
  const { now } = holdingsOf(actor);
  const recorded = recordedMaxima(actor);
  return [actor, ...actor.items].flatMap((document) =>
    Object.entries(maximaOf(document)).flatMap(([path, most]) => {
      const place: Place = document === actor ? { path } : { item: document.id ?? "", path };
      const highest = Math.max(Number(now(place)), recorded.get(keyOfPlace(place)) ?? 0);
      return highest > most ? { calculate: "atMost", places: [place], amount: most, orRefuse: "" } : [];
    }),
  );
}
