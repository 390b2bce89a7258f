export function intAt(table: usize, index: i32): i32 {
  return load<i32>(table + ((index as usize) << 2));
}

export function setInt(table: usize, index: i32, value: i32): void {
  store<i32>(table + ((index as usize) << 2), value);
}

export function realAt(table: usize, index: i32): f64 {
  return load<f64>(table + ((index as usize) << 3));
}

export function setReal(table: usize, index: i32, value: f64): void {
  store<f64>(table + ((index as usize) << 3), value);
}
