import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync, unlinkSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {};
}

/**
 * Compares the lockfile with npm's own record of what it installed. File times would mislead after a checkout.
 * @param {string} root
 * @returns {boolean}
 */
export function dependenciesAreCurrent(root) {
  const installed = packagesIn(join(root, "node_modules", ".package-lock.json"));
  return Object.entries(packagesIn(join(root, "package-lock.json"))).every(
    ([path, { version, optional }]) =>
      path === "" || (installed[path] ? installed[path].version === version : optional),
  );
}

/**
 * @param {string} root
 * @returns {void}
 */
export function installDependencies(root) {
  if (dependenciesAreCurrent(root)) return;
  const modules = join(root, "node_modules");
  // npm ci would empty the folder behind a link, which belongs to another checkout.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(modules);
  console.log("Installing dependencies…");
  // With scripts, npm would run "prepare" and so build once for nothing.
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", {
    cwd: root,
    shell: true,
    stdio: "inherit",
  });
  if (status !== 0) throw new Error("Could not install the dependencies: npm ci failed, as shown above.");
}
