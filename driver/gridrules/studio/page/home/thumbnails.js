// Small pictures, each fetched when it comes into sight.

/** @import { Drawing } from "../types.js" */
import { drawingView } from "../base/controls.js";
import { refresh } from "../base/frames.js";
import { call } from "../base/server.js";
import { h } from "../base/view.js";

export class Thumbnails {
  /** @type {Map<string, Drawing?>} By the request's text. Null if there is no picture. */
  #drawings = new Map();
  /** @type {Set<Element>} */
  #inSight = new Set();
  #isFetching = false;
  #observer = new IntersectionObserver((changes) => this.#follow(changes), { rootMargin: "200px" });

  /** @param {Record<string, string>} request @param {string} [fallback] The text in place of a picture. */
  view(request, fallback = "") {
    const key = JSON.stringify(request);
    const drawing = this.#drawings.get(key);
    const mounted = (/** @type {Element} */ element) => this.#observer.observe(element);
    const content = drawing ? drawingView(drawing) : drawing === null && fallback;
    return h("span.thumbnail", { key, "data-request": key, mounted }, content);
  }

  close() {
    this.#observer.disconnect();
    this.#inSight.clear();
  }

  /** @param {IntersectionObserverEntry[]} changes */
  #follow(changes) {
    for (const { target, isIntersecting } of changes) {
      if (isIntersecting) this.#inSight.add(target);
      else this.#inSight.delete(target);
    }
    if (!this.#isFetching) void this.#fetch();
  }

  /** One at a time, so that a click never waits behind them. */
  async #fetch() {
    this.#isFetching = true;
    for (const element of this.#inSight) {
      this.#inSight.delete(element);
      const key = element.getAttribute("data-request") ?? "";
      if (this.#drawings.has(key) || !element.isConnected) continue;
      const { drawing } = await call("thumbnail", JSON.parse(key)).catch(() => ({ drawing: null }));
      this.#drawings.set(key, drawing);
      refresh();
    }
    this.#isFetching = false;
  }
}
