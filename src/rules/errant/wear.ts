export const QUALITY = { destroyed: 0, shoddy: 1, average: 2, masterwork: 3 } as const;
