/**
 * The dot product of every row of `left` with every row of `right`, row by row of `left`. All values are floats,
 * strides are in bytes, and `width` is a multiple of 8.
 */
export function products(
  left: usize,
  leftStride: usize,
  leftRows: usize,
  right: usize,
  rightStride: usize,
  rightRows: usize,
  width: usize,
  output: usize,
): void {
  for (let row: usize = 0; row < leftRows; row++) {
    const a = left + row * leftStride;
    for (let column: usize = 0; column < rightRows; column++) {
      const b = right + column * rightStride;
      let even = f32x4.splat(0);
      let odd = even;
      for (let at: usize = 0; at < width * 4; at += 32) {
        even = f32x4.add(even, f32x4.mul(v128.load(a + at), v128.load(b + at)));
        odd = f32x4.add(odd, f32x4.mul(v128.load(a + at, 16), v128.load(b + at, 16)));
      }
      const sum = f32x4.add(even, odd);
      const halves = f32x4.add(sum, v128.shuffle<f32>(sum, sum, 2, 3, 0, 1));
      store<f32>(
        output + (row * rightRows + column) * 4,
        f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1),
      );
    }
  }
}

/** output = max(0, a + b + c) */
export function rectifySum(a: usize, b: usize, c: usize, width: usize, output: usize): void {
  for (let at: usize = 0; at < width * 4; at += 16) {
    const sum = f32x4.add(f32x4.add(v128.load(a + at), v128.load(b + at)), v128.load(c + at));
    v128.store(output + at, f32x4.pmax(sum, f32x4.splat(0)));
  }
}
