import type { Generation } from "../../protocol.ts";

/** Which Foundry this page stands in for. The server refuses a page that asks for any other. */
export const generation: Generation = new URLSearchParams(location.search).get("generation") === "13" ? 13 : 14;
