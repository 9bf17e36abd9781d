/** Each of Foundry's links and inline rolls needs a bracket straight after something. An unseen word joiner parts them. */
export const defused = (text: string): string => text.replaceAll("[", "\u2060[");
