import assert from "node:assert/strict";
import { test } from "node:test";
import { Socket } from "../../../static/js/lib/socket.js";

/** A started Socket in a pretended page, with every connection that it has made and every loss that it has told of. */
function started(t, options) {
  const [links, losses, page] = [[], [], new EventTarget()];
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  globalThis.location = { protocol: "https:", host: "mesa.test" };
  globalThis.document = new EventTarget();
  globalThis.addEventListener = page.addEventListener.bind(page);
  globalThis.WebSocket = class {
    static OPEN = 1;
    sent = [];
    constructor() {
      links.push(this);
    }
    open() {
      this.readyState = 1;
      this.onopen();
    }
    send(text) {
      this.sent.push(JSON.parse(text).type);
    }
    close() {
      this.readyState = 3;
    }
  };
  const socket = new Socket("/ws/", { received() {}, lost: (final) => losses.push(final) }, options);
  socket.start();
  links[0].open();
  return { socket, links, losses, fire: (name) => page.dispatchEvent(new Event(name)), wait: (ms) => t.mock.timers.tick(ms) };
}

test("a link that answers no ping is replaced", (t) => {
  const { links, losses, wait } = started(t);
  links[0].onmessage({ data: '{"type": "snapshot"}' });
  for (const ms of [10_000, 4000, 300]) wait(ms);
  assert.deepEqual([links[0].sent, losses, links.length], [["ping"], [false], 2]);
});

test("without pings a silent link is kept", (t) => {
  const { socket, links, wait } = started(t, { pings: false });
  wait(60_000);
  assert.deepEqual([links[0].sent, socket.isOpen, links.length], [[], true, 1]);
});

test("a final close is never tried again", (t) => {
  const { links, losses, wait, fire } = started(t);
  links[0].onclose({ code: 4403 });
  wait(60_000);
  fire("online");
  assert.deepEqual([losses, links.length], [[true], 1]);
});

test("being accepted and refused counts as a failure, and news as a success", (t) => {
  const { socket, links, wait } = started(t);
  for (const attempt of [0, 1]) {
    links[attempt].onmessage({ data: '{"type": "error"}' });
    links[attempt].onclose({ code: 4429 });
    wait(5000);
    links[attempt + 1].open();
  }
  assert.equal(socket.failures, 2);
  links[2].onmessage({ data: '{"type": "snapshot"}' });
  assert.equal(socket.failures, 0);
});

test("a page that is left hangs up, and connects again on Back", (t) => {
  const { links, losses, fire } = started(t);
  fire("pagehide");
  assert.deepEqual([links[0].readyState, losses], [3, []]);
  fire("pageshow");
  assert.equal(links.length, 2);
});
