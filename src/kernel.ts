import { readFileSync } from "node:fs";
import { packageFile } from "./package-files.js";

const PAGE = 65_536;
const ALIGNMENT = 16;
const compiled = new Map<string, WebAssembly.Module>();

/** One instance of the AssemblyScript kernel in `kernels/NAME/`, with memory of its own. */
export class Kernel<Functions> {
  readonly call: Functions;
  readonly #memory: WebAssembly.Memory;
  #used: number;

  constructor(name: string) {
    const module = compiled.get(name) ?? new WebAssembly.Module(readFileSync(packageFile(`dist/kernels/${name}.wasm`)));
    compiled.set(name, module);
    const { exports } = new WebAssembly.Instance(module);
    this.call = exports as Functions;
    this.#memory = exports.memory as WebAssembly.Memory;
    this.#used = Math.max(PAGE, this.#memory.buffer.byteLength);
  }

  /** Replaced whenever memory grows: make views after the last `allocate`. */
  get buffer(): ArrayBuffer {
    return this.#memory.buffer;
  }

  /** The address of `bytes` zeroed bytes, aligned for SIMD. They are freed with the kernel. */
  allocate(bytes: number): number {
    const address = this.#used;
    this.#used += Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
    const missing = this.#used - this.buffer.byteLength;
    if (missing > 0) this.#memory.grow(Math.ceil(missing / PAGE));
    return address;
  }

  /** Copies `values` into new memory and gives their address. */
  store(values: ArrayBufferView): number {
    const address = this.allocate(values.byteLength);
    new Uint8Array(this.buffer, address).set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    return address;
  }
}
