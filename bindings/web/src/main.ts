/** Joins the tabs, the address and the stage. */

import { arrive, linkTo, remember } from "./address";
import { button, byId, element, save } from "./dom";
import { downloadButtons } from "./download";
import { Form } from "./form";
import type { Files, Message } from "./job";
import { preview, stopPreview } from "./preview";
import { show, viewOf } from "./stage/stage";
import { animate } from "./tabs/animate";
import { level } from "./tabs/level";
import { print } from "./tabs/print";

/** More than this many would push everything else away. */
const MOST_MESSAGES = 20;

const forms: [Form, ...Form[]] = [
  new Form(print, update),
  new Form(animate, update),
  new Form(level, update),
];
const downloads = new Map(
  forms.map((form) => [form, downloadButtons(form, (messages) => form === open && report(messages))]),
);
let open = forms[0];

async function update(ofLink: Message[] = []): Promise<void> {
  remember(open, forms);
  byId("new-maze").hidden = open.settings.values.has("input");
  const result = await preview(open);
  if (!result) return;
  report([...ofLink, ...result.messages]);
  showCommand(result.commandLine);
}

function report(messages: Message[]): void {
  const others = open.show(messages.slice(0, MOST_MESSAGES));
  byId("notes").replaceChildren(...others.map((message) => open.word(message)));
  byId("show-error").hidden = !open.showsError();
}

/** With it come the text files that it reads, since those may have been drawn or pasted here. */
function showCommand(line: string | undefined): void {
  byId("command").textContent = line ?? "";
  const texts = [...open.inUse().files].filter(([name]) => /^\w+\.txt$/.test(name));
  const buttons = texts.map(([name, content]) =>
    button({ class: "link" }, () => save(name, content), `Save ${name}`),
  );
  byId("command-files").replaceChildren(...buttons.slice(0, 2));
}

function openTab(form: Form, ofLink: Message[] = []): void {
  if (form !== open) show(undefined);
  open = form;
  for (const each of forms) {
    const tab = byId(`tab-${each.tab.name}`);
    tab.setAttribute("aria-selected", String(each === form));
    tab.tabIndex = each === form ? 0 : -1;
  }
  byId("main").setAttribute("aria-labelledby", `tab-${form.tab.name}`);
  byId("panel").replaceChildren(form.element);
  form.sync();
  byId("downloads").replaceChildren(...(downloads.get(form) ?? []));
  byId("notes").replaceChildren();
  showCommand(undefined);
  void update(ofLink);
}

function followLink(): void {
  const { form, messages } = arrive(forms);
  openTab(form, messages);
}

/** The build has drawn the opening pages, which stand in while the module is on its way. */
async function showOpeningPages(): Promise<void> {
  const files: Files = new Map();
  for (const name of [1, 2].map((page) => `opening-${open.settings.get("paper")}-${page}.svg`)) {
    files.set(name, new Uint8Array(await (await fetch(`pictures/${name}`)).arrayBuffer()));
  }
  const view = await viewOf("book", files);
  if (open === forms[0] && !byId("picture").hasChildNodes()) show(view);
}

async function copy(text: string, done: string): Promise<void> {
  let said = done;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    said = "The browser did not allow copying. Select the text and copy it.";
  }
  const toast = element("p", {}, said);
  toast.addEventListener("animationend", () => toast.remove());
  byId("toast").replaceChildren(toast);
}

forms.forEach((form, index) => {
  const tab = byId(`tab-${form.tab.name}`);
  tab.addEventListener("click", () => openTab(form));
  tab.addEventListener("keydown", ({ key }) => {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    const next = forms.at((index + (key === "ArrowLeft" ? -1 : 1)) % forms.length) ?? form;
    openTab(next);
    byId(`tab-${next.tab.name}`).focus();
  });
});
byId("new-maze").addEventListener("click", () => open.set("seed", String(Math.floor(Math.random() * 1e6))));
byId("stop").addEventListener("click", stopPreview);
byId("resume").addEventListener("click", () => update());
byId("show-error").addEventListener("click", () => open.revealError());
byId("copy-command").addEventListener("click", () =>
  copy(byId("command").textContent ?? "", "Command copied"),
);
byId("copy-link").addEventListener("click", () => {
  const { url, leftOut } = linkTo(open);
  const without = leftOut.length > 0 ? `, without ${leftOut.join(", ")}: too large for a link` : "";
  void copy(url, `Link copied${without}`);
});
addEventListener("hashchange", followLink);

// A file that is dropped anywhere is a level. Left alone, the browser would leave the page to show it.
addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
addEventListener(
  "drop",
  (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    openTab(forms.find(({ tab }) => tab === level) ?? open);
  },
  { capture: true },
);

followLink();
if (location.hash === "") showOpeningPages().catch(() => {});
