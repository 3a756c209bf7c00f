// The page's side of a worker. The worker starts with the first request.

export class NotLoaded extends Error {}

export class Runtime {
  #worker = null;
  #waiting = [];

  /** Calls a method of the Python `Server`. `progress` gets the bytes downloaded so far and in all. */
  ask(method, request, progress) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject, progress });
      try {
        this.#worker ??= this.#start();
        this.#worker.postMessage({ method, request });
      } catch (error) {
        this.stop(new NotLoaded(error));
      }
    });
  }

  /** Ends whatever is running. The next request starts afresh. */
  stop(reason) {
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("error", (event) => this.stop(new NotLoaded(event.message)));
    worker.addEventListener("message", ({ data }) => {
      if ("total" in data) for (const { progress } of this.#waiting) progress(data.done, data.total);
      else if ("answer" in data) this.#waiting.shift().resolve(data.answer);
      else if (data.loaded) this.#waiting.shift().reject(Error(data.error));
      else this.stop(new NotLoaded(data.error));
    });
    return worker;
  }
}
