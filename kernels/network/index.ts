// Activations are 16-bit fixed point and sums are integers, so a sentence gives the same bits in any batch.
const ONE: f32 = 2048;

/**
 * Multiplies four rows by a panel of eight columns. The panel holds, for each pair of inputs, the two weights of
 * each column side by side, which is what `dot_i16x8_s` wants.
 */
function multiplyTile(
  input: usize,
  inputStride: usize,
  width: usize,
  panel: usize,
  scales: usize,
  addend: usize,
  addendStride: usize,
  output: usize,
  outputStride: usize,
): void {
  let left0 = i32x4.splat(0);
  let right0 = left0;
  let left1 = left0;
  let right1 = left0;
  let left2 = left0;
  let right2 = left0;
  let left3 = left0;
  let right3 = left0;
  const end = input + (width << 1);
  do {
    const left = v128.load(panel);
    const right = v128.load(panel, 16);
    let pair = v128.load32_splat(input);
    left0 = i32x4.add(left0, i32x4.dot_i16x8_s(pair, left));
    right0 = i32x4.add(right0, i32x4.dot_i16x8_s(pair, right));
    pair = v128.load32_splat(input + inputStride);
    left1 = i32x4.add(left1, i32x4.dot_i16x8_s(pair, left));
    right1 = i32x4.add(right1, i32x4.dot_i16x8_s(pair, right));
    pair = v128.load32_splat(input + 2 * inputStride);
    left2 = i32x4.add(left2, i32x4.dot_i16x8_s(pair, left));
    right2 = i32x4.add(right2, i32x4.dot_i16x8_s(pair, right));
    pair = v128.load32_splat(input + 3 * inputStride);
    left3 = i32x4.add(left3, i32x4.dot_i16x8_s(pair, left));
    right3 = i32x4.add(right3, i32x4.dot_i16x8_s(pair, right));
    panel += 32;
    input += 4;
  } while (input < end);
  inline.always(storeRow(left0, right0, scales, addend, output));
  inline.always(storeRow(left1, right1, scales, addend + addendStride, output + outputStride));
  inline.always(storeRow(left2, right2, scales, addend + 2 * addendStride, output + 2 * outputStride));
  inline.always(storeRow(left3, right3, scales, addend + 3 * addendStride, output + 3 * outputStride));
}

function storeRow(left: v128, right: v128, scales: usize, addend: usize, output: usize): void {
  v128.store(output, f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(left), v128.load(scales)), v128.load(addend)));
  const scaled = f32x4.mul(f32x4.convert_i32x4_s(right), v128.load(scales, 16));
  v128.store(output, f32x4.add(scaled, v128.load(addend, 16)), 16);
}

/** Rearranges row-major 8-bit weights into panels. */
export function packWeights(weights: usize, width: usize, columns: usize, packed: usize): void {
  for (let column: usize = 0; column < columns; column++) {
    const start = packed + (column >> 3) * width * 16 + (column & 7) * 4;
    for (let input: usize = 0; input < width; input++) {
      store<i16>(start + (input >> 1) * 32 + (input & 1) * 2, load<i8>(weights + column * width + input));
    }
  }
}

/**
 * output = input × weights + addend, in floats. An addend stride of 0 adds a bias. Rows are done in fours, so up to
 * three rows past the end are read and written. Strides are in bytes.
 */
export function multiply(
  input: usize,
  inputStride: usize,
  rows: usize,
  width: usize,
  columns: usize,
  packed: usize,
  scales: usize,
  addend: usize,
  addendStride: usize,
  output: usize,
): void {
  const outputStride = columns * 4;
  for (let column: usize = 0; column < columns; column += 8) {
    for (let row: usize = 0; row < rows; row += 4) {
      multiplyTile(
        input + row * inputStride,
        inputStride,
        width,
        packed + column * width * 2,
        scales + column * 4,
        addend + row * addendStride + column * 4,
        addendStride,
        output + row * outputStride + column * 4,
        outputStride,
      );
    }
  }
}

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
