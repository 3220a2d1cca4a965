// The address's fragment picks the screen. A browser sends no fragment to any server, so the
// secret in an invitation or a device's link reaches no log.

/** `game` is a game's id, `guest` an invitation's key, and `screen` asks for a shared screen. */
export const here = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export function addressOf(parts) {
  const given = Object.entries(parts).filter(([, value]) => value);
  return `#${new URLSearchParams(given)}`;
}
