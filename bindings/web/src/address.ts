/** The page's address, which holds the open tab, and its entry in the history, which holds every tab. */

import type { Form } from "./form";
import type { Files, Message } from "./job";
import { MOST_LINK_LENGTH, readLink, writeLink } from "./link";
import { findOption } from "./options";
import { Settings, type Values } from "./settings";

/** Safari refuses more than 100 changes of the address in 30 seconds. */
const PAUSE_MS = 350;
/** Firefox keeps at most 16 MiB with an entry. */
const MOST_KEPT_BYTES = 4 << 20;

type Kept = Map<string, { values: Values; files: Files }>;

export interface Arrival {
  form: Form;
  /** About parts of the link that were not taken. */
  messages: Message[];
}

let timer: number | undefined;

export function linkTo(form: Form): { url: string; leftOut: string[] } {
  const { query, leftOut } = writeLink(form.inUse());
  return { url: new URL(`#${form.tab.name}?${query}`, location.href).href, leftOut };
}

/** Writes the address once the changes pause, so that a reload loses nothing. */
export function remember(open: Form, forms: Form[]): void {
  clearTimeout(timer);
  const from = location.href;
  timer = window.setTimeout(() => {
    if (location.href !== from) return;
    const kept: Kept = new Map();
    for (const { tab, settings } of forms) {
      const bytes = [...settings.files.values()].reduce((sum, content) => sum + content.length, 0);
      kept.set(tab.name, {
        values: settings.values,
        files: bytes > MOST_KEPT_BYTES ? new Map() : settings.files,
      });
    }
    history.replaceState(kept, "", linkTo(open).url);
  }, PAUSE_MS);
}

/** Loads the forms from the history after a reload, and else from the link. */
export function arrive(forms: [Form, ...Form[]]): Arrival {
  clearTimeout(timer);
  const [, name, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const form = forms.find(({ tab }) => tab.name === name) ?? forms[0];
  if (history.state instanceof Map) {
    for (const each of forms) {
      const kept = (history.state as Kept).get(each.tab.name);
      // The page may have been renewed since, with other options.
      const values = [...(kept?.values ?? [])].filter(([key]) => findOption(key));
      if (kept) each.load(new Settings(new Map(values), kept.files));
    }
    return { form, messages: [] };
  }
  if (!query) return { form, messages: [] };
  if (query.length > MOST_LINK_LENGTH) {
    return {
      form,
      messages: [warning(`the link is longer than ${MOST_LINK_LENGTH} characters, and was not read`)],
    };
  }
  const { settings, ignored } = readLink(query, form.offered);
  form.load(settings);
  const listed = ignored.slice(0, 5).map((key) => JSON.stringify(key.slice(0, 30)));
  return {
    form,
    messages: listed.length > 0 ? [warning(`the page cannot use the link's ${listed.join(", ")}`)] : [],
  };
}

function warning(text: string): Message {
  return { severity: "warning", text, hint: "" };
}
