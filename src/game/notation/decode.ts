// Every runtime has it, but only the DOM's and Node's types say so.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** The text of a file as editors save it: UTF-8, UTF-16 either way round, or Windows' old Western encoding. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Node 20 decodes windows-1252 as Latin-1, which turns its dashes into control codes.
    return new TextDecoder('windows-1252').decode(bytes).replace(/[\x96\x97]/g, '–');
  }
}
