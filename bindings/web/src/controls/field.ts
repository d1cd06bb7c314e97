/** What every control has in common. */

import type { Settings } from "../settings";

/** What a control is made with. */
export interface Context {
  key: string;
  settings: Settings;
  /** The id of the element that labels it. */
  labelId: string;
  /** To be called after it has changed the settings. */
  changed(): void;
  /** Says why something that was given to it was not taken. */
  refuse(text: string, hint: string): void;
}

export interface Control {
  element: HTMLElement;
  /** Shows the settings, which another control or a link may have changed. */
  sync(): void;
}

export type MakeControl = (context: Context) => Control;

/** An option's place in a tab. */
export interface Field {
  key: string;
  control: MakeControl;
  /** Unless given, it is made from the key. */
  label?: string;
  help?: string;
  /** Two fields that are `half` share a row. A `row` has its control beside its label. */
  layout?: "half" | "row";
  /** While this is false the field is hidden, and its option is kept but not used. */
  when?: (settings: Settings) => boolean;
}
