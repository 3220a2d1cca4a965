// A link for another device, as text and as a QR code.

import { encode } from "../vendor/uqr.js";
import { addressOf } from "./address.js";
import { h, redraw } from "./dom.js";
import { _ } from "./language.js";

const STORED = "lonehand.address";
const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const isLocal = (url) => THIS_COMPUTER.test(url.hostname);

/** Where another device finds this page. A bare host takes this page's scheme and port. */
function reachedAt() {
  const page = new URL(location.pathname, location.origin);
  const typed = isLocal(page) && localStorage.getItem(STORED)?.trim();
  if (!typed) return page;
  const isBare = !typed.includes("://");
  const whole = isBare ? `${page.protocol}//${typed}` : typed;
  if (!/^https?:/i.test(whole) || !URL.canParse(whole)) return page;
  const url = new URL(whole);
  if (isBare) url.port ||= page.port;
  return url;
}

function qrCode(link) {
  const { data, size } = encode(link, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return h(
    "svg.qr",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": _("QR code of the link") },
    h("path", { d: squares.join("") }),
  );
}

function askForAddress() {
  const oninput = ({ target }) => {
    localStorage.setItem(STORED, target.value);
    redraw();
  };
  const value = localStorage.getItem(STORED);
  const help = _(
    "A link to {host} opens only on this computer. For a phone, start Lonehand with {option} and type that address here.",
    { host: location.hostname },
  );
  const [before, after] = help.split("{option}");
  return h(
    "label.field",
    h("span", _("This computer's address on your network")),
    h("input", {
      value,
      oninput,
      placeholder: "192.168.1.20",
      inputmode: "url",
      autocapitalize: "off",
    }),
    h("small", before, h("code", "--host 0.0.0.0"), after),
  );
}

let copied = null;

/** `parts` are those of the fragment. A link that no phone could open gets no QR code. */
export function link(parts) {
  const url = new URL(addressOf(parts), reachedAt());
  const copy = async () => {
    await navigator.clipboard.writeText(url.href);
    copied = url.href;
    redraw();
  };
  return h(
    "div.link",
    isLocal(location) && askForAddress(),
    !isLocal(url) && qrCode(url.href),
    h(
      "div.beside",
      h("input", {
        "aria-label": _("Link"),
        readonly: true,
        value: url.href,
        onfocus: ({ target }) => target.select(),
      }),
      navigator.clipboard &&
        h("button", { onclick: copy }, copied === url.href ? _("Copied") : _("Copy")),
    ),
  );
}
