/** What a release adds to the manifest. Foundry polls `manifest` for updates, so that one names no version. */
export function releaseStamp(tag = "", repository = ""): Record<"version" | "url" | "manifest" | "download", string> {
  const version = /^v(\d+\.\d+\.\d+)$/.exec(tag)?.[1];
  if (!version) throw new Error(`The tag must look like v1.2.3, not "${tag}".`);
  const url = /^(https:\/\/[^/\s]+\/[\w.-]+\/[\w.-]+?)(\.git)?\/?$/.exec(repository)?.[1];
  if (!url) throw new Error(`The repository must look like https://HOST/OWNER/NAME, not "${repository}".`);
  return {
    version,
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/errantry.zip`,
  };
}
