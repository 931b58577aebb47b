import { useEffect, useState } from 'preact/hooks';

/** The value as of the last painted frame, for what may follow a command's output. */
export function useAfterPaint<Value>(value: Value): Value {
  const [painted, setPainted] = useState(value);
  useEffect(() => setPainted(value), [value]);
  return painted;
}
