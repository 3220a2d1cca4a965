import httpx2
import pytest
from starlette.responses import Response

from lonehand.api import deferred
from lonehand.api.app import create_app
from lonehand.settings import Settings


@pytest.mark.anyio
async def test_a_replica_whose_graphql_fails_to_load_is_not_ready_until_it_does(
    redis_url, monkeypatch, caplog
):
    def graphql(uploads):
        if is_broken:
            raise OSError("Too many open files")
        return Response()

    async def noting(scope, receive, send):
        scopes.append(scope)
        await app(scope, receive, send)

    async def status(path):
        return (await http.get(f"http://localhost{path}")).status_code

    monkeypatch.setattr(deferred, "graphql", graphql)
    app, scopes = create_app(Settings(redis_url=redis_url, access_log=False)), []
    async with httpx2.AsyncClient(transport=httpx2.ASGITransport(noting)) as http:
        is_broken = True
        assert [await status(p) for p in ("/graphql", "/readyz", "/graphql")] == [500, 503, 500]
        assert "Not ready: A part of the service could not be loaded: OSError" in caplog.text
        is_broken = False
        assert [await status(path) for path in ("/graphql", "/readyz")] == [200, 200]
    await scopes[0]["lonehand.call"].service.close()
