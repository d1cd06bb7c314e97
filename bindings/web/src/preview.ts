/** Drawing the open tab's settings on the stage. */

import type { Form } from "./form";
import type { Job, Message } from "./job";
import { Runner } from "./runner";
import type { Settings } from "./settings";
import { isTooHeavy, setProgress, setState, show, viewOf } from "./stage/stage";
import type { Result } from "./worker";

const UNSHOWN: Message = {
  severity: "warning",
  text: "the picture is too large for this browser to show",
  hint: "it can still be downloaded",
};

const runner = new Runner();
/** Counts the previews, so that one which a newer one has overtaken can tell. */
let turn = 0;

/** The job that writes `output`, or a name like it if one of the user's files has that. */
export function jobOf(form: Form, settings: Settings, output: string): Job {
  if (settings.files.has(output)) return jobOf(form, settings, `new-${output}`);
  return settings.toJob(form.tab.command, output);
}

export function hasFailed({ messages }: Result): boolean {
  return messages.some(({ severity }) => severity === "error");
}

/** Resolves to nothing if it is overtaken or stopped. */
export async function preview(form: Form): Promise<Result | undefined> {
  const own = ++turn;
  const { command, previews, downloads } = form.tab;
  const settings = form.inUse();
  const shown = jobOf(form, settings, downloads[0]);
  const draw = (output: string): Promise<Result | undefined> =>
    runner.run({ job: jobOf(form, settings, output), files: settings.files, shown }, setProgress);

  setState("busy");
  let result = await draw(previews[0]);
  // A job with no command line is not valid in any format, or has crashed.
  if (result?.commandLine && (hasFailed(result) || isTooHeavy(command, result.written))) {
    const inPixels = await draw(previews[1]);
    if (!(inPixels && hasFailed(inPixels) && hasFailed(result))) result = inPixels;
  }
  if (!result) return undefined;
  if (hasFailed(result)) {
    setState("failed");
    return result;
  }
  const view = await viewOf(command, result.written).catch(() => undefined);
  if (own !== turn) return undefined;
  show(view);
  setState("ready");
  return view ? result : { ...result, messages: [UNSHOWN, ...result.messages] };
}

export function stopPreview(): void {
  turn++;
  runner.cancel();
  setState("stopped");
}
