import type { Kernel } from "../kernel.js";

/** The fixed-point value that stands for 1 in `kernels/network`. */
export const ONE = 2048;

/** The functions of `kernels/network`. All arguments are addresses, counts or strides in bytes. */
export type NetworkKernel = Kernel<
  Record<"packWeights" | "multiply" | "rectify" | "stepCells" | "sumRows", (...values: number[]) => void>
>;

/** An 8-bit matrix with a scale for each output, held in a kernel's memory. */
export class DenseLayer {
  readonly inputs: number;
  readonly outputs: number;
  readonly #kernel: NetworkKernel;
  readonly #weights: number;
  readonly #scales: number;
  readonly #biases: number;

  constructor(kernel: NetworkKernel, arrays: Record<string, ArrayBufferView>, name: string) {
    const weights = arrays[`${name}.weights`];
    const scales = arrays[`${name}.scales`] as Float32Array;
    this.outputs = scales.length;
    this.inputs = weights.byteLength / this.outputs;
    this.#kernel = kernel;
    this.#weights = kernel.allocate(2 * weights.byteLength + 4 * this.outputs);
    kernel.call.packWeights(kernel.store(weights), this.inputs, this.outputs, this.#weights);
    this.#scales = kernel.store(scales.map((scale) => scale / ONE));
    this.#biases = kernel.store(arrays[`${name}.biases`] ?? new Float32Array(0));
  }

  /** Writes input × weights + bias. A layer may have several biases, one for each condition. */
  apply(input: number, stride: number, rows: number, output: number, condition = 0): void {
    this.#multiply(input, stride, rows, this.#biases + condition * this.outputs * 4, 0, output);
  }

  /** Adds input × weights to what `output` holds. */
  accumulate(input: number, stride: number, rows: number, output: number): void {
    this.#multiply(input, stride, rows, output, this.outputs * 4, output);
  }

  #multiply(input: number, stride: number, rows: number, addend: number, addendStride: number, output: number): void {
    this.#kernel.call.multiply(
      input,
      stride,
      rows,
      this.inputs,
      this.outputs,
      this.#weights,
      this.#scales,
      addend,
      addendStride,
      output,
    );
  }
}
