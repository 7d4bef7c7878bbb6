// Jupyter's binary subprotocol: a count, that many offsets, then the channel and four parts of JSON.

export const PROTOCOL = "v1.kernel.websocket.jupyter.org";
const PARTS = ["header", "parent_header", "metadata", "content"];

/** A message with no buffers, as a frame. */
export function framed(message: Record<string, string>) {
  const texts = [message.channel, ...PARTS.map((part) => JSON.stringify(message[part]))];
  const parts = texts.map((text) => new TextEncoder().encode(text));
  const offsets = [8 * (parts.length + 2)];
  const end = () => offsets[offsets.length - 1];
  for (const part of parts) offsets.push(end() + part.length);
  const frame = new Uint8Array(end());
  frame.set(new Uint8Array(BigUint64Array.from([offsets.length, ...offsets], BigInt).buffer));
  for (const [place, part] of parts.entries()) frame.set(part, offsets[place]);
  return frame;
}

/** One part of a frame, by its name. */
export function partOf(frame: ArrayBuffer, name: string) {
  const place = 2 + PARTS.indexOf(name);
  const [start, end] = Array.from(new BigUint64Array(frame, 8 * place, 2), Number);
  return JSON.parse(new TextDecoder().decode(frame.slice(start, end)));
}
