export function sizesOf(lesson, algorithm) {
  const { min, max } = lesson.seats(algorithm);
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}
