import { Kernel } from "../../kernel.js";
import { type Random, shuffle } from "../../random.js";
import { rowCount, type SparseMatrix } from "../sparse.js";
import { type Bins, binColumns } from "./bins.js";
import { LEAF, type TreeEnsemble } from "./tree-ensemble.js";

interface TreeKernel {
  openTrees(...tables: number[]): void;
  startTree(rows: number, mostLeaves: number, bytes: number): void;
  findLeafSplits(columns: number, count: number, ridge: number, fewestRows: number): number;
  findSharedSplit(columns: number, count: number, leaves: number, ridge: number): number;
  moveRows(column: number, bytes: number): void;
}

export interface TreeShape {
  /** Whether a level has one split for all its leaves, scored on ordered statistics. */
  oblivious: boolean;
  depth: number;
  /** For a number of columns, the random parts to cut them into. Each level searches the next part. */
  parts(columns: number): number;
  /** The L2 penalty on leaf values. */
  ridge: number;
  /** Oblivious trees ignore it. */
  fewestRows: number;
}

/** The floats that a row has in `statistics`. `kernels/learners/trees.ts` says what they are. */
export const PLAIN_WIDTH = 4;
export const ORDERED_WIDTH = 16;
/** Leaf 0 holds the rows that a tree leaves out. */
export const ROOT = 1;

/** Grows the trees of every learner, a level at a time, from histograms of the values that are not zero. */
export class TreeBuilder {
  /** To be filled before `grow`. */
  readonly statistics: Float32Array;
  /** To be set to `ROOT` or 0 before `grow`, which leaves each row's leaf here. */
  readonly leafOf: Int32Array;
  /** The sums of `statistics` over each leaf. */
  readonly totals: Float32Array;
  readonly #call: TreeKernel;
  readonly #bins: Bins;
  readonly #shape: TreeShape;
  readonly #width: number;
  readonly #columns: Int32Array;
  readonly #winners: Int32Array;
  readonly #bestBins: Int32Array;
  readonly #childLeaves: Int32Array;
  readonly #roots: number[] = [];
  readonly #sides: number[] = [];
  readonly #numbers: number[] = [];
  readonly #children: number[] = [];
  #nodeOfLeaf: number[] = [];

  constructor(matrix: SparseMatrix, shape: TreeShape) {
    const rows = rowCount(matrix);
    const bins = binColumns(matrix);
    const width = shape.oblivious ? ORDERED_WIDTH : PLAIN_WIDTH;
    const leaves = ROOT + (shape.oblivious ? 2 ** shape.depth : Math.min(rows, 2 ** shape.depth));
    const kernel = new Kernel<TreeKernel>("learners");
    const data = [bins.columnBins, bins.binRows, bins.rows].map((table) => kernel.store(table));
    const columns = kernel.store(Int32Array.from(bins.sides.keys()));
    const perRow = [width, 1].map((words) => kernel.allocate(4 * words * rows));
    const perLeaf = [width, width, 1, 1, 8, 1, 1, 1].map((words) => kernel.allocate(4 * words * (leaves + 1)));
    kernel.call.openTrees(...data, ...perRow, ...perLeaf);
    const [statistics, leafOf] = perRow;
    const [totals, _running, _stamps, _touched, _scores, bestBins, winners, childLeaves] = perLeaf;
    const { buffer } = kernel;
    this.statistics = new Float32Array(buffer, statistics, width * rows);
    this.leafOf = new Int32Array(buffer, leafOf, rows);
    this.totals = new Float32Array(buffer, totals, width * leaves);
    this.#columns = new Int32Array(buffer, columns, bins.sides.length);
    this.#winners = new Int32Array(buffer, winners, leaves);
    this.#bestBins = new Int32Array(buffer, bestBins, leaves);
    this.#childLeaves = new Int32Array(buffer, childLeaves, leaves);
    this.#call = kernel.call;
    this.#bins = bins;
    this.#shape = shape;
    this.#width = width;
  }

  /** Adds a tree, and gives the number after its last leaf. Its values come from `setLeaves`. */
  grow(random: Random): number {
    const columns = shuffle(this.#columns, random);
    const parts = Math.max(1, Math.round(this.#shape.parts(columns.length)));
    const root = this.#addNode();
    this.#roots.push(root);
    this.#nodeOfLeaf = [LEAF, root];
    this.#call.startTree(this.leafOf.length, this.#winners.length, 4 * this.#width);
    // A level that splits nothing does not count; a whole round of them ends the tree.
    for (
      let depth = 0, fruitless = 0, part = 0;
      depth < this.#shape.depth && fruitless < parts;
      part = (part + 1) % parts
    ) {
      const [from, to] = [part, part + 1].map((edge) => Math.floor((edge * columns.length) / parts));
      const winners = this.#findSplits(columns.byteOffset + 4 * from, to - from);
      this.#split(this.#winners.subarray(0, winners));
      if (winners > 0) depth++;
      fruitless = winners > 0 ? 0 : fruitless + 1;
    }
    return this.#nodeOfLeaf.length;
  }

  setLeaves(leafValue: (leaf: number) => number): void {
    for (let leaf = ROOT; leaf < this.#nodeOfLeaf.length; leaf++)
      this.#numbers[this.#nodeOfLeaf[leaf]] = leafValue(leaf);
  }

  ensemble(bias: number): TreeEnsemble {
    return {
      roots: new Int32Array(this.#roots),
      sides: new Int32Array(this.#sides),
      numbers: new Float32Array(this.#numbers),
      children: new Int32Array(this.#children),
      bias,
    };
  }

  #addNode(): number {
    this.#numbers.push(0);
    this.#children.push(0);
    return this.#sides.push(LEAF) - 1;
  }

  #findSplits(columns: number, count: number): number {
    const { oblivious, ridge, fewestRows } = this.#shape;
    if (!oblivious) return this.#call.findLeafSplits(columns, count, ridge, fewestRows);
    const end = this.#nodeOfLeaf.length;
    const bin = this.#call.findSharedSplit(columns, count, end, ridge);
    if (bin < 0) return 0;
    this.#bestBins.fill(bin);
    for (let leaf = ROOT; leaf < end; leaf++) this.#winners[leaf - ROOT] = leaf;
    return end - ROOT;
  }

  /** A leaf that splits keeps its near rows, so only the far ones, which are few, need to move. */
  #split(leaves: Int32Array): void {
    const { sides, columnOfBin, thresholds } = this.#bins;
    const width = this.#width;
    const columns = new Set<number>();
    for (const leaf of leaves) {
      const bin = this.#bestBins[leaf];
      const node = this.#nodeOfLeaf[leaf];
      const near = this.#addNode();
      this.#sides[node] = sides[columnOfBin[bin]];
      this.#numbers[node] = thresholds[bin];
      this.#children[node] = near;
      this.#nodeOfLeaf[leaf] = near;
      this.#childLeaves[leaf] = this.#nodeOfLeaf.push(this.#addNode()) - 1;
      columns.add(columnOfBin[bin]);
    }
    for (const column of columns) this.#call.moveRows(column, 4 * width);
    for (const leaf of leaves) {
      const child = this.#childLeaves[leaf];
      for (let lane = 0; lane < width; lane++) this.totals[leaf * width + lane] -= this.totals[child * width + lane];
      this.#childLeaves[leaf] = 0;
    }
  }
}
