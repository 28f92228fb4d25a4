/** A log names only what it has introduced; anything else means that it is damaged. */
export function known<Key, Value>(values: Map<Key, Value> | undefined, key: Key): Value {
  const value = values?.get(key);
  if (value === undefined) throw new Error(`The log refers to an unknown ${String(key)}`);
  return value;
}
