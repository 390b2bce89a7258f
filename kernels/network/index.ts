export { multiply, packWeights } from "./multiply";

// Activations are 16-bit fixed point and sums are integers, so a sentence gives the same bits in any batch.
const ONE: f32 = 2048;

function storeFixed(address: usize, values: v128): void {
  // Adding 1.5 × 2^23 rounds a float and leaves the integer in its low bits.
  const magic = f32x4.splat(12582912);
  const whole = i32x4.sub(f32x4.add(f32x4.mul(values, f32x4.splat(ONE)), magic), magic);
  v128.store64_lane(address, i16x8.narrow_i32x4_s(whole, whole), 0);
}

/** ReLU, capped at 6 so that the result fits the fixed-point range. */
export function rectify(input: usize, rows: usize, columns: usize, output: usize, outputStride: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    for (let column: usize = 0; column < columns; column += 4) {
      const values = v128.load(input + (row * columns + column) * 4);
      const capped = f32x4.pmin(f32x4.pmax(values, f32x4.splat(0)), f32x4.splat(6));
      inline.always(storeFixed(output + row * outputStride + column * 2, capped));
    }
  }
}

/** Lambert's continued fraction, within 0.0001 of tanh. */
function tanh(values: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(values, f32x4.splat(-4.97)), f32x4.splat(4.97));
  const square = f32x4.mul(x, x);
  let above = f32x4.add(square, f32x4.splat(378));
  above = f32x4.add(f32x4.mul(above, square), f32x4.splat(17325));
  above = f32x4.add(f32x4.mul(above, square), f32x4.splat(135135));
  let below = f32x4.add(f32x4.mul(square, f32x4.splat(28)), f32x4.splat(3150));
  below = f32x4.add(f32x4.mul(below, square), f32x4.splat(62370));
  below = f32x4.add(f32x4.mul(below, square), f32x4.splat(135135));
  return f32x4.div(f32x4.mul(x, above), below);
}

function sigmoid(values: v128): v128 {
  const half = f32x4.splat(0.5);
  return f32x4.add(f32x4.mul(inline.always(tanh(f32x4.mul(values, half))), half), half);
}

/** One LSTM step. Each row of `gates` holds the input, forget, candidate and output gates, as PyTorch orders them. */
export function stepCells(gates: usize, cells: usize, rows: usize, size: usize, output: usize, stride: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    for (let unit: usize = 0; unit < size; unit += 4) {
      const gate = gates + row * size * 16 + unit * 4;
      const cellAddress = cells + (row * size + unit) * 4;
      const admit = inline.always(sigmoid(v128.load(gate)));
      const keep = inline.always(sigmoid(v128.load(gate + size * 4)));
      const candidate = inline.always(tanh(v128.load(gate + size * 8)));
      const show = inline.always(sigmoid(v128.load(gate + size * 12)));
      const cell = f32x4.add(f32x4.mul(keep, v128.load(cellAddress)), f32x4.mul(admit, candidate));
      v128.store(cellAddress, cell);
      inline.always(storeFixed(output + row * stride + unit * 2, f32x4.mul(show, inline.always(tanh(cell)))));
    }
  }
}

/** Sums rows of an 8-bit table, listed as 32-bit numbers at `rows`, and stores the sum times `scale`. */
export function sumRows(table: usize, width: usize, rows: usize, count: usize, scale: f32, output: usize): void {
  for (let column: usize = 0; column < width; column += 8) {
    let sum = i16x8.splat(0);
    for (let i: usize = 0; i < count; i++) {
      sum = i16x8.add(sum, v128.load8x8_s(table + usize(load<u32>(rows + i * 4)) * width + column));
    }
    const low = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(sum));
    const high = f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(sum));
    inline.always(storeFixed(output + column * 2, f32x4.mul(low, f32x4.splat(scale))));
    inline.always(storeFixed(output + column * 2 + 8, f32x4.mul(high, f32x4.splat(scale))));
  }
}
