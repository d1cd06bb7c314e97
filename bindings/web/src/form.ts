/** `Form`: a tab's controls and settings, and the messages that stand beside them. */

import { automaticField } from "./controls/automatic";
import type { Control, Field } from "./controls/field";
import { button, element } from "./dom";
import type { Message } from "./job";
import { findOption, labelOf, type Option, option, optionsOf } from "./options";
import { Settings } from "./settings";
import type { Tab } from "./tabs/tab";

/** A field as it stands in the page. */
interface Row {
  field: Field;
  label: string;
  element: HTMLElement;
  control: Control;
  messages: HTMLElement;
}

let rowCount = 0;

export class Form {
  readonly element: HTMLElement;
  readonly settings: Settings;
  /** The options that it has a control for. */
  readonly offered: Option[];
  private readonly rows: Row[] = [];
  /** The row whose change is being drawn. */
  private touched?: Row;
  private error?: { text: string; row: Row | undefined };

  constructor(
    readonly tab: Tab,
    private readonly onChange: () => void,
  ) {
    this.settings = tab.opening();
    const folded = optionsOf(tab.command).filter(({ heading }) => !tab.without.includes(heading));
    this.offered = [...folded, ...tab.fields.map(({ key }) => option(key))];
    const first = tab.fields.map((field) => this.addRow(field));
    const groups = [...new Set(folded.map(({ heading }) => heading))].map((heading) => {
      const members = folded.filter((member) => member.heading === heading);
      const rows = members.map((member) =>
        this.addRow({ ...automaticField(member), when: (settings) => this.isUsed(member.key, settings) }),
      );
      return fold("group", heading, element("div", { class: "fields" }, ...rows));
    });
    const reset = button({ class: "link" }, () => this.reset(), "Reset this tab");
    this.element = element(
      "div",
      { class: `form ${tab.name}` },
      element("h1", {}, tab.heading),
      element("p", { class: "lead" }, tab.lead),
      element("div", { class: "fields first" }, ...first),
      fold("more", "More options", ...groups, reset),
    );
    this.sync();
  }

  load(settings: Settings): void {
    this.settings.values = settings.values;
    this.settings.files = settings.files;
    this.tab.complete?.(this.settings);
    this.touched = undefined;
    this.error = undefined;
    this.sync();
  }

  /** Changes an option from outside the form. */
  set(key: string, value: string): void {
    this.settings.set(key, value);
    this.changed(undefined);
  }

  /** The settings without those of hidden fields, and without files if no option names one. */
  inUse(): Settings {
    const values = [...this.settings.values].filter(([key]) => this.isUsed(key, this.settings));
    const hasFiles = values.some(([key]) => option(key).kind === "input");
    return new Settings(new Map(values), new Map(hasFiles ? this.settings.files : []));
  }

  /** Puts the first error, and all about the input file, beside their controls. Returns the other messages. */
  show(messages: Message[]): Message[] {
    const error = messages.find(({ severity }) => severity === "error");
    // An error stays where it appeared, while other things change.
    if (error?.text !== this.error?.text || this.error?.row?.element.hidden) {
      this.error = error && { text: error.text, row: this.blame(error) };
    }
    const placeOf = (message: Message): Row | undefined =>
      message === error ? this.error?.row : this.fileRow(message);
    for (const row of this.rows)
      this.say(
        row,
        messages.filter((message) => placeOf(message) === row),
      );
    return messages.filter((message) => !placeOf(message));
  }

  /** Whether an error stands beside a control. */
  showsError(): boolean {
    return this.error?.row !== undefined;
  }

  /** Brings the control with the error into view. */
  revealError(): void {
    reveal(this.error?.row);
  }

  /** A message in the page's words. Each option in it is its label, and leads to its control. */
  word({ severity, text, hint }: Message): HTMLElement {
    const sentence = (words: string): (Node | string)[] => {
      const parts = words.split(/`([a-z0-9-]+)`/).map((part, index) => {
        if (index % 2 === 0) return part;
        const row = this.rowOf(part);
        if (row) return button({ class: "link" }, () => reveal(row), row.label);
        return findOption(part) ? labelOf(part) : `\`${part}\``;
      });
      // A file's name keeps its letters.
      if (/^[a-z]+ /.test(words)) parts[0] = words.charAt(0).toUpperCase() + String(parts[0]).slice(1);
      return /[.?]$/.test(words) ? parts : [...parts, "."];
    };
    const advice = hint ? element("span", { class: "hint" }, ...sentence(hint)) : undefined;
    return element(
      "p",
      { class: `message ${severity}` },
      element("span", {}, ...sentence(this.withoutSubject(text))),
      " ",
      advice,
    );
  }

  /** The option whose value the error opens with, or else what was just changed, or else what it advises. */
  private blame(error: Message): Row | undefined {
    const atFault = /^`([a-z0-9-]+)`/.exec(error.text)?.[1];
    if (atFault && atFault !== this.touched?.field.key) return this.rowOf(atFault) ?? this.touched;
    const touched = this.touched?.element.hidden ? undefined : this.touched;
    return touched ?? this.fileRow(error) ?? this.rowOf(error.option);
  }

  /** The control that holds the input file, if a message is about that. */
  private fileRow({ text }: Message): Row | undefined {
    const name = this.settings.get("input");
    if (name === undefined || !text.includes(name)) return undefined;
    return this.rows.findLast(({ field }) => field.key === "input");
  }

  /** There is only one input file, so a message need not open with its name. */
  private withoutSubject(text: string): string {
    const name = this.settings.get("input");
    if (name === undefined || !text.startsWith(name)) return text;
    return /^(?:, seed \d+)?: (.*)$/s.exec(text.slice(name.length))?.[1] ?? text;
  }

  private rowOf(key: string | null | undefined): Row | undefined {
    return this.rows.find((row) => row.field.key === key && !row.element.hidden);
  }

  private isUsed(key: string, settings: Settings): boolean {
    return this.tab.fields.find((field) => field.key === key)?.when?.(settings) ?? true;
  }

  private addRow(field: Field): HTMLElement {
    const labelId = `label-${rowCount++}`;
    const label = field.label ?? labelOf(field.key);
    const control = field.control({
      key: field.key,
      settings: this.settings,
      labelId,
      changed: () => this.changed(row),
      refuse: (text, hint) => this.say(row, [{ severity: "error", text, hint }]),
    });
    const name = element("span", { class: "label", id: labelId }, label);
    if (control.element.matches("input, select, textarea")) {
      name.addEventListener("click", () => {
        control.element.focus();
        control.element.click();
      });
    }
    const help = field.help ? element("p", { class: "help" }, field.help) : undefined;
    const messages = element("div", { class: "messages", id: `${labelId}-messages`, "aria-live": "polite" });
    const attributes = { class: `field ${field.layout ?? ""}`, "data-key": field.key };
    const made = element("div", attributes, name, control.element, help, messages);
    const row: Row = { field, label, element: made, control, messages };
    this.rows.push(row);
    return made;
  }

  private say(row: Row, messages: Message[]): void {
    const worded = messages.map((message) => this.word(message));
    // A screen reader would read the same words again.
    if (worded.map((message) => message.textContent).join("") === row.messages.textContent) return;
    row.messages.replaceChildren(...worded);
    const isInvalid = messages.some(({ severity }) => severity === "error");
    for (const input of row.element.querySelectorAll("input, select, textarea")) {
      input.setAttribute("aria-invalid", String(isInvalid));
      input.setAttribute("aria-describedby", row.messages.id);
    }
    if (!isInvalid) return;
    unfold(row);
    // On a phone, the place under what is being typed may lie behind the buttons.
    if (row.element.contains(document.activeElement)) row.messages.scrollIntoView({ block: "nearest" });
  }

  private reset(): void {
    this.load(this.tab.opening());
    this.onChange();
  }

  private changed(row: Row | undefined): void {
    this.touched = row;
    this.sync();
    this.onChange();
  }

  /** Shows the settings in every control. */
  sync(): void {
    for (const row of this.rows) {
      row.element.hidden = row.field.when?.(this.settings) === false;
      row.element.classList.toggle("set", this.settings.values.has(row.field.key));
      row.control.sync();
    }
  }
}

function fold(kind: string, heading: string, ...content: HTMLElement[]): HTMLElement {
  return element("details", { class: kind }, element("summary", {}, heading), ...content);
}

function unfold(row: Row): void {
  for (let around = row.element.parentElement; around; around = around.parentElement) {
    if (around instanceof HTMLDetailsElement) around.open = true;
  }
}

function reveal(row: Row | undefined): void {
  if (!row) return;
  unfold(row);
  const input =
    row.element.querySelector<HTMLElement>(":checked:not(option)") ??
    row.element.querySelector<HTMLElement>("input:not([hidden]), select, textarea");
  input?.focus({ preventScroll: true });
  row.element.scrollIntoView({ block: "center" });
}
