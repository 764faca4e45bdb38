import { decodeBuffer } from 'encoding-sniffer';

/** A JSON file's text: UTF-8, unless a byte order mark says otherwise. */
export function jsonText(bytes: Uint8Array): string {
  return decodeBuffer(Buffer.from(bytes), { transportLayerEncodingLabel: 'utf-8' });
}
