// Requests to the studio's server. Addresses are relative, so they carry the token.

import { refresh } from "./frames.js";

const UNREACHABLE = "The studio has stopped. Start it again, and open the address that it prints.";

export class Refusal extends Error {
  /** @param {string} message @param {Record<string, string>} [stamps] Of the files that changed on disk. */
  constructor(message, stamps) {
    super(message);
    this.stamps = stamps;
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} path @param {object} body @param {AbortSignal} [signal] */
async function post(path, body, signal) {
  const request = { method: "POST", body: JSON.stringify(body), signal };
  const response = await fetch(path, request).catch(() => Promise.reject(new Refusal(UNREACHABLE)));
  if (response.ok) return response;
  const { error, stamps } = await response.json();
  throw new Refusal(error, stamps);
}

/** @param {string} name @param {object} [body] @returns {Promise<any>} */
export async function call(name, body = {}) {
  return (await post(`call/${name}`, body)).json();
}

/** A search in the server's workers. `fields` gathers what it tells, and in the end has `done`. */
export class Search {
  /** @type {Record<string, any>} */
  fields = {};
  #aborter = new AbortController();

  /** @param {string} name @param {object} work @param {object} [options] */
  constructor(name, work, options = {}) {
    this.ended = this.#follow(name, { work, options })
      .catch((error) => this.#hear({ error: error instanceof Refusal ? error.message : UNREACHABLE }))
      .then(() => this.#hear({ done: true }));
  }

  cancel() {
    this.#aborter.abort();
  }

  /** @param {object} fields */
  #hear(fields) {
    if (this.#aborter.signal.aborted) return;
    this.fields = { ...this.fields, ...fields };
    refresh();
  }

  /** @param {string} name @param {object} body */
  async #follow(name, body) {
    const response = await post(`search/${name}`, body, this.#aborter.signal);
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) this.#hear(JSON.parse(line));
    }
    if (!this.fields.done) throw new Refusal(UNREACHABLE);
  }
}
