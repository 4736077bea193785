import assert from "node:assert/strict";
import { test } from "node:test";
import { api } from "../../../static/js/lib/api.js";

globalThis.document = { documentElement: { lang: "pt-BR" }, cookie: "notcsrftoken=no; csrftoken=abc; zone=UTC" };

const answering = (t, respond) => t.mock.method(globalThis, "fetch", async (...call) => respond(...call)).mock;

test("a body makes a POST of JSON, with the page's language and the cookie's token", async (t) => {
  const fetched = answering(t, () => Response.json({ id: 7 }));
  assert.deepEqual(await api("matches/", { body: { game: "uno" } }), { id: 7 });
  const [address, { method, body, headers }] = fetched.calls[0].arguments;
  assert.deepEqual([address, method, body], ["/api/v1/matches/", "POST", '{"game":"uno"}']);
  assert.deepEqual([headers["X-CSRFToken"], headers["Accept-Language"]], ["abc", "pt-BR"]);
});

test("a file goes as it is, to a path of the site", async (t) => {
  const fetched = answering(t, () => new Response(null, { status: 204 }));
  const file = new Blob(["1. e4"]);
  assert.equal(await api("/import/list/", { body: file }), null);
  const [address, { body, headers }] = fetched.calls[0].arguments;
  assert.deepEqual([address, body, headers["Content-Type"]], ["/import/list/", file, "application/octet-stream"]);
});

test("a refusal keeps its words, code and status", async (t) => {
  answering(t, () => Response.json({ code: "full", detail: "A mesa está cheia." }, { status: 409 }));
  await assert.rejects(api("x/"), { message: "A mesa está cheia.", code: "full", status: 409 });
});

test("a proxy's page is no answer, whatever its status", async (t) => {
  for (const status of [200, 502]) {
    answering(t, () => new Response("<h1>Wi-Fi</h1>", { status }));
    await assert.rejects(api("x/"), { message: /did not answer/, code: undefined, status });
  }
});

test("a call that hangs is given up", async (t) => {
  answering(t, (_, { signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject)));
  await assert.rejects(api("x/", { timeoutMs: 1 }), { message: /did not answer/, status: 0 });
});
