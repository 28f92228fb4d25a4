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

/** Shares strings and whatever is frozen, so that a hall's copies of a lesson cost nothing. */
export function copyOf<Value>(value: Value): Value {
  if (!isTree(value) || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  // Node 20 gives a spread copy that later gains a key a shape of its own, which slows its readers.
  const copy: Tree = Object.assign({}, value);
  for (const key in copy) if (isTree(copy[key])) copy[key] = copyOf(copy[key]);
  return copy as Value;
}

function canBecome(old: unknown, value: unknown): boolean {
  if (!isTree(old) || !isTree(value)) return false;
  return Array.isArray(old) === Array.isArray(value) && !Object.isFrozen(old);
}

/** Gives one key of `copy` its new value, and adds the change, if there is one, to the patch. */
function update(
  copy: Tree,
  key: string | number,
  value: unknown,
  patch?: Patch,
): Patch | undefined {
  if (key === '__proto__') return patch;
  let change: Patch[string] | undefined;
  if (canBecome(copy[key], value)) {
    change = updateCopy(copy[key] as Tree, value as Tree);
  } else {
    copy[key] = copyOf(value);
    change = value === undefined ? [] : isTree(value) ? [value] : (value as Patch[string]);
  }
  if (change !== undefined) (patch ??= {})[key] = change;
  return patch;
}

/** Makes `copy` equal to `latest`, in place, and returns the patch that does the same, if any. */
export function updateCopy(copy: object, latest: object): Patch | undefined {
  const [old, fresh] = [copy as Tree, latest as Tree];
  let patch: Patch | undefined;
  if (Array.isArray(latest)) {
    for (let index = 0; index < latest.length; index++) {
      if (old[index] !== latest[index]) patch = update(old, index, latest[index], patch);
    }
    return old.length === latest.length ? patch : update(old, 'length', latest.length, patch);
  }
  for (const key in fresh) {
    if (old[key] !== fresh[key]) patch = update(old, key, fresh[key], patch);
  }
  for (const key in old) {
    const isGone = old[key] !== undefined && !Object.hasOwn(fresh, key);
    if (isGone) patch = update(old, key, undefined, patch);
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
