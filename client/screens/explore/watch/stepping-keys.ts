const CLICKER_STRIDES: Record<string, number> = { PageDown: 1, PageUp: -1 };
const ARROW_STRIDES: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/**
 * How many steps a key asks for. A field keeps its arrows but not a clicker's keys, or the first
 * click after choosing an example would choose another.
 */
export function strideOf({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): number {
  if (altKey || ctrlKey || metaKey || !(target instanceof Element)) return 0;
  if (target.closest('dialog')) return 0;
  const arrowStride = target.matches('input, select') ? undefined : ARROW_STRIDES[key];
  return CLICKER_STRIDES[key] ?? arrowStride ?? 0;
}
