/**
 * Runs in the GM's page: what a world comes to once it is open, through public names alone. A saved world keeps its
 * own copy, so this must go on giving the same answers in every later release. It may give more.
 */
export function meaningOf() {
  const byId = (documents, describe) => Object.fromEntries(documents.map((each) => [each.id, describe(each)]));
  const named = ({ name, type, sheet, effects }) => ({
    name,
    type,
    sheet: sheet.constructor.name,
    effects: effects.map(({ name }) => name),
  });
  return {
    alarm: { pool: game.errantry.alarm.pool, level: game.errantry.alarm.level },
    company: game.errantry.company.members.map(({ name }) => name),
    turns: game.errantry.company.turns,
    actors: byId(game.actors, (actor) => ({
      ...named(actor),
      hp: actor.system.hp ?? null,
      attributes: actor.system.attributes ?? actor.system.stats ?? null,
      items: byId(actor.items, named),
    })),
    items: byId(game.items, named),
    messages: byId(game.messages, ({ type, rolls, system }) => ({
      type,
      success: system.success ?? null,
      rolls: rolls.map((roll) => [roll.constructor.name, roll.total]),
    })),
    combatants: byId(game.combats, ({ turns }) => turns.map(({ name }) => name)),
    macros: game.macros.map(({ name }) => name),
    journal: game.journal.map(({ name }) => name),
  };
}
