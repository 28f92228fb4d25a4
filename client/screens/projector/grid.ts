/** A cell's width to its height: room for "34 ✓". */
const SHAPE = 1.8;

/** The largest cells, up to `tallest`, of which `count` fit in the box. */
export function fitGrid(
  count: number,
  box: { width: number; height: number },
  tallest: number,
): { columns: number; cellHeight: number } {
  let best = { columns: 1, cellHeight: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const cellHeight = Math.min(tallest, box.height / rows, box.width / columns / SHAPE);
    if (cellHeight >= best.cellHeight) best = { columns, cellHeight };
  }
  return best;
}
