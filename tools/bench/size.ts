import { sizes, type Figure } from "../lib/figures.ts";

export default async (): Promise<Figure[]> => sizes();
