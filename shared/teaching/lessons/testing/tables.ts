export function sizesOf(lesson, algorithm) {
  const { min, max } = lesson.seats(algorithm);
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

/** The usual set-up, and every value of the axis; at a large table, the axis's two ends. */
export function placesOf(lesson, algorithm, seats) {
  const values = lesson.axis?.values(algorithm, seats) ?? [];
  return [
    undefined,
    ...(seats <= 8 ? values : new Set([...values.slice(0, 1), ...values.slice(-1)])),
  ];
}
