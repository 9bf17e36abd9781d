/** Gives a new actor's token a bar that its type has, and shows it to its owners. */
export function chooseBars(actor: Actor.Implementation, { prototypeToken: given }: Actor.CreateData): void {
  const { bar = [], value = [] } = CONFIG.Actor.trackableAttributes[actor.type] ?? {};
  const tracked = [...bar, ...value];
  const { attribute } = actor.prototypeToken.bar1;
  actor.updateSource({
    prototypeToken: {
      displayBars: given?.displayBars ?? CONST.TOKEN_DISPLAY_MODES.OWNER,
      bar1: { attribute: attribute && !tracked.includes(attribute) ? (tracked[0] ?? attribute) : attribute },
    },
  });
}
