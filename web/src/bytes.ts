export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; ++index) {
    bytes[index] = letters.charCodeAt(index);
  }
  return bytes;
}

export function unpacked(text: string): Response {
  return new Response(new Blob([fromBase64(text)]).stream().pipeThrough(new DecompressionStream("gzip")));
}
