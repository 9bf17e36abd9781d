import { createHash } from "node:crypto";

/** Stands in for `Math.random` and `crypto.getRandomValues`. The same seed gives the same numbers. */
export function chanceFrom(seed: string) {
  let drawn = 0;
  const bytes = (outputLength: number) =>
    createHash("shake128", { outputLength }).update(`${seed} ${drawn++}`).digest();
  return {
    random: (): number => bytes(4).readUInt32BE() / 2 ** 32,
    getRandomValues<List extends ArrayBufferView>(list: List): List {
      new Uint8Array(list.buffer, list.byteOffset).set(bytes(list.byteLength));
      return list;
    },
  };
}

export type Chance = ReturnType<typeof chanceFrom>;
