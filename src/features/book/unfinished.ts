// A GM's user is marked while they import, so that an import that is cut short can be announced.
import { t } from "../../foundry/i18n.ts";
import { atTheDesk } from "../../table/gm-desk.ts";
import { attempt, notify } from "../../table/input.ts";

async function mark(user: User.Implementation, importsBook: boolean): Promise<void> {
  const update: object = { flags: { errantry: { importsBook } } };
  await user.update(update, { render: false });
}

const marked = (): User.Implementation[] =>
  game.users.filter((user) => user.isGM && user.flags.errantry?.importsBook === true);

/** For work at the desk. An import that throws has said so itself. */
export async function whileMarked(write: () => Promise<void>): Promise<void> {
  await mark(game.user, true);
  try {
    await write();
  } finally {
    await mark(game.user, false);
  }
}

/** An import holds the desk, so a mark that is found from there is one that was left behind. */
function announce(): void {
  if (!game.user.isGM || !marked().length) return;
  const tell = async (): Promise<void> => {
    const users = marked();
    if (users.length) notify("warn", t("Book.cutShort"), { permanent: true });
    for (const user of users) await mark(user, false);
  };
  void attempt(() => atTheDesk(tell));
}

export function watchForUnfinished(): void {
  announce();
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected) announce();
  });
}
