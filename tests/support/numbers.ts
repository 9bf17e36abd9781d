/** Makes a property test try the same cases on every run. */
export const SEEDED = { seed: 20_612, numRuns: 300 };

/** Every whole number from `min` to `max`, both included. */
export const range = (min: number, max: number): number[] => Array.from({ length: max - min + 1 }, (_, i) => min + i);
