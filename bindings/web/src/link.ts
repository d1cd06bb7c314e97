/** Settings as the end of an address: `#print?level=4&shape=heart`, with `file:NAME=BASE64` for each file. */

import type { Bytes } from "./job";
import { type Option, outputName } from "./options";
import { Settings } from "./settings";

/** Every browser takes an address this long. */
export const MOST_LINK_LENGTH = 64_000;
/** Base64 makes them a third longer. */
const MOST_FILE_BYTES = 40_000;
const FILE = "file:";
/** These could hide a part of the command line, or steer the terminal that it is pasted into. */
const UNSEEN = /(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;

export interface WrittenLink {
  query: string;
  /** The files that are too large for it. */
  leftOut: string[];
}

export interface ReadLink {
  settings: Settings;
  /** The keys that were not taken. */
  ignored: string[];
}

export function writeLink(settings: Settings): WrittenLink {
  const query = new URLSearchParams();
  for (const [key, values] of settings.values) {
    for (const value of values) query.append(key, value);
  }
  const leftOut: string[] = [];
  let room = MOST_FILE_BYTES;
  for (const [name, content] of settings.files) {
    if (content.length > room) {
      leftOut.push(name);
      continue;
    }
    room -= content.length;
    query.append(FILE + name, toBase64(content));
  }
  query.sort();
  return { query: query.toString(), leftOut };
}

/** Takes only the options that a tab offers. The library checks their values, as it does typed ones. */
export function readLink(query: string, offered: Option[]): ReadLink {
  const settings = new Settings();
  const ignored = new Set<string>();
  for (const [key, value] of new URLSearchParams(query)) {
    const content = key.startsWith(FILE) ? fromBase64(value) : undefined;
    const option = offered.find((candidate) => candidate.key === key);
    if (content) settings.files.set(key.slice(FILE.length), content);
    else if (!option || UNSEEN.test(value)) ignored.add(key);
    else if (option.kind === "output") settings.set(key, outputName(key));
    else if (option.kind !== "switch") settings.set(key, ...(option.isList ? settings.all(key) : []), value);
    else if (value === "true" || value === "") settings.set(key, "true");
    else if (value !== "false") ignored.add(key);
  }
  return { settings, ignored: [...ignored] };
}

function toBase64(content: Bytes): string {
  const base64 = btoa(String.fromCharCode(...content));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64(text: string): Bytes | undefined {
  try {
    return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
      byte.charCodeAt(0),
    );
  } catch {
    return undefined;
  }
}
