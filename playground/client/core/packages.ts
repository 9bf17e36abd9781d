/** Loads what the manifests list: the system's files first, and then each module's. */
import type { Data, PackageManifest, World } from "../../protocol.ts";
import { Collection } from "./collection.ts";
import { CORE_STRINGS, i18n } from "./i18n.ts";
import { expandObject, mergeObject } from "./utils.ts";

export interface Module extends PackageManifest {
  active: boolean;
}

export interface Package extends PackageManifest {
  /** Where its files are served. */
  root: string;
  /** The cascade layer of a style that names none. */
  layer: string;
}

export function packagesOf({ manifest, modules }: World): Package[] {
  return [
    { ...manifest, root: `/systems/${manifest.id}/`, layer: "system" },
    ...modules.map((module) => ({ ...module, root: `/modules/${module.id}/`, layer: "modules" })),
  ];
}

/** `game.modules`. Each module that the server hosts is active. */
export function listModules({ modules }: World): Collection<Module> {
  return new Collection(modules.map((module) => [module.id, { ...module, active: true }]));
}

export async function fetchStrings(packages: Package[]): Promise<Data> {
  const strings = mergeObject({}, CORE_STRINGS);
  for (const { root, languages = [] } of packages) {
    for (const { path } of languages.filter(({ lang }) => lang === i18n.lang)) {
      const response = await fetch(root + path);
      if (!response.ok) throw new Error(`There is no language file at ${root}${path}.`);
      mergeObject(strings, expandObject((await response.json()) as Data));
    }
  }
  return strings;
}

/** A style whose layer is null goes in none. */
export function loadStyles(packages: Package[]): Promise<void> {
  const rules = packages.flatMap(({ root, layer: usual, styles = [] }) =>
    styles.map((style) => {
      const { src, layer = usual } = typeof style === "string" ? { src: style } : style;
      return `@import "${root}${src}"${layer === null ? "" : ` layer(${layer})`};`;
    }),
  );
  return new Promise((resolve, reject) => {
    const element = document.createElement("style");
    element.textContent = rules.join("\n");
    element.onload = (): void => {
      resolve();
    };
    element.onerror = (): void => {
      reject(new Error(`A style that a manifest lists did not load: ${rules.join(" ")}`));
    };
    document.head.append(element);
  });
}

export async function importScripts(packages: Package[]): Promise<void> {
  for (const { root, esmodules = [] } of packages) {
    for (const path of esmodules) await import(/* @vite-ignore */ root + path);
  }
}
