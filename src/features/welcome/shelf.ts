// The adventures that the welcome card offers. Their captions are not in the index that comes with the world.
import type { Dependency } from "../../table/cards/card.ts";
import { adventurePack, type AdventureFlags } from "../adventures/import.ts";

export interface Listing {
  readonly _id: string;
  readonly name?: string;
  readonly caption?: string;
  readonly flags?: { readonly errantry?: Partial<AdventureFlags> };
}

let listings: readonly Listing[] = [];

export const adventuresOf = (gameId: string): Listing[] =>
  listings.filter(({ flags }) => flags?.errantry?.game === gameId);

/** The index is read when a card first depends on it. */
export const SHELF: Dependency = {
  setting: {
    watch(listener): void {
      const read = async (): Promise<void> => {
        listings = (await adventurePack().getIndex({ fields: ["caption", "flags"] })).contents;
        listener();
      };
      void read();
    },
  },
};
