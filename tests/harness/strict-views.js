// Makes it a script error for one of our scripts to read a key that its view lacks.
// A key that may be absent is to be asked for with `in`.

const OURS = /\/kit\/[\w-]+\.js/;
const PROBED = new Set(["then", "toJSON"]);

function strict(value, path) {
  if (value === null || typeof value !== "object") return value;
  for (const key of Object.keys(value)) value[key] = strict(value[key], `${path}.${key}`);
  if (Array.isArray(value)) return value;
  return new Proxy(value, {
    get(target, key) {
      if (typeof key === "string" && !(key in target) && !PROBED.has(key)) {
        const fault = new Error(`The view has no ${path}.${key}`);
        if (OURS.test(fault.stack.split("\n")[2])) reportError(fault);
      }
      return target[key];
    },
  });
}

const parse = JSON.parse;
JSON.parse = (text, reviver) => {
  if (reviver || !String(text).includes('"serial"')) return parse(text, reviver);
  return parse(text, (key, value) => (key === "view" && value?.page ? strict(value, key) : value));
};
