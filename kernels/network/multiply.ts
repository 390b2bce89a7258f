// 16-bit rows times 8-bit weights, by Winograd's (1968) inner product, which halves the multiplications:
//   x·v + y·w = (x + w)(y + v) − x·y − v·w
// The last two terms depend on the row alone and on the column alone. Sums may wrap on the way, and end up exact.
//
// A panel holds eight columns: their sums of v·w, then for each pair of inputs each column's two weights side by side.
const PANEL_HEAD: usize = 32;
const MOST_ROWS = 1024;
const rowTerms = memory.data(4 * MOST_ROWS, 16);

// @inline
function step(sums: v128, first: v128, second: v128, firstWeights: v128, secondWeights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(i16x8.add(first, secondWeights), i16x8.add(second, firstWeights)));
}

// @inline
function storeRow(left: v128, right: v128, term: usize, scales: usize, addend: usize, output: usize): void {
  const own = v128.load32_splat(term);
  const low = f32x4.mul(f32x4.convert_i32x4_s(i32x4.sub(left, own)), v128.load(scales));
  const high = f32x4.mul(f32x4.convert_i32x4_s(i32x4.sub(right, own)), v128.load(scales, 16));
  v128.store(output, f32x4.add(low, v128.load(addend)));
  v128.store(output, f32x4.add(high, v128.load(addend, 16)), 16);
}

/** Multiplies a panel by one row or two. With more, V8 runs out of registers. */
// @inline
function multiplyTile(
  isPair: bool,
  input: usize,
  inputStride: usize,
  width: usize,
  panel: usize,
  terms: usize,
  scales: usize,
  addend: usize,
  addendStride: usize,
  output: usize,
  outputStride: usize,
): void {
  let left0 = i32x4.neg(v128.load(panel));
  let right0 = i32x4.neg(v128.load(panel, 16));
  let left1 = left0;
  let right1 = right0;
  const end = input + (width << 1);
  do {
    const leftFirst = v128.load(panel, 32);
    const rightFirst = v128.load(panel, 48);
    const leftSecond = v128.load(panel, 64);
    const rightSecond = v128.load(panel, 80);
    let first = v128.load32_splat(input);
    let second = v128.load32_splat(input, 4);
    left0 = step(left0, first, second, leftFirst, leftSecond);
    right0 = step(right0, first, second, rightFirst, rightSecond);
    if (isPair) {
      first = v128.load32_splat(input + inputStride);
      second = v128.load32_splat(input + inputStride, 4);
      left1 = step(left1, first, second, leftFirst, leftSecond);
      right1 = step(right1, first, second, rightFirst, rightSecond);
    }
    panel += 64;
    input += 8;
  } while (input < end);
  storeRow(left0, right0, terms, scales, addend, output);
  if (isPair) storeRow(left1, right1, terms + 4, scales, addend + addendStride, output + outputStride);
}

/** In lanes 0 and 2: for each four values, the first pair times the second. */
// @inline
function crossProducts(values: v128): v128 {
  return i32x4.dot_i16x8_s(values, v128.shuffle<i32>(values, values, 1, 0, 3, 2));
}

/** Rearranges row-major 8-bit weights into panels, which take `2 × width + 4` bytes a column. */
export function packWeights(weights: usize, width: usize, columns: usize, packed: usize): void {
  for (let column: usize = 0; column < columns; column++) {
    const start = packed + (column >> 3) * (PANEL_HEAD + width * 16) + (column & 7) * 4;
    let term = 0;
    for (let input: usize = 0; input < width; input += 4) {
      const four = i16x8.extend_low_i8x16_s(v128.load32_zero(weights + column * width + input));
      store<i32>(start + input * 16, i32x4.extract_lane(four, 0), 32);
      store<i32>(start + input * 16, i32x4.extract_lane(four, 1), 64);
      term += i32x4.extract_lane(crossProducts(four), 0);
    }
    store<i32>(start, term);
  }
}

/** output = input × weights + addend, in floats. An addend stride of 0 adds a bias. Strides are in bytes. */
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
  for (let row: usize = 0; row < rows; row++) {
    let sums = i32x4.splat(0);
    for (let at: usize = 0; at < 2 * width; at += 16) {
      sums = i32x4.add(sums, crossProducts(v128.load(input + row * inputStride + at)));
    }
    store<i32>(rowTerms + 4 * row, i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 2));
  }
  const stride = columns * 4;
  for (let at: usize = 0; at < stride; at += 32, packed += PANEL_HEAD + width * 16) {
    for (let row: usize = 0; row < rows; row += 2) {
      const from = input + row * inputStride;
      const terms = rowTerms + 4 * row;
      const plus = addend + row * addendStride + at;
      const to = output + row * stride + at;
      if (row + 1 < rows)
        multiplyTile(true, from, inputStride, width, packed, terms, scales + at, plus, addendStride, to, stride);
      else multiplyTile(false, from, inputStride, width, packed, terms, scales + at, plus, addendStride, to, stride);
    }
  }
}
