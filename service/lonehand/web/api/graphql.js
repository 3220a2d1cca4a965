// GraphQL over HTTP and over a WebSocket. Both keep trying for as long as the trouble may pass.

const ENDPOINT = new URL("graphql", document.baseURI);
const PASSING = new Set(["UNAVAILABLE", "RATE_LIMITED"]);
const PATIENCE_MS = 30_000;

/** The service said no. It has the fields of the schema's Problem. */
export class Refusal extends Error {
  constructor(problem) {
    super(problem.message);
    Object.assign(this, problem);
  }
}

const refusalOf = ([error]) => new Refusal({ ...error.extensions, message: error.message });
const failing = new Set();

/** Whether any request or subscription is waiting to try again. */
export const connection = { lost: false, onchange() {} };

function report(operation, lost) {
  if (lost) failing.add(operation);
  else failing.delete(operation);
  connection.lost = failing.size > 0;
  connection.onchange();
}

const backOff = (tries) => Math.min(250 * 2 ** tries, 4000) * (0.5 + Math.random() / 2);
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Every try of a request carries the same key, so it lands once however often it is sent. */
export const idempotencyKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Run an operation with one root field, and give that field's value or throw a Refusal. */
export async function request(token, query, variables = {}) {
  const operation = { query, variables };
  try {
    for (let tries = 0; ; tries++) {
      try {
        return await post(token, operation);
      } catch (error) {
        if (error instanceof Refusal && !PASSING.has(error.code)) throw error;
        report(operation, true);
        await pause(error.retryAfter * 1000 || backOff(tries));
      }
    }
  } finally {
    report(operation, false);
  }
}

async function post(token, operation) {
  const response = await fetch(ENDPOINT, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${encodeURI(token)}` }),
    },
    body: JSON.stringify(operation),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.headers.get("content-type")?.includes("json")) {
    const code = response.status >= 500 || response.status === 429 ? "UNAVAILABLE" : "INTERNAL";
    throw new Refusal({ code, message: `Something in between answered ${response.status}.` });
  }
  const { data, errors } = await response.json();
  if (errors) throw refusalOf(errors);
  const [result] = Object.values(data);
  if (result?.error) throw new Refusal(result.error);
  return result;
}

/**
 * Subscribe over graphql-transport-ws, and give a function that stops it. `variables` is called
 * at each connection, so that it can resume from the last thing seen.
 */
export function subscribe(token, query, { variables, next, refused }) {
  let hangUp;
  let retry;
  let tries = 0;

  function connect() {
    const socket = new WebSocket(ENDPOINT.href.replace(/^http/, "ws"), "graphql-transport-ws");
    const send = (type, more) => socket.send(JSON.stringify({ type, ...more }));
    // A sleeping phone's socket dies without closing, and only silence tells.
    let heard = true;
    const pulse = setInterval(() => {
      if (!heard || socket.readyState !== WebSocket.OPEN) return reconnect();
      heard = false;
      send("ping");
    }, PATIENCE_MS / 2);

    hangUp = () => {
      clearInterval(pulse);
      socket.onclose = socket.onmessage = null;
      if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
      else socket.close();
    };
    socket.onclose = reconnect;
    socket.onopen = () =>
      send("connection_init", { payload: { authorization: `Bearer ${token}` } });
    socket.onmessage = ({ data }) => {
      const { type, payload } = JSON.parse(data);
      heard = true;
      if (type === "connection_ack") {
        send("subscribe", { id: "1", payload: { query, variables: variables() } });
        report(connect, false);
      } else if (type === "error" || payload?.errors) {
        fail(refusalOf(payload.errors ?? payload));
      } else if (type === "complete") {
        reconnect();
      } else if (type === "ping") {
        send("pong");
      } else {
        tries = 0;
        if (type === "next") next(Object.values(payload.data)[0]);
      }
    };
  }

  function fail(refusal) {
    if (PASSING.has(refusal.code)) return reconnect();
    stop();
    refused(refusal);
  }

  function reconnect() {
    hangUp();
    report(connect, true);
    retry = setTimeout(connect, backOff(tries++));
  }

  function stop() {
    hangUp();
    clearTimeout(retry);
    report(connect, false);
  }

  connect();
  return stop;
}
