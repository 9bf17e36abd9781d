// Finds every function in src/ that writes to the world, or that hands over a change for another to write.
import ts from "typescript";

export interface Source {
  /** Below src/. */
  path: string;
  text: string;
}

/** The machinery that all actions go through. To call a function there that writes is to write. */
const MACHINERY = /^table\/(changes\/|cards\/(post|report-card)\.ts|gm-jobs\.ts)/;

const WRITES =
  /^(update|create|write|advance|(un)?setFlag|toggleStatusEffect|(create|update|delete)(Embedded)?Documents)$/;

function writesItself(node: ts.Node): boolean {
  const name = node.name?.getText();
  if (ts.isMethodDeclaration(node) && name === "deliveries") return true;
  if (ts.isObjectLiteralExpression(node.parent ?? node) && name === "describe") return true;
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return false;
  const [method, { length }] = [node.expression.name.text, node.arguments];
  if (method === "push") return node.expression.expression.getText().endsWith("costs");
  // Unlike a Map's, a document's `delete` takes no argument, and a setting's `set` takes one.
  return WRITES.test(method) || (method === "delete" && length === 0) || (method === "set" && length === 1);
}

/** The method or outermost function that a node is in. Each member of a table, such as `actions`, is its own. */
function ownerOf(node: ts.Node): string {
  let names: string[] = [];
  for (let each = node; each; each = each.parent) {
    if (ts.isClassElement(each) && ts.isClassLike(each.parent) && ts.isFunctionLike(each))
      return each.name?.getText() ?? "constructor";
    if (ts.isClassLike(each)) break;
    if (ts.isFunctionLike(each)) names = [];
    if (each.name && !ts.isPropertyAccessExpression(each)) names.unshift(each.name.getText());
  }
  return names.filter((name) => !/^(DEFAULT_OPTIONS|actions|commands|describe)$/.test(name)).join(".");
}

/** `calls` is the function that is called there, or "" for a write of its own. */
function sitesIn({ path, text }: Source) {
  const sites: { path: string; owner: string; calls: string }[] = [];
  function visit(node: ts.Node): void {
    const callee = ts.isCallExpression(node) && ts.isIdentifier(node.expression) ? node.expression.text : undefined;
    const calls = writesItself(node) ? "" : callee;
    if (calls !== undefined) sites.push({ path, owner: ownerOf(node), calls });
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  return sites;
}

/** Each as "<file> <function>". */
export function writersIn(sources: Source[]): string[] {
  const sites = sources.flatMap(sitesIn);
  const machinery = sites.filter(({ path }) => MACHINERY.test(path));
  const exported = (name: string) =>
    sources.some(({ path, text }) => MACHINERY.test(path) && new RegExp(`export [a-z ]+ ${name}\\b`).test(text));
  const writing = new Set([""]);
  for (let size = 0; size < writing.size;) {
    size = writing.size;
    for (const { owner, calls } of machinery) if (writing.has(calls)) writing.add(owner);
  }
  const writers = sites.filter(
    ({ path, calls }) => !MACHINERY.test(path) && writing.has(calls) && (!calls || exported(calls)),
  );
  return [...new Set(writers.map(({ path, owner }) => `${path.replace(/^games\/|\.ts$/g, "")} ${owner}`))];
}
