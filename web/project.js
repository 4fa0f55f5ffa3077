// Finds the project's page, which the site links to.

/**
 * The address, safe to put in a quoted attribute, or nothing if none is configured.
 * @param {string} manifest The text of `Cargo.toml`. @param {Record<string, string | undefined>} environment
 */
export function projectAddress(manifest, environment) {
  const address = environment.BAEM_PROJECT_URL || /^repository\s*=\s*"(.*?)"/m.exec(manifest)?.[1];
  if (!address) return "";
  if (!/^https?:\/\//.test(address)) throw new Error(`the project's page must be an http or https address, and not ${address}`);
  return new URL(address).href.replaceAll("&", "&amp;").replaceAll('"', "%22");
}
