/** Whether every player may read it. */
export const isOpenToAll = ({ ownership }: Item.Implementation | JournalEntry.Implementation): boolean =>
  (ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
