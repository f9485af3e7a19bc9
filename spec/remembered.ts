const MOST_REMEMBERED = 100_000;

/** Works out each text's answer once. The workbench runs for days, so it forgets when it is full. */
export function remembered<Value>(make: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    const earlier = known.get(text);
    if (earlier !== undefined) return earlier;
    if (known.size >= MOST_REMEMBERED) known.clear();
    const value = make(text);
    known.set(text, value);
    return value;
  };
}
