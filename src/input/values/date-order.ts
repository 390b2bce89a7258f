import { StarsiftError } from "../../errors.js";
import { type ReadContext, type Row, rowPlace } from "../formats/table.js";
import type { DateOrder } from "../options.js";
import { cellText, quoted } from "./cell.js";
import { orderShown } from "./dates.js";

const ADVICE = "Pass --date-order day-first or --date-order month-first.";

/** Decides once for a file whether 03/04/2026 is in April or March. */
export class DateOrderReader {
  private order: DateOrder | undefined;
  private doubtful: { number: number; cell: unknown } | undefined;

  constructor(
    private readonly context: ReadContext,
    /** What the platform or the language of the header suggests. */
    private readonly customary: DateOrder | undefined,
  ) {
    this.order = context.options.dateOrder;
  }

  /** Whether dates have been seen that only later rows could settle. */
  get undecided(): boolean {
    return !this.order && this.doubtful !== undefined;
  }

  learn({ number, cells }: Row, column: string): void {
    if (this.order) return;
    const cell = cells.get(column);
    const shown = orderShown(cell);
    if (shown === "either") this.doubtful ??= { number, cell };
    else if (shown) this.settle(shown);
  }

  /** The order in which to read a row's date. */
  orderFor(row: Row, column: string): DateOrder {
    this.learn(row, column);
    if (this.order || !this.doubtful) return this.order ?? "day-first";
    const { number, cell } = this.doubtful;
    // No country that writes the month first separates with stops.
    const order = /^\s*\d+\./.test(cellText(cell)) ? "day-first" : this.customary;
    if (order) return this.settle(order);
    const place = rowPlace(this.context.name, number);
    throw new StarsiftError("DATE_AMBIGUOUS", `${place}: ${quoted(cell)} could be day-first or month-first. ${ADVICE}`);
  }

  /** Refuses an unreadable date that shows the file to mix both orders, unless the user has chosen. */
  checkConflict(cell: unknown, number: number): void {
    if (this.context.options.dateOrder || !orderShown(cell)) return;
    const cause = `${quoted(cell)} is ${orderShown(cell)}, but other dates are ${this.order}`;
    throw new StarsiftError("DATE_AMBIGUOUS", `${rowPlace(this.context.name, number)}: ${cause}. ${ADVICE}`);
  }

  private settle(order: DateOrder): DateOrder {
    this.context.note(`dates are read ${order} (--date-order overrides this).`);
    this.order = order;
    return order;
  }
}
