/** An animated SVG, with a button to pause it and a slider for its time. */

import { button, element, icon } from "../dom";
import type { Bytes } from "../job";
import { fitted, type View } from "./view";

/** The share of the play at which it is paused. It outlasts a change of settings. */
let pausedAt: number | undefined = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : undefined;

/**
 * The time of an image cannot be set, so the SVG goes into the page. A shadow root keeps its styles to
 * itself, and the page's content security policy lets no script in it run.
 */
export function player(content: Bytes): View {
  const text = new TextDecoder().decode(content);
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg") as SVGSVGElement;
  const { width, height } = svg.viewBox.baseVal;
  svg.style.cssText = "display: block; width: 100%; height: 100%";
  const screen = fitted(element("div", { role: "img", "aria-label": "The animation" }), width, height);
  const root = screen.attachShadow({ mode: "open" });
  root.append(svg);

  const slider = element("input", { type: "range", min: "0", max: "1000", step: "5", "aria-label": "Time" });
  const clock = element("span", { class: "clock" });
  const toggle = button({ class: "round" }, () => (pausedAt === undefined ? pause(share()) : play(pausedAt)));
  let animations: Animation[] = [];
  let duration = 1;
  let frame = 0;

  const share = (): number => (Number(animations[0]?.currentTime ?? 0) % duration) / duration;
  const showTime = (at: number): void => {
    slider.value = String(at * 1000);
    slider.style.setProperty("--share", String(at));
    clock.textContent = `${((at * duration) / 1000).toFixed(1)} s`;
  };
  const follow = (): void => {
    showTime(share());
    frame = requestAnimationFrame(follow);
  };
  const seek = (at: number, action: "play" | "pause"): void => {
    cancelAnimationFrame(frame);
    for (const animation of animations) {
      // The very end is the beginning of the next play.
      animation.currentTime = Math.min(at * duration, duration - 1);
      animation[action]();
    }
    toggle.replaceChildren(icon(action === "play" ? "pause" : "play"));
    toggle.setAttribute("aria-label", action === "play" ? "Pause" : "Play");
  };
  function play(from: number): void {
    pausedAt = undefined;
    seek(from < 1 ? from : 0, "play");
    follow();
  }
  function pause(at: number): void {
    pausedAt = at;
    seek(at, "pause");
    showTime(at);
    slider.setAttribute("aria-valuetext", clock.textContent ?? "");
  }
  slider.addEventListener("input", () => pause(slider.valueAsNumber / 1000));

  const start = (): void => {
    // The file keeps still for those who ask for less motion. Here they get it paused, and can move it.
    for (const sheet of root.styleSheets) {
      for (const rule of sheet.cssRules) if (rule instanceof CSSMediaRule) rule.media.mediaText = "all";
    }
    animations = root.getAnimations();
    duration = Number(animations[0]?.effect?.getTiming().duration ?? 1);
    if (pausedAt === undefined) play(0);
    else pause(pausedAt);
  };
  const transport = element("div", { class: "transport" }, toggle, slider, clock);
  const view = element("div", { class: "view" }, element("div", { class: "room" }, screen), transport);
  return { element: view, start, stop: () => cancelAnimationFrame(frame) };
}
