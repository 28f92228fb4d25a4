/**
 * What has changed in an object or an array, key by key. A key's change is its new primitive value,
 * `[value]` for a new object or array, `[]` if it is gone, or a patch for the value that it has.
 * An array that grows or shrinks has a change of `length`.
 */
export interface Patch {
  [key: string]: string | number | boolean | null | [] | [object] | Patch;
}

type Tree = Record<string | number, unknown>;

function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null;
}

/** Unlike `structuredClone`, this shares strings, so that a hall's copies of a text cost nothing. */
export function copyOf<Value>(value: Value): Value {
  if (!isTree(value)) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy: Tree = { ...value };
  for (const key in copy) if (isTree(copy[key])) copy[key] = copyOf(copy[key]);
  return copy as Value;
}

function updateKey(copy: Tree, key: string | number, value: unknown): Patch[string] | undefined {
  const old = copy[key];
  if (old === value || key === '__proto__') return undefined;
  if (isTree(old) && isTree(value) && Array.isArray(old) === Array.isArray(value)) {
    return updateCopy(old, value);
  }
  copy[key] = copyOf(value);
  if (value === undefined) return [];
  return isTree(value) ? [value] : (value as Patch[string]);
}

/** Makes `copy` equal to `latest`, in place, and returns the patch that does the same, if any. */
export function updateCopy(copy: object, latest: object): Patch | undefined {
  let patch: Patch | undefined;
  function update(key: string | number, value: unknown): void {
    const change = updateKey(copy as Tree, key, value);
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  if (Array.isArray(latest)) {
    for (let index = 0; index < latest.length; index++) update(index, latest[index]);
    update('length', latest.length);
  } else {
    for (const key in latest) update(key, (latest as Tree)[key]);
    for (const key in copy) if (!Object.hasOwn(latest, key)) update(key, undefined);
  }
  return patch;
}

/** Gives a new value, which shares with the old one every part that has not changed. */
export function applyPatch<Value extends object>(value: Value, patch: Patch): Value {
  const next = (Array.isArray(value) ? [...value] : { ...value }) as Tree;
  for (const [key, change] of Object.entries(patch)) {
    if (!isTree(change)) next[key] = change;
    else if (!Array.isArray(change)) next[key] = applyPatch(next[key] as object, change);
    else if (change.length > 0) next[key] = change[0];
    else delete next[key];
  }
  return next as Value;
}
