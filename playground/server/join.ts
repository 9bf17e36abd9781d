/** The way in that Foundry has: its status address and its join page. Who has joined is then kept in the address. */
import type { Generation, Manifest } from "../protocol.ts";
import type { Reply } from "./files.ts";
import type { Table } from "./table.ts";

const escape = (text: string): string => text.replaceAll(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function statusReply(table: Table, generation: Generation, { id, version }: Manifest): Reply {
  const users = table.activeUserIds().length;
  const status = { active: true, version: String(generation), system: id, systemVersion: version, users };
  return { status: 200, type: "application/json", body: JSON.stringify(status) };
}

/** v13 lists the users, and those who are logged in cannot be picked. From 14.367 the name is typed. */
function userField(table: Table, generation: Generation): string {
  if (generation === 14) return `<input name="username" autocomplete="username" required />`;
  const active = table.activeUserIds();
  const options = table
    .seats()
    .map(({ id, name }) => `<option value="${id}"${active.includes(id) ? " disabled" : ""}>${escape(name)}</option>`);
  return `<select name="userid" required><option value=""></option>${options.join("")}</select>`;
}

export function joinPage(table: Table, generation: Generation, refusal?: string): Reply {
  const body = `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="color-scheme" content="light dark" />
<title>Join the playground</title>
<link rel="icon" href="data:," />
<style>
  form { display: grid; gap: 12px; max-width: 320px; margin: 20vh auto; font: 16px system-ui, sans-serif; }
  label { display: grid; gap: 4px; }
  input, select, button { padding: 6px; font: inherit; }
</style>
<form id="join-game" method="post">
  <h1>Join the playground</h1>
  <label>User ${userField(table, generation)}</label>
  <label>Password <input type="password" name="password" autocomplete="current-password" /></label>
  <button type="submit" name="join">Join Game Session</button>
  <div id="notifications">${refusal ? `<p class="notification error" role="alert">${escape(refusal)}</p>` : ""}</div>
</form>
</html>`;
  return { status: 200, type: "text/html; charset=utf-8", body };
}

export function logIn(table: Table, generation: Generation, form: URLSearchParams): Reply {
  const seat = table.seats().find(({ id, name }) => id === form.get("userid") || name === form.get("username"));
  if (!seat) return joinPage(table, generation, "There is no such user.");
  const password = table.users().find(({ _id }) => _id === seat.id)?.password ?? "";
  if (password !== form.get("password")) return joinPage(table, generation, `That is not ${seat.name}’s password.`);
  return { status: 303, type: "text/plain", body: "", location: `/game?user=${seat.handle}&generation=${generation}` };
}
