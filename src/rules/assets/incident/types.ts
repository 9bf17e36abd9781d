export const COUNTERMEASURES = ["obstacle", "harder", "guard", "description"] as const;
export type CountermeasureKind = (typeof COUNTERMEASURES)[number];
