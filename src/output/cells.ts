export type Cell = string | number | null;

/** Excel holds 32,767 characters in a cell, and spills a longer one of a CSV file into new rows. */
const LONGEST_CELL = 32_000;

export function fitCell(cell: Cell): Cell {
  const isLong = typeof cell === "string" && cell.length > LONGEST_CELL;
  return isLong ? `${cell.slice(0, LONGEST_CELL).toWellFormed()}…` : cell;
}
