// Works something out once for each object, and keeps it for as long as that object lives.
export function remembered<Key extends object, Value extends object>(
  make: (key: Key) => Value,
): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    let value = values.get(key);
    if (!value) values.set(key, (value = make(key)));
    return value;
  };
}
