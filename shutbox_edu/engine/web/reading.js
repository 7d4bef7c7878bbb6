// Bringing a file in.

/** A file's bytes in base 64, or null if it cannot be opened. */
export function inBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onerror = () => resolve(null);
    reader.onload = () =>
      resolve(file.size ? reader.result.slice(reader.result.lastIndexOf(",") + 1) : "");
    reader.readAsDataURL(file);
  });
}
