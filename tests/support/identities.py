"""An OpenID Connect issuer on loopback, and what else a test needs to sign in."""

import json
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from uuid import uuid4

import jwt
from cryptography.hazmat.primitives.asymmetric import ec, rsa

AUDIENCE = "the-app"
BACKEND_KEY = "the backend's key"


def new_key(algorithm="ES256"):
    if algorithm == "RS256":
        return rsa.generate_private_key(65537, 2048)
    return ec.generate_private_key(ec.SECP256R1())


class Issuer(ThreadingHTTPServer):
    """Use it in a `with`. `pages` holds what it serves, and `asked` the paths that it was asked."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.settings = {"oidc_issuers": self.url, "oidc_audiences": f"another,{AUDIENCE}"}
        self.discovery = {"issuer": self.url, "jwks_uri": f"{self.url}/keys"}
        self.pages = {"/.well-known/openid-configuration": self.discovery}
        self.asked, self.answering = [], Event()
        self.answering.set()
        self.rotate()

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def rotate(self, algorithm="ES256"):
        """Sign with a new key from now on, and publish no other."""
        self.key, self.key_id, self.algorithm = new_key(algorithm), uuid4().hex, algorithm
        public = jwt.get_algorithm_by_name(algorithm).to_jwk(self.key.public_key(), as_dict=True)
        self.pages["/keys"] = {"keys": [public | {"kid": self.key_id, "use": "sig"}]}

    def token(self, subject=None, *, key=..., algorithm=None, key_id=None, **changed):
        """A claim that is changed to None is left out."""
        now = int(time.time())
        claims = {"iss": self.url, "aud": AUDIENCE, "iat": now, "exp": now + 600}
        claims |= {"sub": subject or uuid4().hex} | changed
        return jwt.encode(
            {name: value for name, value in claims.items() if value is not None},
            self.key if key is ... else key,
            algorithm or self.algorithm,
            headers={"kid": key_id or self.key_id},
        )


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.answering.wait()
        page = self.server.pages.get(self.path)
        with suppress(ConnectionError):
            self.send_response(503 if page is None else 200)
            self.end_headers()
            self.wfile.write(json.dumps(page).encode())

    def log_message(self, *line):
        pass


def traces_of(store, player):
    """Every key of a player's, and every other that names them."""
    found = set(store.scan_iter(f"*{player}*", 10_000))
    pointers = store.scan_iter("lh:pointer:*", 10_000)
    found |= {key for key in pointers if store.get(key) == player.encode()}
    return found | ({b"lh:leavers"} if store.zscore("lh:leavers", player) else set())
