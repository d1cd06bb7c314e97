/** The buttons that make a file. They have a worker of their own, so the settings can change meanwhile. */

import { button, element, icon, save } from "./dom";
import type { Form } from "./form";
import type { Message } from "./job";
import { hasFailed, jobOf } from "./preview";
import { Runner } from "./runner";

/** Sooner than this, a second click is a double click, and does not stop the work. */
const DOUBLE_CLICK_MS = 700;

export function downloadButtons(form: Form, report: (messages: Message[]) => void): HTMLElement[] {
  return form.tab.downloads.map((output, index) => {
    const runner = new Runner();
    const format = output.slice(output.lastIndexOf(".") + 1).toUpperCase();
    const name = `Download ${format}`;
    const caption = element("span");
    let startedAt: number | undefined;

    const setCaption = (progress?: string): void => {
      made.setAttribute("aria-label", progress === undefined ? name : `Stop making the ${format}`);
      made.classList.toggle("working", progress !== undefined);
      caption.textContent = progress ?? (index === 0 ? name : format);
    };
    const download = async (): Promise<void> => {
      if (startedAt !== undefined) {
        if (performance.now() - startedAt > DOUBLE_CLICK_MS) runner.cancel();
        return;
      }
      startedAt = performance.now();
      setCaption("Stop");
      const settings = form.inUse();
      const job = jobOf(form, settings, output);
      const onProgress = (share: number): void => setCaption(`Stop · ${Math.round(share * 100)}%`);
      const result = await runner.run({ job, files: settings.files, shown: job }, onProgress);
      startedAt = undefined;
      setCaption();
      if (!result) return;
      report(result.messages);
      if (hasFailed(result)) form.revealError();
      else for (const [file, content] of result.written) save(file, content);
    };

    const look = index === 0 ? "button primary" : "button";
    const made = button({ class: look }, download, icon("download"), caption);
    setCaption();
    return made;
  });
}
