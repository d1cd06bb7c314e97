/** What sets one tab apart from the others. */

import type { Field } from "../controls/field";
import type { Command } from "../options";
import type { Settings } from "../settings";

export interface Tab {
  /** Its name in a link. */
  name: string;
  heading: string;
  lead: string;
  command: Command;
  /** The few options that come first. All of the command's options are under "More options". */
  fields: Field[];
  /** The headings of options that the tab has no use for. */
  without: string[];
  /** What it is set to at first. */
  opening(): Settings;
  /** Makes settings from a link whole, where a control needs a file or takes only one. */
  complete?(settings: Settings): void;
  /** The outputs to preview. The second stands in where the first fails, or is too heavy to show. */
  previews: [vector: string, pixels: string];
  /** The files to offer, of which the first is the main one. */
  downloads: [string, ...string[]];
}
